// What a simulation assumes of the compute unit and of memory.
#pragma once

#include "analysis/timing/occupancy.h"

namespace gcnweave {

/// Differences below this factor are within what the length of a simulation changes.
constexpr double ModelResolution = 1.01;

struct Scenario {
  int groups = 1;
  int wavesPerGroup = SimdsPerCu;
  int memoryLatencyPercent = 100;
  /// That is then of `Costs::busyLatency`.
  bool isCardBusy = false;
  /// Of the LDS accesses whose addresses are not known.
  int bankConflictWays = 1;
  /// Simulates one SIMD with a quarter of the shared units: quicker, and a little coarser.
  bool folded = false;
  /// The later half of each workgroup is one barrier behind.
  bool staggered = false;
  /// At most this many ways for the workgroups to start are averaged.
  int starts = 1;
  /// Each runs so many times as long, for queues that fill slowly.
  int patience = 1;

  int waves() const { return groups * wavesPerGroup; }
  int wavesPerSimd() const { return (waves() + SimdsPerCu - 1) / SimdsPerCu; }
  int simulatedWavesPerGroup() const {
    return folded ? (wavesPerGroup + SimdsPerCu - 1) / SimdsPerCu : wavesPerGroup;
  }
  int latency(const Costs &costs) const {
    return isCardBusy ? costs.busyLatency : costs.memoryLatency;
  }
  int ldsCycles(const Cost &cost) const {
    return cost.busy * (cost.conflictsUnknown ? bankConflictWays : 1);
  }
};

/// The scenario that reports show. `waves` is per SIMD; 0 means the occupancy.
Scenario nominalScenario(const Occupancy &occupancy, int waves, bool staggered = false);

} // namespace gcnweave
