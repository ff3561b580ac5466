// Fills a kernel's report with what its rewrite did.
#pragma once

#include "driver/analyzed_file.h"
#include "search/launch_check.h"
#include "search/loop_decisions.h"

namespace gcnweave {

struct RewrittenFunction {
  const AnalyzedFile &analyzed;
  size_t index;
  const AsmFile &after;
  /// Of `after`.
  const Surveyor &surveyor;
  std::span<const LoopDecision> decisions;
  /// Only a kernel has one.
  const std::optional<LaunchVerdict> &verdict;
};

/// Also marks the function's findings that its new loops no longer have.
void describeRewrites(const RewrittenFunction &function, KernelReport &kernel,
                      std::span<Diagnostic> findings);

bool liesIn(const Diagnostic &finding, const AsmFile &file, const Analyses &analyses,
            const Loop &loop);

} // namespace gcnweave
