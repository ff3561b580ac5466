// A loop's modelled time, and where it goes.
#pragma once

#include "model/bound.h"

namespace gcnweave {

struct StepProfile {
  /// The mean over the measured iterations.
  double stallCycles = 0;
  /// Likewise: all that the wave spends on it.
  double cycles = 0;
  Stall stall = Stall::None;
  /// The step that it most recently waited for, or -1.
  int waitedFor = -1;
  /// In one typical iteration, from its start.
  int reached = 0, started = 0, finished = 0;
};

struct Profile {
  double cycles = 0;
  Bound bound;
  /// The mean over time, for one wave.
  double bytesInFlight = 0;
  std::vector<StepProfile> steps;

  double mfmaUtilization() const { return bound.matrixCycles / cycles; }
};

Profile profileLoop(std::span<const Step> steps, const Scenario &scenario, const Costs &costs);

} // namespace gcnweave
