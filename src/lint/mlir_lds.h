// The shared-memory check on MLIR's text.
#pragma once

#include "lint/lds_query.h"

namespace gcnweave {

constexpr std::string_view MlirBytecodeMagic = "ML\xEFR";

/// Throws InputError if the file is malformed.
void checkMlirLds(const Source &source, const LdsQuery &query, Findings &findings);

} // namespace gcnweave
