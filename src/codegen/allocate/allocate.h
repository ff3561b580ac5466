// From virtual registers to physical ones.
#pragma once

#include "codegen/emit/code.h"

namespace gcnweave {

/// Gives each virtual register a physical one, and adds the copies that the loop's edges then need.
/// Returns false if the budget does not suffice.
bool allocate(const FunctionContext &function, RegisterCounts budget, const LoweredBody &body,
              Code &code);

} // namespace gcnweave
