// How a loop is run, as far as the code around it shows.
#pragma once

#include "analysis/analyses.h"

namespace gcnweave {

/// A ping-pong loop: some waves pass one barrier more before it, and the others one more after it,
/// so they run a cluster apart.
bool isStaggered(const Analyses &analyses, const Loop &loop);

/// Its function calls the host, as `printf` does.
bool isCold(const Analyses &analyses, const Loop &loop);

} // namespace gcnweave
