// The cycles that instructions must take, whatever memory and other waves do.
#pragma once

#include "analysis/timing/costs.h"
#include "ir/cfg.h"

namespace gcnweave {

/// From the start of one instruction to that of another, over all paths; at most `limit`.
int leastCyclesBetween(const Cfg &cfg, const Costs &costs, int from, int to, int limit);

} // namespace gcnweave
