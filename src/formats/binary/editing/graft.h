// Carries the edits of a disassembly over to the code object that it came from.
#pragma once

#include "formats/binary/relink.h"

namespace gcnweave {

/// `unedited` and `edited` are what the two texts assemble to, and `text` is the edited one. Only
/// what differs between them is taken over, so all that a text cannot spell stays. Throws
/// InputError.
std::string graft(const CodeObject &original, const Notes &notes, const Ties &ties,
                  const CodeObject &unedited, const CodeObject &edited, const AsmFile &text);

} // namespace gcnweave
