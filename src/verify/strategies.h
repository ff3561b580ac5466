// The ways in which a proof is tried, one after the other.
#pragma once

#include "verify/folding.h"
#include "verify/generalize.h"
#include "verify/stepper.h"

namespace gcnweave {

constexpr int DeepestTerm = 4000;

/// The choices that may each decide whether a proof is found. None decides whether it is sound.
struct Strategy {
  Likeness likeness = Likeness::Shape;
  /// The words of scratch that are locations. With none, its accesses are events like any other.
  int slots = 0;
  Pairing pairing = Pairing::Alike;
  Folding folding = {};
  int deepest = DeepestTerm;
  /// Whether the idle instructions of needless waterfalls are passed by.
  bool passesWaterfalls = true;
  /// Whether an inner loop starts from no state each time that the code round it is worked through.
  bool restartsInnerLoops = false;
  /// Whether a mask that a branch has decided becomes a constant.
  bool learnsFromBranches = false;

  /// It follows counters in a way that the other does not.
  bool keepsMoreThan(const Strategy &other) const;
  /// The same for the same choices, whatever the rewrite.
  std::string name() const;
};

/// The likeliest first.
std::vector<Strategy> strategiesFor(const Analyses &before, const Analyses &after);

} // namespace gcnweave
