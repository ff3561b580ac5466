#include "lint/checks.h"

#include "support/text.h"

namespace gcnweave {

void LintSubject::suggest(Diagnostic *finding, std::span<const Instruction> added,
                          int index) const {
  uint32_t offset = code()[index].span.begin;
  bool isInsideMacro = index > 0 && code()[index - 1].span.begin == offset;
  if (!finding || isInsideMacro || !analyses.function.whyUnchangeable().empty())
    return;
  std::string_view lead =
      file.source.text({file.source.lineSpan(file.lineOf(code()[index])).begin, offset});
  finding->remedy = {offset, 0};
  for (const Instruction &instruction : added)
    finding->remedy->text.append(instruction.spell())
        .append(file.source.newline())
        .append(trim(lead).empty() ? lead : "\t");
}

void lintFunction(const LintSubject &subject, Findings &findings) {
  for (auto check :
       {checkAllIsFollowed, checkSharedMemory, checkDescriptor, checkKernelArguments, checkWaits,
        checkHazards, checkUndefinedValues, checkLdsRaces, checkPerformance})
    check(subject, findings);
  std::ranges::stable_sort(findings.all, {}, [](const Diagnostic &d) { return d.at.line; });
}

} // namespace gcnweave
