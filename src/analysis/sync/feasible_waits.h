// Whether a missing wait lies on a path that can run, as far as small counters tell.
#pragma once

#include "analysis/sync/counters.h"

namespace gcnweave {

enum class Exposure : uint8_t {
  /// Every path on which it is pending needs a counter to have two values at once.
  None,
  /// So many later accesses have issued that the counter cannot hold them all.
  BehindFullCounter,
  /// It is pending by the counters, but far older than its latency. Only lint tells this apart.
  LongAgo,
  Pending
};

/// For each instruction, how the load may stand when that is reached.
std::vector<Exposure> exposuresTo(const Cfg &cfg, int load);

} // namespace gcnweave
