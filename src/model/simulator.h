// An event simulation of one compute unit that runs a loop. docs/model.md describes it.
#pragma once

#include "model/scenario.h"
#include "model/steps.h"

#include <functional>

namespace gcnweave {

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
