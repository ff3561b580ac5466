// Which instructions are sure to access scratch, the private memory that spills go to.
#pragma once

#include "analysis/cfg/dataflow.h"
#include "formats/assembly/file.h"

namespace gcnweave {

/// By instruction: `scratch_*` and `buffer_*` whose base is the wave's own part of scratch. None
/// is, in a kernel that lets that base out, since any other access might then reach it.
std::vector<bool> findScratchAccesses(const Function &function, const Target &target,
                                      const Cfg &cfg);

} // namespace gcnweave
