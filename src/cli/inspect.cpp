// The commands that change no assembly: analyze, calibrate, verify, lint and cache.
#include "cli/invocation.h"
#include "driver/cache.h"
#include "driver/companion.h"
#include "driver/measured.h"
#include "driver/study.h"
#include "report/views.h"
#include "support/files.h"
#include "support/progress.h"
#include "support/text.h"
#include "trace/statistics.h"
#include "verify/verify.h"

#include <fmt/core.h>
#include <unistd.h>

namespace gcnweave {
namespace {

constexpr size_t FailuresShown = 20;

std::string outputOf(const Invocation &invocation) {
  return invocation.output.empty() ? "-" : invocation.output;
}

std::vector<Diagnostic> lintFile(const std::string &path, const Invocation &invocation,
                                 const Config &config) {
  if (endsWithAny(path, {".ll", ".bc", ".mlir"}))
    return lintWithCompanion(path, config, invocation.forwarded);
  Source source = readFile(path);
  if (std::optional<Diagnostic> warning = foreignTarget(source, config, "not checked"))
    return {*warning};
  Study study(std::move(source), config);
  invocation.protect(study.file.listing.includedFiles);
  return study.findings();
}

Report analyze(Source source, const Invocation &invocation, const Config &config) {
  if (isTrace(source) && invocation.trace.empty())
    return measuredReport(source, std::nullopt, config);
  if (std::optional<Diagnostic> warning = foreignTarget(source, config, "not analysed")) {
    printDiagnostic(*warning);
    return {source.name(), processorOf(findTargetId(source, config.request.mcpu))};
  }
  if (!invocation.trace.empty())
    return measuredReport(readFile(invocation.trace), std::move(source), config);
  return Study(std::move(source), config).report();
}

} // namespace

Status runAnalyze(const Invocation &invocation, const Config &config) {
  Report report = analyze(readFile(invocation.inputs[0]), invocation, config);
  invocation.protect(report.includedFiles);
  std::string output = outputOf(invocation);
  TextStyle style{output == "-" && wantsColour(STDOUT_FILENO), invocation.timeline,
                  terminalWidth(STDOUT_FILENO)};
  writeFile(output, invocation.format == "json"   ? reportJson(report)
                    : invocation.format == "html" ? reportHtml(report)
                                                  : analysisText(report, style));
  return Done;
}

Status runCalibrate(const Invocation &invocation, const Config &config) {
  std::vector<Source> traces;
  std::ranges::transform(invocation.inputs, std::back_inserter(traces),
                         [](const std::string &path) { return readFile(path); });
  Calibration fit = calibrate(traces, config);
  writeFile(outputOf(invocation), fit.rules);
  if (!invocation.quiet)
    fmt::print(stderr,
               "{}: a latency of {} cycles and {} bytes a cycle take the model's error from "
               "{:.1f}% to {:.1f}%\n",
               counted(fit.loops, "loop"), fit.memoryLatency, fit.memoryBytesPerCycle,
               100 * fit.errorBefore, 100 * fit.errorAfter);
  return Done;
}

Status runVerify(const Invocation &invocation, const Config &config) {
  Source old = readFile(invocation.inputs[0]), now = readFile(invocation.inputs[1]);
  std::vector<Diagnostic> failures;
  if (old.text() != now.text() || !foreignTarget(old, config, "")) {
    AsmFile before(old, config.request.mcpu), after(now, config.request.mcpu);
    failures = verifyFiles(before, after, Assumptions(config.settings), config.request.jobs);
  }
  size_t shown =
      invocation.verbosity > 0 ? failures.size() : std::min(failures.size(), FailuresShown);
  std::ranges::for_each(std::span(failures).first(shown), printDiagnostic);
  std::vector<std::string> assumptions = config.assumptionNames();
  if (!invocation.quiet && failures.empty())
    fmt::print("proved: {} may replace {}{}\n", printable(now.name()), printable(old.name()),
               assumptions.empty() ? "" : ", assuming " + join(assumptions, " and "));
  else if (!invocation.quiet)
    fmt::print("not proved: {}\n", counted(std::ssize(failures), "reason"));
  return failures.empty() ? Done : CheckFailed;
}

Status runLint(const Invocation &invocation, const Config &config) {
  std::vector<Diagnostic> findings;
  Status status = Done;
  bool asText = invocation.format == "text";
  for (const std::string &path : invocation.inputs) {
    try {
      for (Diagnostic &finding : lintFile(path, invocation, config)) {
        if (asText && (!invocation.quiet || finding.severity != Severity::Note))
          printDiagnostic(finding);
        findings.push_back(std::move(finding));
      }
    } catch (const InputError &error) {
      if (error.diagnostic().check == "usage" && !invocation.output.empty())
        throw; // The output may be one of the inputs.
      printDiagnostic(error.diagnostic());
      findings.push_back(error.diagnostic());
      status = BadInput;
    }
  }
  auto count = [&](Severity severity) {
    return std::ranges::count(findings, severity, &Diagnostic::severity);
  };
  if (!asText)
    writeFile(outputOf(invocation),
              invocation.format == "json" ? findingsJson(findings) : findingsSarif(findings));
  else if (!invocation.quiet)
    writeFile(outputOf(invocation),
              fmt::format("{}, {}, {}\n", counted(count(Severity::Error), "error"),
                          counted(count(Severity::Warning), "warning"),
                          counted(count(Severity::Note), "note")));
  return std::max(status, count(Severity::Error) > 0 ? CheckFailed : Done);
}

Status runCache(const Invocation &invocation, const Config &) {
  Cache cache;
  if (invocation.inputs[0] == "clear")
    cache.clear();
  Cache::Stats stats = cache.stats();
  fmt::print("directory: {}\nentries: {}\nbytes: {}\nlimit: {}\n", cache.directory, stats.entries,
             stats.bytes, cache.limitBytes);
  return Done;
}

} // namespace gcnweave
