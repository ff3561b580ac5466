// The blocks that a wave runs, short enough to simulate: of a loop's like trips only the first few
// are listed, and the last of those stands for all the others.
#pragma once

#include "analysis/paths/wave_run.h"

namespace gcnweave {

struct BlockVisit {
  int block;
  /// For how many runs it stands.
  double weight;
};

struct WavePath {
  std::vector<BlockVisit> visits;
  /// The instruction at which it starts, which may be within its first block.
  int entry = 0;
};

/// For the branches and the accesses of a rewritten function: the original's that each stands for.
using Origins = std::map<int, int>;

/// With `origins`, the decisions are those of the original, so both programs do the same work.
WavePath pathOf(const Analyses &analyses, std::span<const Decision> decisions,
                const Origins *origins = nullptr);

/// By block.
std::vector<double> countRuns(const Cfg &cfg, const WavePath &path);

/// The trips of a loop that take one way from its header round to it.
struct CommonTrip {
  /// Places in `visits`: one of the trips, and the start of each.
  size_t begin = 0, end = 0;
  std::vector<size_t> starts;
  double count = 0;
};

/// By a loop's header: the way that most of its trips take. Only for innermost loops.
std::map<int, CommonTrip> findCommonTrips(const Cfg &cfg, const WavePath &path);

} // namespace gcnweave
