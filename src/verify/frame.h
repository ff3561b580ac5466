// The part of the proof that is about everything but instructions.
#pragma once

#include "formats/assembly/file.h"

namespace gcnweave {

/// Compares directives, data, descriptors and metadata. Only register counts may differ.
std::vector<Diagnostic> compareFrames(const AsmFile &before, const AsmFile &after);

} // namespace gcnweave
