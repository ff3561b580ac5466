#include "cli/invocation.h"
#include "driver/companion.h"
#include "driver/optimize.h"
#include "driver/parts.h"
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
  Report report = inspect(file, config, Depth::Lint);
  invocation.protect(report.includedFiles);
  return std::move(report.findings);
}

/// Returns what is left to find in the mended file.
Diagnostics fixFile(const std::string &path, const Invocation &invocation, const Config &config) {
  Request request = config.request;
  request.passes.emplace();
  Optimized fixed = optimize(readFile(path), Config(request));
  invocation.protect(fixed.report.includedFiles);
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
  Diagnostics findings, unread, baseline = readBaseline(invocation.baseline);
  for (const std::string &path : invocation.inputs) {
    try {
      std::ranges::move((fixes ? fixFile : lintFile)(path, invocation, config.forFile(path)),
                        std::back_inserter(findings));
    } catch (const InputError &error) {
      if (error.diagnostic().check == "usage" && !invocation.output.empty())
        throw; // The output may be one of the inputs.
      printDiagnostic(error.diagnostic());
      unread.push_back(error.diagnostic());
    }
  }
  dropKnown(findings, baseline);
  bool asText = invocation.format == "text";
  if (asText)
    for (const Diagnostic &finding : invocation.verbosity > 0 ? findings : groupRepeats(findings))
      if (!invocation.quiet || finding.severity != Severity::Note)
        printDiagnostic(finding);
  findings.insert(findings.end(), unread.begin(), unread.end());
  if (!asText || !invocation.quiet)
    writeFile(fixes ? "-" : invocation.outputPath(), asText ? summaryOf(findings)
                                                     : invocation.format == "json"
                                                         ? findingsJson(findings)
                                                         : findingsSarif(findings));
  if (!unread.empty())
    return BadInput;
  return std::ranges::count(findings, Severity::Error, &Diagnostic::severity) > 0 ? CheckFailed
                                                                                  : Done;
}

} // namespace gcnweave
