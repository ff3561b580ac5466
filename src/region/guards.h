// The `flatten` pass. A guard narrows EXEC for a load and for the first use of its result, and
// skips both if no lane is left, so the wave sits out each such load by itself. Flattened, it is a
// few bundles of instructions that each narrow and restore EXEC, and that move like any other node.
#pragma once

#include "analysis/analyses.h"
#include "analysis/cfg/liveness.h"

namespace gcnweave {

/// One instruction of a flattened guard.
struct GuardPart {
  Instruction instruction;
  /// The place on the loop's path of the instruction that it stands for.
  int place;
  /// See `Op::bundle`.
  int bundle = 0;
};

/// For the bundle that starts with the instruction at this place, or with the one for it.
constexpr int bundleAt(int place) { return place + 1; }

/// A piece of the loop's path, and what stands for it.
struct Guard {
  /// Its first and last place: where EXEC is narrowed, and where it is restored.
  int open, close;
  std::vector<GuardPart> parts = {};

  bool covers(int place) const { return open <= place && place <= close; }
};

/// The guard that opens at a place on the path, if it can be flattened.
std::optional<Guard> flattenGuard(const Analyses &analyses, const Liveness &liveness,
                                  std::span<const int> path, int open);

/// Empty unless every lane is on in the rest of the loop's path.
std::vector<Guard> flattenGuards(const Analyses &analyses, const Liveness &liveness,
                                 const Loop &loop);

/// For the needless waterfall whose branch is at that place on the path.
Guard workOfWaterfall(const Analyses &analyses, std::span<const int> path, int branch);

/// Adds each needless waterfall on the path to the guards, as its work alone.
std::vector<Guard> withWaterfalls(std::vector<Guard> guards, const Analyses &analyses,
                                  const Loop &loop);

} // namespace gcnweave
