// The proof for any two files, also those that hold parts.
#pragma once

#include "driver/binaries/parts.h"

namespace gcnweave {

/// Why AFTER may not replace BEFORE; nothing if it may. Both throw InputError.
std::vector<Diagnostic> verifyObjects(const OpenObject &before, const OpenObject &after,
                                      const Config &config);
std::vector<Diagnostic> verifyContents(const Contents &before, const Contents &after,
                                       const Config &config);

} // namespace gcnweave
