#include "lint/checks.h"

namespace gcnweave {

bool LintSubject::canInsertBefore(int index) const {
  bool isInsideMacro = index > 0 && code()[index - 1].span.begin == code()[index].span.begin;
  return !isInsideMacro && analyses.function.whyUnchangeable().empty();
}

void lintFunction(const LintSubject &subject, Findings &findings) {
  for (auto check : {checkAllIsFollowed, checkSharedMemory, checkDescriptor, checkKernelArguments,
                     checkWaits, checkHazards, checkUndefinedValues, checkLostLanes, checkCarries,
                     checkLdsRaces, checkPerformance})
    check(subject, findings);
  std::ranges::stable_sort(findings.all, {}, [](const Diagnostic &d) { return d.at.line; });
}

} // namespace gcnweave
