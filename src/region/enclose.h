// The `enclose` pass. Either way past a skip may be the common one. As an exit, its branch would
// send each iteration that takes it through the original's code. Enclosed, the branch and its work
// move as one node, and both ways stay in the new loop.
#pragma once

#include "region/guards.h"

namespace gcnweave {

/// Each runs from the branch to the last place that it skips.
std::vector<Guard> encloseSkips(const Analyses &analyses, const Liveness &liveness,
                                const Loop &loop);

} // namespace gcnweave
