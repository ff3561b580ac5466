// Runs one wave's scalar work and branches on what is known of a launch, and guesses the rest.
#pragma once

#include "analysis/paths/branch_guesses.h"
#include "analysis/paths/launch_memory.h"
#include "analysis/paths/traffic.h"

namespace gcnweave {

/// One run of a conditional branch.
struct Decision {
  int branch;
  /// What it tests, which a rewrite keeps even if it turns the branch round.
  bool isZero;
  /// For how many runs it and the code behind it stand, since most trips of a loop are skipped.
  double weight = 1;

  bool operator==(const Decision &) const = default;
};

/// Where the runs of one access go.
struct Sweep {
  /// Of those that were seen.
  AddressRange range;
  uint64_t last = 0;
  /// From one trip to the next.
  int64_t stride = 0;
  /// How often its loop was entered.
  int starts = 0;
};

struct WaveRun {
  std::vector<Decision> decisions;
  /// Both by instruction, where the addresses are known.
  std::map<int, Traffic> traffic;
  std::map<int, Sweep> sweeps;
  /// By a loop's header.
  std::map<int, double> assumedTrips;
  /// Blocks whose branch was a guess, and not an exit test.
  std::set<int> guessedForks;
  /// A loop did not end where it seemed it would, or there were too many.
  bool wasCutShort = false;
};

/// What all waves of a launch share.
class WaveRunner {
public:
  WaveRunner(const Analyses &analyses, const Dispatch &dispatch, std::array<int, 3> threads);

  WaveRun run(std::optional<GridPlace> workgroup, int wave) const;
  int waves() const { return (threads[0] * threads[1] * threads[2] + WaveLanes - 1) / WaveLanes; }

  const Analyses &analyses;
  std::array<int, 3> threads;
  LaunchMemory memory;
  BranchGuesses guesses;
  std::vector<std::vector<int>> steering;
  bool followsSpills;
};

/// The instruction at which the hardware starts a wave.
int entryOf(const Analyses &analyses);

} // namespace gcnweave
