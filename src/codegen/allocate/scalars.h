// Gives each scalar temporary its SGPRs, once the order of the loop is known.
#pragma once

#include "codegen/emit/code.h"

namespace gcnweave {

/// Returns false, and changes nothing, if the pool is too small for this order.
bool placeScalars(const LoweredBody &body, Code &code);

} // namespace gcnweave
