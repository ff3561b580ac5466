// State of a wave that instructions change or obey, and that the table of opcodes does not list:
// exception flags and traps, VSKIP, the counters as numbers, the size of the allocation.
#pragma once

#include "formats/assembly/file.h"

namespace gcnweave {

/// Sets `whyFixed` of each function that uses such state, or that may share a wave with one.
void fixWhatUsesUnmodelledState(std::span<Function> functions);

} // namespace gcnweave
