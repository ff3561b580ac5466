// The shared-memory check on LLVM IR and on MLIR.
#pragma once

#include "lint/findings.h"
#include "upstream/ir.h"

#include <algorithm>

namespace gcnweave {

struct LdsQuery {
  uint64_t limit;
  uint64_t dynamicBytes;
  /// Empty for all.
  std::vector<std::string> kernels;

  bool selects(std::string_view kernel) const {
    return kernels.empty() || std::ranges::count(kernels, kernel) > 0;
  }
};

void checkIrLds(const Ir &ir, const Source &source, const LdsQuery &query, Findings &findings);
/// Throws InputError if the file is malformed.
void checkMlirLds(const Source &source, const LdsQuery &query, Findings &findings);

} // namespace gcnweave
