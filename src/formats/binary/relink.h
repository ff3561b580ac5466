// Writes a code object again, with other code for some of its routines.
#pragma once

#include "formats/binary/lower.h"
#include "formats/binary/ties.h"

namespace gcnweave {

/// By the index of the routine.
using NewCode = std::map<size_t, Lowered>;

/// Whether the routine has room for the code, so that nothing else need move.
bool fitsInPlace(const CodeObject &object, size_t routine, const Lowered &lowered);

/// Debug information is emptied if any code differs. Throws InputError.
std::string relink(const CodeObject &object, const Notes &notes, const Ties &ties,
                   const NewCode &newCode);

} // namespace gcnweave
