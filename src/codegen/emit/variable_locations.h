// What a file's debug information says of where variables are, which a rewrite makes untrue.
#pragma once

#include "formats/assembly/file.h"

namespace gcnweave {

/// Marks the variables of these functions, given by index, as optimized out.
std::vector<TextEdit> forgetVariableLocations(const AsmFile &file,
                                              const std::set<size_t> &rewritten);

} // namespace gcnweave
