// The scalar loads that read memory which the ABI keeps constant during a launch.
#pragma once

#include "analysis/analyses.h"

namespace gcnweave {

/// By instruction: a load from the kernel's arguments or from its dispatch packet.
std::vector<bool> findConstantLoads(const Analyses &analyses);

} // namespace gcnweave
