// What a kernel's LLVM IR shows, and its assembly no longer does.
#pragma once

#include "support/source.h"

#include <set>

namespace gcnweave {

/// The kernels that synchronize through barriers alone, in a module as LLVM prints it. Throws
/// InputError if the file is something else.
std::set<std::string> findBarriersOnlyKernels(const Source &ir);

} // namespace gcnweave
