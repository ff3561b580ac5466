#include "driver/fix.h"

#include "codegen/emit/lines.h"
#include "codegen/emit/padding.h"
#include "driver/analyzed_file.h"
#include "support/text.h"
#include "verify/verify.h"

#include <fmt/format.h>

namespace gcnweave {
namespace {

/// Lint names only the first use of each load, so a fault can hide another behind it.
constexpr int MostRounds = 50;

/// A wait fills a wait state, so nops get their turn once no wait is missing.
std::vector<Padding> paddingsFor(const Analyses &analyses, const Findings &findings,
                                 Repairs repairs) {
  const Cfg &cfg = analyses.cfg;
  std::vector<Padding> paddings(cfg.code.size());
  SiteGraph graph(cfg, paddings);
  if (repairs == Repairs::All && findings.lackAnyWait()) {
    placeWaits(graph, {}, [&](const Counters &state, int i) {
      if (findings.lackWaitsForWriteBack.contains(i))
        return WaitCounts{0, NoWait[Lgkmcnt]};
      if (auto racing = findings.lackWaitsAtBarrier.find(i);
          racing != findings.lackWaitsAtBarrier.end())
        return state.waitForAll([&](const InFlight &entry) {
          return racing->second.contains(analyses.indexOf(entry.access));
        });
      return findings.lackWaits.contains(i) ? state.waitBefore(cfg.code[i]) : NoWait;
    });
    return paddings;
  }
  auto need = [&](const RecentInstructions &recent, int i) {
    auto lack = findings.lackNops.find(i);
    if (lack == findings.lackNops.end() || (repairs == Repairs::Nops && !lack->second.isUrgent))
      return 0;
    // Lint's figure leaves out the rules that the user has turned off.
    return std::min(lack->second.waitStates - paddings[i].nops,
                    recent.missingBefore(cfg.code[i], analyses.target));
  };
  placeNops(graph, {}, need);
  return paddings;
}

std::vector<TextEdit> repairsFor(const AnalyzedFile &analyzed, Repairs repairs) {
  std::vector<TextEdit> edits;
  for (size_t function = 0; function < analyzed.lint.size(); ++function) {
    const Findings &findings = analyzed.lint[function];
    for (const Diagnostic &finding : findings.all)
      if (const std::optional<Remedy> &remedy = finding.remedy; remedy && repairs == Repairs::All)
        edits.push_back({{remedy->offset, remedy->offset + remedy->length}, remedy->text});
    if (!findings.lackAnyWait() && findings.lackNops.empty())
      continue;
    const Analyses &analyses = *analyzed.analyses[function];
    std::vector<Padding> paddings = paddingsFor(analyses, findings, repairs);
    for (size_t i = 0; i < paddings.size(); ++i)
      if (paddings[i] != Padding{})
        edits.push_back(insertionBefore(analyzed.file.source, analyses.function.code[i],
                                        instructionsOf(paddings[i])));
  }
  return edits;
}

} // namespace

Fixed fixFaults(const Source &source, const Config &config, Repairs repairs) {
  Source text = source;
  int mended = 0;
  for (int round = 0; round < MostRounds; ++round) {
    std::vector<TextEdit> edits = repairsFor(AnalyzedFile(text, config), repairs);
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
