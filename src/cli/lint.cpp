#include "cli/invocation.h"
#include "driver/binaries/parts.h"
#include "driver/companion.h"
#include "driver/optimize.h"
#include "lint/mlir_lds.h"
#include "report/repeats.h"
#include "report/views.h"
#include "support/text.h"

#include <fmt/format.h>

namespace gcnweave {
namespace {

using Diagnostics = std::vector<Diagnostic>;

Diagnostics lintFile(const std::string &path, const Invocation &invocation, const Config &config) {
  Contents file(path);
  bool isMlir = endsWithAny(path, {".mlir", ".ttir", ".ttgir", ".glir"});
  if (endsWithAny(path, {".ll", ".llir", ".bc"}) || file.bytes().starts_with(MlirBytecodeMagic))
    return lintWithCompanion(path, config, invocation.forwarded);
  if (isMlir) {
    Findings findings(config.settings);
    checkMlirLds(file.asText(), config.ldsQuery(), findings);
    return std::move(findings.all);
  }
  return inspect(file, config, Depth::Lint).findings;
}

/// Returns what is left to find in the mended file.
Diagnostics fixFile(const std::string &path, const Invocation &invocation, const Config &config) {
  Request request = config.request;
  request.passes.emplace();
  Optimized fixed = optimize(readFile(path), Config(request));
  invocation.protectInputs(path);
  writeFile(invocation.output, fixed.assembly);
  Diagnostics findings = inspect({invocation.output, fixed.assembly}, config, Depth::Lint).findings;
  std::ranges::copy_if(
      fixed.diagnostics, std::back_inserter(findings), [](const Diagnostic &diagnostic) {
        return isOneOf(diagnostic.check, {"fix", "not-proved", "no-room", "debug-information"});
      });
  return findings;
}

Diagnostics readBaseline(const std::string &path) {
  std::optional<Diagnostics> findings =
      path.empty() ? Diagnostics{} : readFindings(readFile(path).content());
  if (!findings)
    throw InputError("input", "a baseline is what lint --format json wrote, and this is not",
                     {path});
  return *findings;
}

/// What was found now, and what the baseline knows of files that this run did not look at.
Diagnostics renewBaseline(Diagnostics baseline, Diagnostics findings,
                          const std::vector<std::string> &linted) {
  dropKnown(baseline, findings);
  std::ranges::copy_if(baseline, std::back_inserter(findings), [&](const Diagnostic &known) {
    return std::ranges::none_of(linted, [&](const std::string &path) {
      return known.at.file == (path == "-" ? "<stdin>" : path) || isSameFile(known.at.file, path);
    });
  });
  return findings;
}

std::string summaryOf(const Diagnostics &findings) {
  auto count = [&](Severity severity) {
    return counted(std::ranges::count(findings, severity, &Diagnostic::severity),
                   severityName(severity));
  };
  bool isPartial = std::ranges::any_of(
      findings, [](const Diagnostic &d) { return isOneOf(d.check, {"not-checked", "target"}); });
  bool isClean = std::ranges::count(findings, Severity::Error, &Diagnostic::severity) == 0;
  return fmt::format("{}, {}, {}\n",
                     isPartial && isClean ? "no error in what could be checked"
                                          : count(Severity::Error),
                     count(Severity::Warning), count(Severity::Note));
}

} // namespace

Status runLint(const Invocation &invocation, const Config &config) {
  bool fixes = config.request.fixes;
  if (fixes && (invocation.inputs.size() > 1 || invocation.outputPath() == "-"))
    throw InputError("usage", "--fix takes one input, and -o with a file to write");
  bool renews = !fixes && isSameFile(invocation.output, invocation.baseline);
  if (renews && invocation.format != "json")
    throw InputError("usage", "only --format json may replace the baseline");
  std::vector<std::string> linted;
  Diagnostics findings, unread, baseline = readBaseline(invocation.baseline);
  for (const std::string &path : invocation.inputs) {
    try {
      std::ranges::move((fixes ? fixFile : lintFile)(path, invocation, config.forFile(path)),
                        std::back_inserter(findings));
      linted.push_back(path);
    } catch (const InputError &error) {
      if (error.diagnostic().check == "usage" && !invocation.output.empty())
        throw; // The output may be one of the inputs.
      printDiagnostic(error.diagnostic());
      unread.push_back(error.diagnostic());
    }
  }
  if (!fixes)
    invocation.protectInputs(renews ? invocation.baseline : "");
  if (renews)
    writeFile(invocation.output, findingsJson(renewBaseline(baseline, findings, linted)));
  dropKnown(findings, baseline);
  bool asText = invocation.format == "text" || renews;
  if (asText)
    for (const Diagnostic &finding : invocation.verbosity > 0 ? findings : groupRepeats(findings))
      if (!invocation.quiet || finding.severity != Severity::Note)
        printDiagnostic(finding);
  findings.insert(findings.end(), unread.begin(), unread.end());
  std::string destination = fixes || renews ? "-" : invocation.outputPath();
  if (fixes && namesStandardOutput(invocation.output))
    destination = StandardError;
  if (!asText || !invocation.quiet)
    writeFile(destination, asText                        ? summaryOf(findings)
                           : invocation.format == "json" ? findingsJson(findings)
                                                         : findingsSarif(findings));
  if (!unread.empty())
    return BadInput;
  return std::ranges::count(findings, Severity::Error, &Diagnostic::severity) > 0 ? CheckFailed
                                                                                  : Done;
}

} // namespace gcnweave
