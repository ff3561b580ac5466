// A loop's modelled time, and where it goes.
#pragma once

#include "model/kernel_time.h"

namespace gcnweave {

struct StepProfile {
  /// The mean over the measured iterations.
  double stallCycles = 0;
  /// Likewise: all that the wave spends on it.
  double cycles = 0;
  Stall stall = Stall::None;
  /// The step that it loses most time waiting for, or -1, and how many iterations earlier that is.
  int waitedFor = -1, waitedAcross = 0;
  /// In one typical iteration, from its start.
  int reached = 0, started = 0, finished = 0;
};

/// An access and the wait for it, between which the wave's other work makes no difference.
struct ChainLink {
  int access, wait;
  int cycles;
};

struct Profile {
  double cycles = 0;
  Bound bound;
  /// The mean over time, for one wave.
  double bytesInFlight = 0;
  std::vector<StepProfile> steps;
  /// Where one wave's time goes, the largest first. It adds up to `cycles`.
  std::vector<std::pair<std::string_view, double>> byCause;
  /// What sets the time, in the order of the loop. Empty if a unit does.
  std::vector<ChainLink> chain;

  bool isAtBound() const;
  double mfmaUtilization() const { return bound.matrixCycles / cycles; }
};

Profile profileLoop(std::span<const Step> steps, const Scenario &scenario, const Costs &costs);
/// Of some of a wave's steps, in order, with the time of the others cut out. It has no bound.
Profile profileOnce(std::span<const TimedInstruction> wave, std::span<const int> chosen);

} // namespace gcnweave
