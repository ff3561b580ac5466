// Whether a rewritten kernel is worth keeping: its launch must get faster in a likely case, and
// slower in none. What the user has said of the launch holds in every case.
#pragma once

#include "model/launch_model.h"

namespace gcnweave {

struct LaunchVerdict {
  /// The first likely case in which it wins.
  LaunchTime before, after;
  std::vector<std::string> assumed;
  /// Why it is not to be kept; empty if it is.
  std::string objection;
  /// That is a case in which it is slower.
  bool loses = false;
  /// By block of the original: whether a wave runs it in any case.
  std::vector<bool> isRun;
  /// By case, as far as it was judged.
  std::vector<double> microseconds = {};
};

/// What it finds of the original serves for each rewrite that it is asked about.
class LaunchCheck {
public:
  LaunchCheck(const LaunchModel &model, const Analyses &original)
      : model(model), original(original) {}

  const LaunchRun &usualRun() { return runFor({}); }
  /// With `rival`, it must also do better than the rewrite that got that verdict.
  LaunchVerdict judge(const Analyses &rewritten, const Origins &origins,
                      const LaunchVerdict *rival = nullptr);

private:
  const LaunchRun &runFor(LaunchCase launch);
  const KernelWork &workFor(LaunchCase launch);

  const LaunchModel &model;
  const Analyses &original;
  /// Both by the trips that are assumed.
  std::map<int, LaunchRun> runs;
  std::map<int, KernelWork> works;
  /// By case.
  std::vector<LaunchTime> times;
};

} // namespace gcnweave
