// The whole of `opt` for one file: lint, rewrite, parse the result again, and prove it.
#pragma once

#include "driver/config.h"
#include "report/report.h"

namespace gcnweave {

struct Optimized {
  /// The whole new file, of the kind that was read.
  std::string assembly;
  Report report;
  /// Lint errors, and rewrites that were dropped.
  std::vector<Diagnostic> diagnostics;
  /// What `--print-after` asked for.
  std::string printed;
  bool proofFailed = false;
  /// How many loops count towards `--max-loops`.
  int loopsTried = 0;
};

/// Throws InputError.
Optimized optimize(Source source, const Config &config);

/// What `optimize` does with a large text, to save memory. Empty if it cannot be done in slices.
std::optional<Optimized> optimizeInSlices(const Source &source, const Config &config,
                                          size_t bytesOfEach);

} // namespace gcnweave
