// The innermost loops of a function, and the path through each that does the most work.
#pragma once

#include "analysis/cfg.h"

namespace gcnweave {

struct Loop {
  int header = 0;
  /// In reverse post-order, so the header is first.
  std::vector<int> blocks;
  /// How many loops enclose it.
  int depth = 0;
  /// The instructions of one iteration along the heaviest path.
  std::vector<int> path;
  int mfmas = 0;
  /// A guess at its share of the running time, for ranking.
  double heat = 0;

  bool contains(int block) const;
};

/// Natural loops with no loop inside, hottest first: those with MFMAs, by their matrix work, and
/// then the others, by their length.
std::vector<Loop> findLoops(const Cfg &cfg);

/// The loops that have MFMAs, and inside them only loops that have none, such as the retries of an
/// atomic. Their paths run through an inner loop at most once.
std::vector<Loop> findOuterMfmaLoops(const Cfg &cfg);

} // namespace gcnweave
