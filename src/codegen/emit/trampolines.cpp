#include "codegen/emit/trampolines.h"

#include "analysis/analyses.h"
#include "analysis/timing/costs.h"
#include "support/text.h"

#include <fmt/format.h>
#include <numeric>

namespace gcnweave {
namespace {

/// Code can go ahead of an ALU instruction that has a line to itself, outside the hot loops.
bool hasRoomAhead(const AsmFile &file, const Analyses &analyses, int index) {
  const Instruction &next = analyses.function.code[index];
  Span line = file.source.lineSpan(file.source.lineOf(next.span.begin));
  return (next.desc->isAlu() || next.kind() == Kind::Nop) && !next.expanded && next.asmBlock == 0 &&
         next.desc->symbolUse == SymbolUse::None &&
         trim(file.source.text({line.begin, next.span.begin})).empty() &&
         std::ranges::none_of(analyses.innermostLoops(), [&](const Loop &loop) {
           return loop.contains(analyses.cfg.blockOf[index]);
         });
}

/// The first place from half way on, towards the target.
std::optional<int> placeForTrampoline(const AsmFile &file, const Analyses &analyses, int branch) {
  int target = analyses.function.code[branch].target, step = target > branch ? 1 : -1;
  for (int index = std::midpoint(branch, target); index != target; index += step)
    if (hasRoomAhead(file, analyses, index))
      return index;
  return std::nullopt;
}

} // namespace

std::vector<TextEdit> relaxBranches(const AsmFile &file, const Function &function) {
  std::vector<TextEdit> edits;
  std::optional<Analyses> analyses;
  std::string_view newline = file.source.newline();
  for (int index = 0; index < std::ssize(function.code); ++index) {
    const Instruction &branch = function.code[index];
    if (function.reachesTarget(index) || branch.expanded)
      continue;
    if (!analyses)
      analyses.emplace(function, file.target);
    std::optional<int> place = placeForTrampoline(file, *analyses, index);
    if (!place)
      continue;
    std::string trampoline = fmt::format(".Lrelay{}_{}", &function - file.functions.data(), index);
    while (contains(file.source.text(function.span), trampoline))
      trampoline += "r";
    // It fills a whole fetch, so that the loops after it keep their alignment.
    std::string text;
    for (int bytes = 2 * WordBytes; bytes < FetchBytes; bytes += WordBytes)
      text += fmt::format("\ts_nop 0{}", newline);
    text += fmt::format("\ts_branch {0}_past{2}{0}:{2}\ts_branch {1}{2}{0}_past:{2}", trampoline,
                        function.labelAt(branch.target), newline);
    uint32_t at = file.source.lineSpan(file.source.lineOf(function.code[*place].span.begin)).begin;
    edits.push_back({{at, at}, text});
    edits.push_back({branch.span, branch.desc->mnemonic + " " + trampoline});
  }
  return edits;
}

} // namespace gcnweave
