// What a call finds at the other end, where the file shows that.
#pragma once

#include "formats/assembly/file.h"

namespace gcnweave {

/// Gives each call its `calleeWaits`. A function whose last instruction is a call that may return
/// then `leavesItself`.
void readCallees(AsmFile &file);

} // namespace gcnweave
