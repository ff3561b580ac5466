// Branches that only decide whether a little ALU work runs.
#pragma once

#include "analysis/cfg/dataflow.h"
#include "analysis/cfg/loops.h"

namespace gcnweave {

struct Skip {
  /// Whether the work is left out if what the branch tests is zero, or if it is not.
  bool ifZero;
  /// Where both ways go on.
  int join;
  /// In order, with its waits, nops and jumps. It has no event, and leaves EXEC alone.
  std::vector<int> work;
};

/// Empty unless the instruction is such a branch, on SCC or VCC.
std::optional<Skip> skipAt(const Cfg &cfg, int branch);

bool hasSkipInLoop(const Cfg &cfg, std::span<const Loop> loops);

} // namespace gcnweave
