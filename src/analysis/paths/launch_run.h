// The work of a whole launch, from a few of its workgroups.
#pragma once

#include "analysis/paths/wave_path.h"

namespace gcnweave {

struct LaunchRun {
  /// Of the most typical workgroup: the different runs, and which of them each wave has.
  std::vector<WaveRun> runs;
  std::vector<size_t> runOfWave;
  /// The work of the mean workgroup and of the longest, over that of this one.
  double meanWork = 1, mostWork = 1;
  /// The distinct bytes that the launch reads at known addresses.
  double knownReads = 0;
  /// The bytes that one workgroup loads from the others.
  double unknownReadsOfOne = 0;

  bool hasAssumedTrips() const;
  /// Other arguments might send a wave another way.
  bool hasGuesses() const;
};

LaunchRun runLaunch(const Analyses &analyses, const Dispatch &dispatch, int workgroupSize);

/// Gives each loop of several paths the one that most of its trips take.
void followCommonPaths(const Analyses &analyses, const Dispatch &dispatch, std::span<Loop> loops);

/// By header: the most trips that a wave makes each time that it enters a loop. A loop is missing
/// if a guess ends it, or keeps all waves out of it.
std::map<int, double> findKnownTrips(const Analyses &analyses, const LaunchRun &launch);

/// The bytes that one run of a global access moves.
int bytesMovedBy(const Analyses &analyses, int index, const Traffic *seen);

} // namespace gcnweave
