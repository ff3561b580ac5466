// Notes on what costs a loop time: spills, accumulator copies, and waits that hide nothing.
#include "lint/checks.h"
#include "support/text.h"

#include <fmt/core.h>

namespace gcnweave {

void checkPerformance(const LintSubject &subject, Findings &findings) {
  const std::vector<Instruction> &code = subject.code();
  for (const Loop &loop : subject.facts.innermostLoops()) {
    auto report = [&](std::string_view check, std::string_view noun, std::string_view rest,
                      auto matches) {
      auto first = std::ranges::find_if(loop.path, matches);
      if (first != loop.path.end())
        findings.add(check,
                     fmt::format("the loop {} has {}{}", subject.facts.nameOf(loop),
                                 counted(std::ranges::count_if(loop.path, matches), noun), rest),
                     subject.at(*first));
    };
    report("spill-in-loop", "scratch operation", " in each iteration",
           [&](int i) { return subject.facts.scratch[i]; });
    report("accumulator-copies", "move", " to or from AGPRs in each iteration",
           [&](int i) { return code[i].form->valu().copy && code[i].form->isAgprMove(); });
    report("early-wait", "wait", " straight after the load", [&](int i) {
      const Form *load = i > 0 && subject.facts.cfg.blockOf[i - 1] == subject.facts.cfg.blockOf[i]
                             ? code[i - 1].form
                             : nullptr;
      return load && load->memory().loads != 0 &&
             std::ranges::any_of(AllCounters, [&](Counter counter) {
               return load->memory().counts[counter] && code[i].form->waits()[counter] == 0;
             });
    });
  }
}

} // namespace gcnweave
