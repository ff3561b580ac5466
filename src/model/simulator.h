// An event simulation of one compute unit that runs a loop. docs/model.md describes it.
#pragma once

#include "model/steps.h"

#include <functional>

namespace gcnweave {

struct Scenario {
  int groups = 1;
  int wavesPerGroup = SimdsPerCu;
  int memoryLatencyPercent = 100;
  /// Of the LDS accesses whose addresses are not known.
  int bankConflictWays = 1;
  /// Simulates one SIMD with a quarter of the shared units: quicker, and a little coarser.
  bool folded = false;
  /// The later half of each workgroup is one barrier behind.
  bool staggered = false;
  /// At most this many ways for the workgroups to start are averaged.
  int starts = 1;

  int waves() const { return groups * wavesPerGroup; }
  int wavesPerSimd() const { return (waves() + SimdsPerCu - 1) / SimdsPerCu; }
  int ldsCycles(const Cost &cost) const {
    return cost.busy * (cost.conflictsUnknown ? bankConflictWays : 1);
  }
};

enum class Stall : uint8_t {
  None,
  Matrix,
  Valu,
  Scalar,
  LdsQueue,
  MemoryQueue,
  LdsWait,
  MemoryWait,
  Barrier,
  Nop,
  Branch
};
std::string_view stallName(Stall stall);

/// The first wave issues a step.
struct Issue {
  int iteration;
  int step;
  /// When the wave reached the step, when it got past any stall, and when the work was done.
  int64_t reached, started, finished;
  Stall stall;
  /// The step that it waited for, or -1.
  int waitedFor;
  /// How many iterations earlier that was issued.
  int waitedAcross = 0;
};
using Observer = std::function<void(const Issue &)>;

/// About how many instructions `simulate` issues.
int64_t simulationWork(size_t steps, const Scenario &scenario);

/// The steady-state cycles for one iteration of a wave. `observe` sees measured iterations only.
double simulate(std::span<const Step> steps, const Scenario &scenario, const Costs &costs,
                const Observer &observe = {});

/// The cycles in which a wave runs the steps once, on an idle machine.
double simulateOnce(std::span<const Step> steps, const Scenario &scenario, const Costs &costs);

} // namespace gcnweave
