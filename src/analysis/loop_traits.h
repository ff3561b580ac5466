// How a loop is run, as far as the code around it shows.
#pragma once

#include "analysis/facts.h"

namespace gcnweave {

/// A ping-pong loop: some waves pass one barrier more before it, and the others one more after it,
/// so they run a cluster apart.
bool isStaggered(const Facts &facts, const Loop &loop);

/// How often its header runs, if constants settle that and it is at most `most`.
std::optional<int> tripCount(const Facts &facts, const Loop &loop, int most);

/// Its function calls the host, as `printf` does.
bool isCold(const Facts &facts, const Loop &loop);

} // namespace gcnweave
