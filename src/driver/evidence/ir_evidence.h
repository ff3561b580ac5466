// What a kernel's LLVM IR shows, and its assembly no longer does.
#pragma once

#include "analysis/memory/assumptions.h"
#include "support/source.h"

#include <set>

namespace gcnweave {

/// Of a module as LLVM prints it. Throws InputError if the file is something else.
IrEvidence readIrEvidence(const Source &ir);

} // namespace gcnweave
