// The backward slice of a function's branches: all that must run to know where a wave goes.
#pragma once

#include "analysis/analyses.h"

namespace gcnweave {

/// By block: the instructions on which some branch depends.
std::vector<std::vector<int>> findSteering(const Analyses &analyses);

} // namespace gcnweave
