// Bank conflicts and coalescing, from the addresses of one wave. No proof rests on them.
#pragma once

#include "analysis/analyses.h"
#include "analysis/timing/costs.h"

namespace gcnweave {

/// Of a global access whose lanes have these addresses.
int segmentsOf(const MemoryDesc &memory, std::span<const uint32_t> addresses);

/// By instruction. `Analyses::shapes` remembers them.
std::vector<AccessShape> findAccessShapes(const Analyses &analyses);
/// One for each place on the loop's path.
std::vector<AccessShape> accessShapes(const Analyses &analyses, const Loop &loop);

struct RowPadding {
  int rowBytes, extraBytes;
};

/// The worst of a loop's bank conflicts.
struct LoopConflicts {
  size_t place;
  int ways;
  /// How many of the loop's accesses have any.
  int accesses;
  std::optional<RowPadding> padding;
  bool isSwizzled;

  std::string remedy() const;
};

std::optional<LoopConflicts> conflictsOf(const Analyses &analyses, const Loop &loop,
                                         std::span<const AccessShape> shapes);

} // namespace gcnweave
