// Writes a code object again, with other code for some of its routines.
#pragma once

#include "formats/binary/lower.h"
#include "formats/binary/ties.h"

namespace gcnweave {

/// By the index of the routine.
using NewCode = std::map<size_t, Lowered>;

/// Whether the routine has room for the code, so that nothing else need move.
bool fitsInPlace(const CodeObject &object, size_t routine, const Lowered &lowered);

/// By index, the new bytes of sections that hold no code. Only notes may change their size.
using NewSections = std::map<size_t, std::string>;

/// Throws InputError, with the check "debug-information" if that cannot be kept true.
std::string relink(const CodeObject &object, const Notes &notes, const Ties &ties,
                   const NewCode &newCode, const NewSections &newSections = {});

} // namespace gcnweave
