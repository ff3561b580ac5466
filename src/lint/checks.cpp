#include "lint/checks.h"

#include "assembly/coverage.h"

#include <fmt/core.h>

namespace gcnweave {

void checkDescriptor(const LintSubject &subject, Findings &findings) {
  const Function &kernel = subject.facts.function;
  for (const Shortfall &shortfall : findShortfalls(kernel, subject.file.target))
    findings.add("descriptor", fmt::format("in '{}', {}", kernel.name, shortfall.message()),
                 subject.file.source.locate(shortfall.span.begin));
}

void lintFunction(const LintSubject &subject, Findings &findings) {
  for (auto check : {checkAllIsFollowed, checkSharedMemory, checkDescriptor, checkWaits,
                     checkHazards, checkPerformance})
    check(subject, findings);
  std::ranges::stable_sort(findings.all, {}, [](const Diagnostic &d) { return d.at.line; });
}

} // namespace gcnweave
