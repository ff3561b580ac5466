// Allocates the VGPRs of a whole kernel again, with the order of its instructions as it is.
#pragma once

#include "region/context.h"

namespace gcnweave {

/// The kernel's instructions on no more than so many VGPRs. Empty if they do not fit.
std::optional<std::vector<Instruction>> compactRegisters(const FunctionContext &function,
                                                         int vgprs);

} // namespace gcnweave
