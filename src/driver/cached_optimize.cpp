#include "driver/cached_optimize.h"

#include "driver/cache.h"
#include "report/repeats.h"
#include "report/views.h"

namespace gcnweave {

OptimizedText toText(const Optimized &optimized, bool colour) {
  OptimizedText text{optimized.assembly, "", summaryText(optimized.report, colour),
                     reportJson(optimized.report)};
  for (const Diagnostic &diagnostic : groupRepeats(optimized.diagnostics))
    text.diagnostics += render(diagnostic, colour);
  text.lintFailed =
      std::ranges::count(optimized.report.findings, Severity::Error, &Diagnostic::severity) > 0;
  text.proofFailed = optimized.proofFailed;
  return text;
}

OptimizedText optimizeCached(Source source, const Config &config, bool colour) {
  if (!config.request.cache)
    return toText(optimize(std::move(source), config), colour);
  Cache cache;
  // Messages hold the file's name, so it is part of the key.
  std::string key =
      digestOf({"opt", config.fingerprint(), source.name(), source.text(), colour ? "colour" : ""});
  if (std::optional<Cache::Entry> entry = cache.load(key); entry && entry->size() == 4)
    return {(*entry)[0], (*entry)[1], (*entry)[2], (*entry)[3], false, false, true};
  Optimized optimized = optimize(std::move(source), config);
  OptimizedText text = toText(optimized, colour);
  // The key does not cover included files.
  if (!text.lintFailed && !text.proofFailed && optimized.report.includedFiles.empty())
    cache.store(key, {text.assembly, text.diagnostics, text.summary, text.reportJson});
  return text;
}

} // namespace gcnweave
