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
};

LaunchVerdict checkLaunch(const LaunchModel &model, const Analyses &before, const Analyses &after,
                          const Origins &origins);

} // namespace gcnweave
