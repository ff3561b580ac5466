// Longer code can put a label out of a branch's reach. The branch then goes by way of another.
#pragma once

#include "formats/assembly/file.h"

namespace gcnweave {

/// One trampoline for each branch that falls short, where there is a place for it. A trampoline may put
/// other branches out of reach, or be out of reach itself.
std::vector<TextEdit> relaxBranches(const AsmFile &file, const Function &function);

} // namespace gcnweave
