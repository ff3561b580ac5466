// Which skips the proof takes as a choice between values, and not as places where the two programs
// must meet. Any selection is sound, and this one lets `enclose` move a skip.
#pragma once

#include "analysis/analyses.h"
#include "analysis/cfg/skips.h"

#include <map>
#include <set>

namespace gcnweave {

struct Folding {
  /// By the index of the branch. None of AFTER's has a wait.
  std::map<int, Skip> before, after;
  /// A branch of BEFORE, and one of AFTER round the same work with the same waits. Folded, BEFORE's
  /// wait would count as run and AFTER's could not. So where that one comes next, the two meet.
  std::set<std::pair<int, int>> meetings;
};

/// How many branches round idle work are in no hot loop.
int guardsOutsideLoops(const Analyses &analyses);

/// Empty if no hot loop of BEFORE has a skip to fold.
std::optional<Folding> foldingOf(const Analyses &before, const Analyses &after);

} // namespace gcnweave
