// An event simulation of one compute unit. docs/model.md describes it.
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

/// A wave of the first workgroup issues a step.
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
  int wave = 0;
};
using Observer = std::function<void(const Issue &)>;

/// What one wave runs, over and over. After an `s_endpgm` it waits for the rest of its workgroup,
/// and they start again as the next one.
struct WaveProgram {
  std::span<const Step> steps;
  /// It has a barrier to pass before its first step.
  bool isBehind = false;
};

struct Experiment {
  /// The waves of a workgroup take these in turn.
  std::span<const WaveProgram> programs;
  Scenario scenario;
  /// In iterations.
  int warmUp = 0, measured = 1;
  /// Each number spreads the workgroups over `period` in another way. With 0 they start together.
  int start = 0;
  double period = 0;
  /// It sees the measured iterations of so many waves.
  Observer observe = {};
  int observedWaves = 1;
};

/// The mean cycles of a measured iteration.
double runRepeatedly(const Experiment &experiment, const Costs &costs);
/// The cycles until so many workgroups have ended. Each program must end in `s_endpgm`.
double runWorkgroups(const Experiment &experiment, const Costs &costs, int workgroups);

} // namespace gcnweave
