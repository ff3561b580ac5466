// The shared-memory check on what only LLVM's and MLIR's own libraries can read.
#pragma once

#include "lint/lds_query.h"
#include "upstream/ir.h"

namespace gcnweave {

void checkIrLds(const Ir &ir, const Source &source, const LdsQuery &query, Findings &findings);
/// Throws InputError if the file is malformed.
Source printMlirBytecode(const Source &bytecode);

} // namespace gcnweave
