// The proof that two versions of a function compute the same.
#pragma once

#include "analysis/memory/memory_order.h"

namespace gcnweave {

/// The calls, returns and ends at which the two hand over to other code together: an instruction of
/// BEFORE, and one of AFTER. One past the last stands for running on.
using Departures = std::set<std::pair<int, int>>;

/// By name, the strategies that are weaker than the one that a rewrite needed. They would fail in
/// the same place on any further rewrite of that one.
using WeakStrategies = std::set<std::string>;

/// Throws ProofFailure unless, on every path, the same values reach every memory access, branch
/// and exit, and the order and the waits that the memory rules demand are kept. It leaves out the
/// strategies in `weak`, and adds to those if it succeeds.
Departures proveSameBehaviour(const Analyses &before, const Analyses &after,
                              const Assumptions &assumptions, WeakStrategies &weak);

} // namespace gcnweave
