#include "cli/invocation.h"
#include "driver/binaries/optimize_parts.h"
#include "driver/cached_optimize.h"
#include "formats/binary/containers.h"
#include "report/build_summary.h"
#include "report/views.h"
#include "support/files.h"
#include "support/progress.h"
#include "support/text.h"

#include <filesystem>
#include <fmt/format.h>
#include <unistd.h>

namespace gcnweave {
namespace {

constexpr size_t LargestCopiedBinary = 16 << 20;

void checkUsage(const Invocation &invocation) {
  auto refuse = [](bool wrong, const std::string &why) {
    if (wrong)
      throw InputError("usage", why);
  };
  bool many = invocation.inputs.size() > 1;
  refuse(many && !invocation.inPlace, "several inputs need -i");
  refuse(many && !invocation.reports.empty(), "--report takes one input");
  refuse(invocation.inPlace && std::ranges::count(invocation.inputs, "-") > 0,
         "-i cannot replace stdin");
  for (const std::string &report : invocation.reports) {
    refuse(!endsWithAny(report, {".html", ".json", ".txt"}),
           "--report: the name must end in .html, .json, .trace.json or .txt");
  }
  std::vector<std::string> outputs = invocation.reports;
  outputs.push_back(invocation.summary);
  for (const std::string &other : outputs)
    refuse(isSameFile(other, invocation.output) && other != "/dev/null",
           fmt::format("writing '{}' would overwrite '{}'", other, invocation.output));
  for (const std::string &report : invocation.reports)
    refuse(isSameFile(report, invocation.summary),
           fmt::format("writing '{}' would overwrite '{}'", report, invocation.summary));
}

bool isPlainJson(const std::string &path) {
  return path.ends_with(".json") && !path.ends_with(".trace.json");
}

std::string reportFor(const std::string &path, const Report &report) {
  if (path.ends_with(".html"))
    return reportHtml(report);
  if (path.ends_with(".trace.json"))
    return traceJson(report);
  return path.ends_with(".json") ? reportJson(report)
                                 : analysisText(report, {.timeline = true, .showsAll = true});
}

std::string originOf(const std::string &input, const Invocation &invocation) {
  if (!invocation.summaryOrigin.empty() || input == "-")
    return invocation.summaryOrigin;
  return std::filesystem::absolute(input).lexically_normal();
}

Status optimizeOne(const std::string &input, const Invocation &invocation, const Config &config) {
  Contents file(input);
  if (input == "-" && !invocation.inputName.empty())
    file.name = invocation.inputName;
  bool isWhole = invocation.extractedPart.empty();
  if (!isWhole)
    file = extractPart(file, invocation.extractedPart);
  std::string renewed = isWhole ? input : "";
  std::string output = invocation.inPlace ? input : invocation.outputPath();
  bool takesStdout = namesStandardOutput(output);
  bool colour = wantsColour(STDERR_FILENO) && (takesStdout || wantsColour(STDOUT_FILENO));

  OptimizedText text;
  bool isLarge = file.bytes().size() > LargestCopiedBinary && holdsParts(file.bytes());
  OptimizedParts optimized;
  // The cache holds the plain JSON report, which is how other programs learn what happened.
  bool cacheSuffices = std::ranges::all_of(invocation.reports, isPlainJson);
  if (cacheSuffices && !config.printAfter && invocation.verbosity == 0 && !isLarge) {
    text = optimizeCached(file.asText(), config, colour);
    invocation.protectInputs(renewed);
    for (const std::string &report : invocation.reports)
      writeFile(report, text.reportJson);
  } else {
    optimized =
        isLarge ? optimizeParts(file, config) : OptimizedParts{optimize(file.asText(), config)};
    optimized.report.output = takesStdout ? "<stdout>" : output;
    text = toText(optimized, colour);
    invocation.protectInputs(renewed);
    text.diagnostics += printable(optimized.printed, "\n\t");
    if (invocation.verbosity > 0)
      text.summary = analysisText(optimized.report, {.colour = colour, .showsAll = true});
    for (const std::string &report : invocation.reports)
      writeFile(report, reportFor(report, optimized.report));
  }
  std::fputs(text.diagnostics.c_str(), stderr);
  if (config.request.strict && (text.proofFailed || text.lintFailed))
    return text.proofFailed ? InternalError : CheckFailed;
  if (!invocation.summary.empty())
    addToBuildSummary(invocation.summary, text.reportJson, originOf(input, invocation));
  bool changed = isLarge ? !optimized.patches.empty() : text.assembly != file.bytes();
  if (changed || !invocation.inPlace)
    writeFile(output,
              isLarge ? piecesOf(file.bytes(), optimized.patches)
                      : std::vector<std::string_view>{text.assembly},
              isWhole && !invocation.inPlace ? audienceLike(input) : Audience::Usual);
  if (!invocation.quiet)
    writeFile(takesStdout ? StandardError : "-",
              (invocation.inputs.size() > 1 ? printable(input) + ":\n" : "") + text.summary);
  return Done;
}

} // namespace

Status runOpt(const Invocation &invocation, const Config &config) {
  checkUsage(invocation);
  Status worst = Done;
  for (const std::string &input : invocation.inputs) {
    try {
      worst = std::max(worst, optimizeOne(input, invocation, config.forFile(input)));
    } catch (const InputError &error) {
      printDiagnostic(error.diagnostic());
      worst = std::max(worst, BadInput);
    }
  }
  return worst;
}

} // namespace gcnweave
