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
  const Function &function = subject.facts.function;
  if (!function.obstacle.empty())
    findings.add(
        "not-checked",
        fmt::format("checks of '{}' may be incomplete: {}", function.name, function.obstacle),
        subject.atFunction());
  else if (const auto *line = subject.file.conditionalText.dependenceOf(function);
           line && line->preprocessor)
    findings.add(
        "not-checked",
        fmt::format("checks of '{}' may be wrong: {}", function.name, function.textDependence),
        subject.atFunction());
  for (auto check :
       {checkSharedMemory, checkDescriptor, checkWaits, checkHazards, checkPerformance})
    check(subject, findings);
  std::ranges::stable_sort(findings.all, {}, [](const Diagnostic &d) { return d.at.line; });
}

} // namespace gcnweave
