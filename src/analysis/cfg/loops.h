// The hot loops of a function, and the path through each that is timed and scheduled.
#pragma once

#include "analysis/cfg/dataflow.h"

namespace gcnweave {

struct Loop {
  int header = 0;
  /// How many loops enclose it.
  int depth = 0;
  bool innermost = true;
  /// With those of the loops inside it. In reverse post-order, so the header is first.
  std::vector<int> blocks;
  /// The instructions of one iteration along the common path. Where no wave is seen to go round, it
  /// is the heaviest, which runs through an inner loop at most once.
  std::vector<int> path;
  /// Those on the path, and those of other paths.
  int mfmas = 0, mfmasElsewhere = 0;
  /// A guess at its share of the running time, for ranking.
  double hotness = 0;

  bool contains(int block) const;
  /// Makes the path run through these blocks.
  void follow(const Cfg &cfg, std::span<const int> way);
};

/// The loops where time goes: the innermost ones, and those that have MFMAs of their own and inside
/// them only loops that have none, such as the retries of an atomic. Hottest first: those with
/// MFMAs, by their matrix work, and then the others, by their length.
std::vector<Loop> findHotLoops(const Cfg &cfg);

} // namespace gcnweave
