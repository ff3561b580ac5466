// The checks on assembly. docs/lint.md has an example of each.
#pragma once

#include "analysis/analyses.h"
#include "analysis/timing/costs.h"
#include "lint/findings.h"

namespace gcnweave {

struct LintSubject {
  const AsmFile &file;
  const Analyses &analyses;
  const Costs &costs;
  /// Empty if the user did not say.
  std::optional<int> dynamicLds;
  std::optional<int64_t> ldsLimit;

  const std::vector<Instruction> &code() const { return analyses.function.code; }
  Location at(int index) const { return file.locate(code()[index]); }
  Location atFunction() const { return file.source.locate(analyses.function.span.begin); }
  bool canInsertBefore(int index) const;
  Diagnostic note(std::string message, int index) const {
    return {Severity::Note, "", std::move(message), at(index)};
  }
};

void checkSharedMemory(const LintSubject &subject, Findings &findings);
void checkDescriptor(const LintSubject &subject, Findings &findings);
void checkWaits(const LintSubject &subject, Findings &findings);
void checkHazards(const LintSubject &subject, Findings &findings);
void checkKernelArguments(const LintSubject &subject, Findings &findings);
void checkUndefinedValues(const LintSubject &subject, Findings &findings);
void checkLostLanes(const LintSubject &subject, Findings &findings);
void checkCarries(const LintSubject &subject, Findings &findings);
void checkLdsRaces(const LintSubject &subject, Findings &findings);
void checkPerformance(const LintSubject &subject, Findings &findings);

/// Warns if the file has no instructions, or a function that is all data.
void checkAllIsRead(const AsmFile &file, Findings &findings);
void checkAllIsFollowed(const LintSubject &subject, Findings &findings);

/// Every check of a function, with the findings in the order of their lines.
void lintFunction(const LintSubject &subject, Findings &findings);

} // namespace gcnweave
