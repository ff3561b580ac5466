#include "driver/fix.h"

#include "driver/analyzed_file.h"
#include "support/text.h"
#include "verify/verify.h"

#include <fmt/format.h>

namespace gcnweave {
namespace {

/// Lint names only the first use of each load, so a fault can hide another behind it.
constexpr int MostRounds = 50;

/// One remedy often serves later findings too, so those wait for the next round.
std::vector<TextEdit> independentRemedies(const std::vector<Diagnostic> &findings) {
  auto isWait = [](const Diagnostic &finding) {
    return finding.remedy && finding.check.ends_with("-wait");
  };
  bool waitsRemain = std::ranges::any_of(findings, isWait);
  std::vector<TextEdit> edits;
  int lastLine = 0;
  for (const Diagnostic &finding : findings) {
    // A wait fills a wait state, so the waits go in first.
    if (!finding.remedy || waitsRemain != isWait(finding))
      continue;
    int cause = finding.notes.empty() ? finding.at.line : finding.notes[0].at.line;
    if (cause < lastLine && lastLine <= finding.at.line)
      continue;
    const auto &[offset, length, text] = *finding.remedy;
    edits.push_back({{offset, offset + length}, text});
    lastLine = finding.at.line;
  }
  return edits;
}

} // namespace

Fixed fixFaults(const Source &source, const Config &config) {
  Source text = source;
  int mended = 0;
  for (int round = 0; round < MostRounds; ++round) {
    std::vector<TextEdit> edits = independentRemedies(AnalyzedFile(text, config).findings());
    if (edits.empty())
      break;
    mended += static_cast<int>(edits.size());
    text = {source.name(), applyEdits(text.text(), edits), source.origin()};
  }
  if (mended == 0)
    return {source.text()};
  const Request &request = config.request;
  std::vector<Diagnostic> failures =
      verifyFiles(AsmFile(source, request.mcpu, config.reading),
                  AsmFile(text, request.mcpu, config.reading), config.assumptions, request.jobs);
  Location where = source.origin() ? source.locate(0) : Location{source.name()};
  where.lineText = "";
  if (failures.empty())
    return {text.text(),
            Diagnostic{Severity::Note, "fix",
                       fmt::format("made {}, proved", counted(mended, "repair")), where}};
  failures.front().severity = Severity::Note;
  return {source.text(),
          Diagnostic{Severity::Warning,
                     "not-proved",
                     "the repairs were not proved, so the original stays",
                     where,
                     {failures.front()}},
          true};
}

} // namespace gcnweave
