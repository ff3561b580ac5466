// Gives each group of virtual registers a place where nothing else is live at its times.
#pragma once

#include "region/limits.h"
#include "region/lowered.h"

#include <llvm/ADT/BitVector.h>

namespace gcnweave {

/// Each vector is by register, physical or virtual.
struct LiveRanges {
  /// The times at which it holds something.
  std::vector<llvm::BitVector> busy;
  /// It holds the amount of a 64-bit shift.
  std::vector<bool> isShiftAmount;
  /// The times at which the steady state starts, and at which the last epilogue ends.
  int steadyState = 0, end = 0;
};

/// The physical register for each register. Empty if none was found.
std::optional<std::vector<int>> assignRegisters(const MachineLimits &machine,
                                                std::span<const Group> groups,
                                                const LiveRanges &ranges);

} // namespace gcnweave
