#include "rewrite/emit/relays.h"

#include "analysis/facts.h"
#include "isa/costs.h"
#include "support/text.h"

#include <fmt/format.h>
#include <numeric>

namespace gcnweave {
namespace {

/// Code can go ahead of an ALU instruction that has a line to itself, outside the hot loops.
bool hasRoomAhead(const AsmFile &file, const Facts &facts, int index) {
  const Instruction &next = facts.function.code[index];
  Span line = file.source.lineSpan(file.source.lineOf(next.span.begin));
  return (next.form->isAlu() || next.kind() == Kind::Nop) && !next.expanded && next.asmBlock == 0 &&
         next.form->symbolUse == SymbolUse::None &&
         trim(file.source.text({line.begin, next.span.begin})).empty() &&
         std::ranges::none_of(facts.innermostLoops(), [&](const Loop &loop) {
           return loop.contains(facts.cfg.blockOf[index]);
         });
}

/// The first place from half way on, towards the target.
std::optional<int> placeForRelay(const AsmFile &file, const Facts &facts, int branch) {
  int target = facts.function.code[branch].target, step = target > branch ? 1 : -1;
  for (int index = std::midpoint(branch, target); index != target; index += step)
    if (hasRoomAhead(file, facts, index))
      return index;
  return std::nullopt;
}

} // namespace

std::vector<TextEdit> relayFarBranches(const AsmFile &file, const Function &function) {
  std::vector<TextEdit> edits;
  std::optional<Facts> facts;
  std::string_view newline = file.source.newline();
  for (int index = 0; index < std::ssize(function.code); ++index) {
    const Instruction &branch = function.code[index];
    if (function.reachesTarget(index) || branch.expanded)
      continue;
    if (!facts)
      facts.emplace(function, file.target);
    std::optional<int> place = placeForRelay(file, *facts, index);
    if (!place)
      continue;
    std::string relay = fmt::format(".Lrelay{}_{}", &function - file.functions.data(), index);
    while (contains(file.source.text(function.span), relay))
      relay += "r";
    // It fills a whole fetch, so that the loops after it keep their alignment.
    std::string text;
    for (int bytes = 2 * WordBytes; bytes < FetchBytes; bytes += WordBytes)
      text += fmt::format("\ts_nop 0{}", newline);
    text += fmt::format("\ts_branch {0}_past{2}{0}:{2}\ts_branch {1}{2}{0}_past:{2}", relay,
                        function.labelAt(branch.target), newline);
    uint32_t at = file.source.lineSpan(file.source.lineOf(function.code[*place].span.begin)).begin;
    edits.push_back({{at, at}, text});
    edits.push_back({branch.span, branch.form->mnemonic + " " + relay});
  }
  return edits;
}

} // namespace gcnweave
