// Where EXEC is known to hold every lane that the wave started with.
#pragma once

#include "analysis/cfg.h"

namespace gcnweave {

/// One flag for each instruction, about the state before it. A device function has none set,
/// since its caller's mask is unknown.
std::vector<bool> findFullExec(const Cfg &cfg, bool isEntry);

} // namespace gcnweave
