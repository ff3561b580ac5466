// Decides how much search a loop is worth.
#pragma once

#include "search/ranking.h"

namespace gcnweave {

/// Work is in simulated instructions.
struct Ration {
  int64_t climbWork, raceWork;
  /// How many schedules face the full model.
  size_t finalists;
  /// Even the first settings are tried only until `climbWork` is spent.
  bool isBrief = false;
};

Ration rationFor(const Problem &problem, int effort);

} // namespace gcnweave
