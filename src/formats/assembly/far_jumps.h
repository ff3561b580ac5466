// A jump that is too long for a branch adds a distance to its own address, and sets the PC to that.
#pragma once

#include "formats/assembly/file.h"

namespace gcnweave {

/// Makes each `s_setpc_b64` that ends such a sequence a branch, and marks the sequence.
void resolveFarJumps(Function &function);

} // namespace gcnweave
