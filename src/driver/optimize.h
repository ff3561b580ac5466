// The whole of `opt` for one file: lint, rewrite, parse the result again, and prove it.
#pragma once

#include "driver/config.h"
#include "report/report.h"

#include <functional>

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

/// Tests use `tamper` to damage the new text before it is proved. Throws InputError.
Optimized optimize(Source source, const Config &config,
                   const std::function<void(std::string &)> &tamper = {});

/// What `optimize` does with a large text, to save memory. Empty if it cannot be done in slices.
std::optional<Optimized> optimizeInSlices(const Source &source, const Config &config,
                                          size_t bytesOfEach);

} // namespace gcnweave
