// All that a code object means apart from its routines' code and counts, in a form that does not
// depend on where anything lies. The proof compares two of these.
#pragma once

#include "formats/binary/notes.h"

namespace gcnweave {

/// Each entry is what a message calls a thing, and its value.
std::vector<std::pair<std::string, std::string>> frameOf(const CodeObject &object,
                                                         const Notes &notes);

} // namespace gcnweave
