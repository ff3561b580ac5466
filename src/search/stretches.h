// Rewrites the code outside a kernel's hot loops. Nothing here is trusted: the caller proves it.
#pragma once

#include "search/loop_decisions.h"

namespace gcnweave {

/// Those that the model calls faster, in the order of the code. `loops` are as they were decided.
std::vector<WovenStretch> weaveStretches(const AsmFile &file, const FunctionContext &function,
                                         const RewriteOptions &options,
                                         std::span<const LoopDecision> loops);

} // namespace gcnweave
