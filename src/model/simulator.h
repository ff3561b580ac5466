// An event simulation of one compute unit that runs a loop. docs/model.md describes it.
#pragma once

#include "isa/costs.h"

#include <functional>

namespace gcnweave {

/// One instruction on the loop's path, as the model sees it.
struct Step {
  Cost cost;
  const Form *form;
  /// Cycles that the wave loses afterwards: a taken branch, or a fetch across a boundary.
  int penalty = 0;
};

/// `address` is in bytes from the start of the function.
Step makeStep(const Instruction &instruction, int address, bool taken, const Costs &costs);
std::vector<Step> stepsAlong(std::span<const Instruction> code, std::span<const int> path,
                             const Costs &costs);

struct Scenario {
  int groups = 1;
  int wavesPerGroup = SimdsPerCu;
  int memoryLatencyPercent = 100;
  int bankConflictWays = 1;
  /// Simulates one SIMD with a quarter of the shared units: quicker, and a little coarser.
  bool folded = false;

  int waves() const { return groups * wavesPerGroup; }
  int wavesPerSimd() const { return (waves() + SimdsPerCu - 1) / SimdsPerCu; }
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
};

/// About how many instructions `simulate` issues.
int64_t simulationWork(size_t steps, const Scenario &scenario);

/// The steady-state cycles for one iteration of a wave. `observe` sees measured iterations only.
double simulate(std::span<const Step> steps, const Scenario &scenario, const Costs &costs,
                const std::function<void(const Issue &)> &observe = {});

} // namespace gcnweave
