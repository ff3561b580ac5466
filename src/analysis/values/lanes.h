// Where EXEC is known to hold every lane that the wave started with.
#pragma once

#include "analysis/cfg/dataflow.h"

namespace gcnweave {

/// One flag for each instruction, about the state before it. Only a kernel starts so. In
/// other code, and in a kernel that turns further lanes on, it is set where all 64 are surely on.
std::vector<bool> findFullExec(const Cfg &cfg, bool isKernel);

} // namespace gcnweave
