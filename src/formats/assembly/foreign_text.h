// Files that are taken for GPU assembly by mistake.
#pragma once

#include "support/source.h"

namespace gcnweave {

/// Throws InputError, with what the file is and what to do next, if it is of another known kind.
void rejectForeignText(const Source &source);

} // namespace gcnweave
