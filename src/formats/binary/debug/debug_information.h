// Keeps a code object's debug and unwind information true when its code moves.
#pragma once

#include "formats/binary/debug/code_map.h"

namespace gcnweave {

/// The new bytes of those sections by their index, none of them compressed. Throws InputError with
/// the check "debug-information" if it cannot be done.
std::map<size_t, std::string> movedDebugInformation(const CodeObject &object, const CodeMap &map);

} // namespace gcnweave
