// Bank conflicts and coalescing, from the addresses of one wave. Only the model uses them.
#pragma once

#include "analysis/facts.h"
#include "isa/costs.h"

namespace gcnweave {

/// One for each place on the loop's path.
std::vector<AccessShape> accessShapes(const Facts &facts, const Loop &loop);

} // namespace gcnweave
