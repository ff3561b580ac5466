// Triton gives a buffer's space to another once its last use is past.
#pragma once

#include "lint/findings.h"
#include "lint/mlir_text.h"

namespace gcnweave {

/// The `local_alloc`s of a function that are live together where they take most.
std::vector<LdsAllocation> buffersAtPeak(const MlirOperation &function, const Source &source);

} // namespace gcnweave
