// Which instructions are sure to access scratch, the private memory that spills go to.
#pragma once

#include "analysis/cfg.h"
#include "assembly/file.h"

namespace gcnweave {

/// By instruction: `scratch_*`, and `buffer_*` through the kernel's scratch descriptor.
std::vector<bool> findScratchAccesses(const Function &function, const Cfg &cfg);

} // namespace gcnweave
