// The commands that change no assembly: analyze, calibrate, verify, summary and cache.
#include "cli/invocation.h"
#include "driver/binaries/verify_parts.h"
#include "driver/cache.h"
#include "driver/calibration/card_fit.h"
#include "driver/calibration/measured.h"
#include "driver/calibration/timed_launches.h"
#include "driver/evidence/evidence_notes.h"
#include "formats/trace/statistics.h"
#include "report/build_summary.h"
#include "report/views.h"
#include "support/files.h"
#include "support/progress.h"
#include "support/text.h"

#include <fmt/format.h>
#include <unistd.h>

namespace gcnweave {
namespace {

constexpr size_t FailuresShown = 20;

/// A trace is held against one text.
Source tracedText(const Contents &file, const Source &trace) {
  if (!holdsParts(file.bytes()))
    return file.asText();
  throw InputError(
      "usage",
      fmt::format("a trace holds its own code, so give it alone: analyze {} --mcpu CPU",
                  trace.name()),
      {file.name});
}

Report analyze(const Contents &file, const Invocation &invocation, const Config &config) {
  if (!invocation.trace.empty()) {
    Source trace = readFile(invocation.trace);
    return measuredReport(trace, tracedText(file, trace), config);
  }
  constexpr size_t Enough = 4096;
  if (isTrace({file.name, std::string(file.bytes().substr(0, Enough))}))
    return measuredReport(file.asText(), std::nullopt, config);
  Report report = inspect(file, config, Depth::Options);
  auto isOfTarget = [](const Diagnostic &finding) { return finding.check == "target"; };
  std::ranges::for_each(report.findings | std::views::filter(isOfTarget), printDiagnostic);
  std::erase_if(report.findings, isOfTarget);
  return report;
}

Status calibrateCard(std::span<const Source> tables, const Invocation &invocation,
                     const Config &config) {
  CardFit fit = fitCard(tables, config);
  invocation.protectInputs();
  writeFile(invocation.outputPath(), fit.rules);
  for (const std::string &report : invocation.reports)
    writeFile(report, fit.predictions);
  if (!invocation.quiet)
    writeFile(StandardError, fit.summary);
  return Done;
}

} // namespace

Status runAnalyze(const Invocation &invocation, const Config &config) {
  Report report =
      analyze(Contents(invocation.inputs[0]), invocation, config.forFile(invocation.inputs[0]));
  invocation.protectInputs();
  std::string output = invocation.outputPath();
  const std::string &format = invocation.format;
  TextStyle style{output == "-" && wantsColour(STDOUT_FILENO), invocation.timeline,
                  terminalWidth(STDOUT_FILENO), invocation.verbosity > 0};
  writeFile(output, format == "json"   ? reportJson(report)
                    : format == "html" ? reportHtml(report)
                                       : analysisText(report, style));
  return Done;
}

Status runCalibrate(const Invocation &invocation, const Config &config) {
  std::vector<Source> traces;
  std::ranges::transform(invocation.inputs, std::back_inserter(traces),
                         [](const std::string &path) { return readFile(path); });
  if (std::ranges::all_of(traces, TimedLaunches::isTable))
    return calibrateCard(traces, invocation, config);
  if (config.request.mcpu.empty())
    throw InputError("usage", "--mcpu is required for a trace; a table of launches has the heads "
                              "file, grid and microseconds");
  invocation.protectInputs();
  Calibration fit = calibrate(traces, config);
  writeFile(invocation.outputPath(), fit.rules);
  if (!invocation.quiet)
    fmt::print(stderr,
               "{}: a latency of {} cycles and {} bytes a cycle take the model's error from "
               "{:.1f}% to {:.1f}%\n",
               counted(fit.loops, "loop"), fit.memoryLatency, fit.memoryBytesPerCycle,
               100 * fit.errorBefore, 100 * fit.errorAfter);
  return Done;
}

Status runVerify(const Invocation &invocation, const Config &config) {
  Contents old(invocation.inputs[0]), now(invocation.inputs[1]);
  std::vector<Diagnostic> failures = verifyContents(old, now, config);
  size_t shown =
      invocation.verbosity > 0 ? failures.size() : std::min(failures.size(), FailuresShown);
  std::ranges::for_each(std::span(failures).first(shown), printDiagnostic);
  std::vector<std::string> assumptions = config.assumptionNames();
  auto addEvidence = [&](std::string_view fact, bool isInIr) {
    if (isInIr)
      assumptions.push_back(fmt::format("{} where the IR shows it", fact));
    else if (hasEvidenceNotes(now.bytes(), fact))
      assumptions.push_back(fmt::format("{} where a comment says that the IR showed it", fact));
  };
  addEvidence(BarriersOnlyFact, !config.assumptions.ir.barriersOnly.empty());
  addEvidence(NoAliasFact, !config.assumptions.ir.noAlias.empty());
  if (!invocation.quiet && failures.empty())
    writeFile("-",
              fmt::format("proved: {} may replace {}{}\n", printable(now.name), printable(old.name),
                          assumptions.empty() ? "" : ", assuming " + join(assumptions, " and ")));
  else if (!invocation.quiet)
    writeFile("-", fmt::format("not proved: {}\n", counted(std::ssize(failures), "reason")));
  return failures.empty() ? Done : CheckFailed;
}

Status runSummary(const Invocation &invocation, const Config &) {
  BuildSummary summary =
      readBuildSummary(readFile(invocation.inputs[0]), invocation.format == "json");
  std::ranges::for_each(summary.warnings, printDiagnostic);
  writeFile("-", summary.text);
  return Done;
}

Status runCache(const Invocation &invocation, const Config &) {
  Cache cache;
  if (invocation.inputs[0] == "clear")
    cache.clear();
  Cache::Stats stats = cache.stats();
  writeFile("-", fmt::format("directory: {}\nentries: {}\nbytes: {}\nlimit: {}\n", cache.directory,
                             stats.entries, stats.bytes, cache.limitBytes));
  return Done;
}

} // namespace gcnweave
