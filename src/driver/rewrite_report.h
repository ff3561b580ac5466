// Fills a kernel's report with what its rewrite did.
#pragma once

#include "driver/study.h"
#include "rewrite/function.h"

namespace gcnweave {

struct RewrittenFunction {
  const Study &study;
  size_t index;
  const AsmFile &after;
  /// Of `after`.
  const Surveyor &surveyor;
  std::span<const LoopDecision> decisions;
};

/// Also marks the function's findings that its new loops no longer have.
void describeRewrites(const RewrittenFunction &function, KernelReport &kernel,
                      std::span<Diagnostic> findings);

bool liesIn(const Diagnostic &finding, const AsmFile &file, const Facts &facts, const Loop &loop);

} // namespace gcnweave
