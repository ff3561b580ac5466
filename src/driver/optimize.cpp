#include "driver/optimize.h"

#include "driver/binaries/optimize_parts.h"
#include "driver/fix.h"
#include "driver/optimizer.h"
#include "driver/slices.h"
#include "formats/binary/containers.h"
#include "support/text.h"

#include <cstring>

namespace gcnweave {
namespace {

constexpr size_t LargestWholeText = 8 << 20, SliceBytes = 4 << 20;

Optimized optimizeWhole(Source source, const Config &config) {
  auto optimizer = std::make_unique<Optimizer>(std::move(source), config);
  std::vector<Diagnostic> mended = optimizer->missingNops();
  if (!mended.empty()) {
    Source faulty = optimizer->source();
    Fixed fixed = fixFaults(faulty, config, Repairs::Nops);
    if (fixed.text == faulty.text())
      mended.clear();
    optimizer =
        std::make_unique<Optimizer>(Source{faulty.name(), fixed.text, faulty.origin()}, config);
  }
  optimizer->search();
  Optimized result = optimizer->finish();
  for (Diagnostic &finding : mended) {
    finding.severity = Severity::Warning;
    finding.message.replace(finding.message.rfind("; add "), std::strlen("; add"), "; added");
  }
  result.diagnostics.insert(result.diagnostics.begin(), mended.begin(), mended.end());
  return result;
}

int linesOf(std::string_view text) { return static_cast<int>(std::ranges::count(text, '\n')); }

void moveRewrittenLoopsDown(Report &report, int lines) {
  for (KernelReport &kernel : report.kernels) {
    for (LoopReport &loop : kernel.loops)
      if (loop.after)
        for (ListedInstruction &listed : loop.after->listing)
          listed.at.line += lines;
    if (kernel.launchAfter)
      for (RegionReport &region : kernel.launchAfter->regions)
        region.at.line += lines;
  }
}

template <class T> void append(std::vector<T> &to, std::vector<T> &from) {
  std::ranges::move(from, std::back_inserter(to));
}

} // namespace

std::optional<Optimized> optimizeInSlices(const Source &source, const Config &config,
                                          size_t bytesOfEach) {
  // These two options count over the whole file.
  if (source.origin() || config.request.maxLoops || !config.request.loops.empty())
    return std::nullopt;
  Slices slices(source, config, bytesOfEach);
  std::optional<Optimized> whole;
  std::vector<TextEdit> edits;
  int addedLines = 0;
  for (FunctionRange slice : slices.all) {
    Optimizer optimizer(slices.sourceFor(slice), config, slice);
    optimizer.search();
    Optimized part = optimizer.finish();
    std::ranges::copy(optimizer.edits(), std::back_inserter(edits));
    moveRewrittenLoopsDown(part.report, addedLines);
    addedLines += linesOf(part.assembly) - linesOf(source.text());
    std::string().swap(part.assembly);
    if (!whole) {
      whole = std::move(part);
      continue;
    }
    append(whole->report.kernels, part.report.kernels);
    append(whole->report.findings, part.report.findings);
    append(whole->diagnostics, part.diagnostics);
    whole->printed += part.printed;
    whole->proofFailed = whole->proofFailed || part.proofFailed;
    whole->loopsTried += part.loopsTried;
  }
  if (whole)
    whole->assembly = applyEdits(source.text(), std::move(edits));
  return whole;
}

Optimized optimize(Source source, const Config &config) {
  if (holdsParts(source.text())) {
    OptimizedParts parts = optimizeParts({source.name(), source.text()}, config);
    parts.assembly = join(piecesOf(source.text(), parts.patches), "");
    return std::move(parts);
  }
  if (std::optional<Diagnostic> warning = foreignTarget(source, config, "copied unchanged"))
    return {source.text(),
            {source.name(), processorOf(findTargetId(source, config.request.mcpu)), true},
            {*warning}};
  if (source.text().size() > LargestWholeText && !config.request.fixes)
    if (std::optional<Optimized> sliced = optimizeInSlices(source, config, SliceBytes))
      return std::move(*sliced);
  if (!config.request.fixes)
    return optimizeWhole(std::move(source), config);
  Fixed fixed = fixFaults(source, config);
  Optimized result = optimizeWhole({source.name(), fixed.text, source.origin()}, config);
  if (fixed.outcome)
    result.diagnostics.insert(result.diagnostics.begin(), *fixed.outcome);
  result.proofFailed = result.proofFailed || fixed.proofFailed;
  return result;
}

} // namespace gcnweave
