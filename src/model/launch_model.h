// Times the launches of one file's kernels, with a stated assumption for what the user leaves open.
#pragma once

#include "model/launch_time.h"

namespace gcnweave {

/// One way to fill in what is open.
struct LaunchCase {
  int assumedTrips = ManyTrips;
  bool hasSmallGrid = false;
  int memoryLatencyPercent = 100;
  /// On a compute unit; 0 means as many as fit.
  int workgroups = 0;

  /// Such as "few trips and a small grid".
  std::string name() const;
};

class LaunchModel {
public:
  /// `waves` is per SIMD; 0 means the occupancy. Throws InputError.
  LaunchModel(const Settings &settings, const Target &target, const Costs &costs,
              const Launches &launches, int waves);

  LaunchRun run(const Analyses &kernel, LaunchCase assumed = {}) const;
  /// A rewrite gets the size of its original's launch.
  LaunchSize sizeOf(const Analyses &kernel, LaunchCase assumed = {}) const;
  /// With as many workgroups as fit.
  Scenario scenarioOf(const Analyses &kernel) const;
  LaunchTime time(const KernelWork &work, LaunchSize size, LaunchCase assumed = {}) const;
  /// In words, each with the option that would settle it.
  std::vector<std::string> assumptionsOf(const Analyses &kernel, const LaunchRun &run,
                                         LaunchCase assumed = {}) const;
  /// The options that this kernel has a use for, spelled as in `launchOptionsOf`.
  std::set<std::string> optionsUsedBy(const Function &kernel) const;

  Card card;
  const Costs &costs;
  const Launches &launches;
  int waves;
  /// For a report that shows the code outside loops.
  bool keepsFirstWave = false;

private:
  Footprint footprintOf(const Analyses &kernel) const;
};

/// Those that name something, each with the message for when nothing has that name.
std::map<std::string, std::string> launchOptionsOf(const Launches &launches);

} // namespace gcnweave
