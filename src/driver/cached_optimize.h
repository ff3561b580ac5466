// `optimize`, as text, through the cache.
#pragma once

#include "driver/optimize.h"

namespace gcnweave {

struct OptimizedText {
  std::string assembly, diagnostics, summary, reportJson;
  bool lintFailed = false;
  bool proofFailed = false;
  bool fromCache = false;
};

OptimizedText toText(const Optimized &optimized, bool colour);
OptimizedText optimizeCached(Source source, const Config &config, bool colour);

} // namespace gcnweave
