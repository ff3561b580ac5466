// The ways to write one stretch, and which of them is fastest.
#pragma once

#include "codegen/straight/stretch.h"

namespace gcnweave {

struct StretchFreedom {
  PassSet passes;
  RegisterCounts budget;
  int wavesPerGroup;
};

/// Empty if none gains enough over the original. `shapes` is by instruction in the function.
std::optional<WovenStretch> fastestVariant(const Stretch &stretch, const StretchFreedom &freedom,
                                           std::span<const AccessShape> shapes);

} // namespace gcnweave
