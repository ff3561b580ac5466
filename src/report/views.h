// The forms in which a report is shown. docs/reports.md describes each.
#pragma once

#include "report/report.h"

namespace gcnweave {

struct TextStyle {
  bool colour = false;
  bool timeline = false;
  int width = 100;
  /// Also the kernels of a large file that are not among its hottest.
  bool showsAll = false;
};

/// Each kernel's resources, and each loop's cycles and stalls.
std::string analysisText(const Report &report, const TextStyle &style);
/// One line for each loop: its cycles before and after, or why it was left alone.
std::string summaryText(const Report &report, bool colour);
std::string timelineText(const LoopTiming &timing, const TextStyle &style);

/// With `listings`, every instruction of every loop and its timing too.
std::string reportJson(const Report &report, bool listings = false);
std::string traceJson(const Report &report);
std::string reportHtml(const Report &report);

std::string findingsJson(std::span<const Diagnostic> findings);
/// From a report or from `findingsJson`. Empty if the text is neither.
std::optional<std::vector<Diagnostic>> readFindings(std::string_view text);
std::string findingsSarif(std::span<const Diagnostic> findings);

} // namespace gcnweave
