// Notes on what costs a loop time: bank conflicts, spills, copies, and waits that hide nothing.
#include "analysis/timing/access_shapes.h"
#include "lint/checks.h"
#include "support/text.h"

#include <fmt/format.h>

namespace gcnweave {

namespace {

void noteBankConflicts(const LintSubject &subject, const Loop &loop, Findings &findings) {
  auto isOfLds = [&](int i) { return subject.code()[i].kind() == Kind::Lds; };
  if (!findings.isOn("bank-conflict") || std::ranges::none_of(loop.path, isOfLds))
    return;
  std::vector<AccessShape> shapes = accessShapes(subject.analyses, loop);
  std::optional<LoopConflicts> worst = conflictsOf(subject.analyses, loop, shapes);
  if (!worst)
    return;
  int lost = 0;
  for (size_t place = 0; place < shapes.size(); ++place)
    if (Cost cost = subject.costs.of(subject.code()[loop.path[place]], shapes[place]);
        cost.unit == Unit::Lds)
      lost += cost.busy - cost.conflictFree;
  findings.add("bank-conflict",
               fmt::format("this has a {}-way bank conflict; {}. The loop {} has {}, which keep "
                           "LDS busy for {} more modelled cycles "
                           "in each iteration of each wave",
                           worst->ways, worst->remedy(), subject.analyses.nameOf(loop),
                           counted(worst->accesses, "conflict"), lost),
               subject.at(loop.path[worst->place]));
}

} // namespace

void checkPerformance(const LintSubject &subject, Findings &findings) {
  const std::vector<Instruction> &code = subject.code();
  for (const Loop &loop : subject.analyses.innermostLoops()) {
    noteBankConflicts(subject, loop, findings);
    auto report = [&](std::string_view check, std::string_view noun, std::string_view rest,
                      auto matches) {
      auto first = std::ranges::find_if(loop.path, matches);
      if (first != loop.path.end())
        findings.add(check,
                     fmt::format("the loop {} has {}{}", subject.analyses.nameOf(loop),
                                 counted(std::ranges::count_if(loop.path, matches), noun), rest),
                     subject.at(*first));
    };
    report("spill-in-loop", "scratch operation", " in each iteration",
           [&](int i) { return subject.analyses.isSpill(i); });
    report("accumulator-copies", "move", " to or from AGPRs in each iteration",
           [&](int i) { return code[i].desc->valu().copy && code[i].desc->isAgprMove(); });
    report("early-wait", "wait", " straight after the load", [&](int i) {
      const InstructionDesc *load =
          i > 0 && subject.analyses.cfg.blockOf[i - 1] == subject.analyses.cfg.blockOf[i]
              ? code[i - 1].desc
              : nullptr;
      return load && load->memory().loads != 0 &&
             std::ranges::any_of(AllCounters, [&](Counter counter) {
               return load->memory().counts[counter] && code[i].desc->waits()[counter] == 0;
             });
    });
  }
}

} // namespace gcnweave
