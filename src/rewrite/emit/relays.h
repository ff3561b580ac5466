// Longer code can put a label out of a branch's reach. The branch then goes by way of another.
#pragma once

#include "assembly/file.h"

namespace gcnweave {

/// One relay for each branch that falls short, where there is a place for it. A relay may put
/// other branches out of reach, or be out of reach itself.
std::vector<TextEdit> relayFarBranches(const AsmFile &file, const Function &function);

} // namespace gcnweave
