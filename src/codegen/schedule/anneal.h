// Improves a schedule by many small moves, which also shift work between the stages.
#pragma once

#include "codegen/schedule/schedule.h"
#include "codegen/schedule/timeline.h"

namespace gcnweave {

struct Annealing {
  Timeline::Conditions conditions;
  /// How many nodes it may time.
  int64_t work = 0;
  /// Registers that it leaves for the allocator's sake.
  int reserve = 0;
  int lastStage = 0;
  uint32_t seed = 1;
};

/// Part of the `interleave` pass.
void anneal(const MachineLimits &machine, const LoweredBody &body, const Graph &graph,
            const Annealing &annealing, Schedule &schedule);

} // namespace gcnweave
