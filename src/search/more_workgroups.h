// Fits one more workgroup on a compute unit, where a few VGPRs fewer would do that. Nothing here is
// trusted: the caller proves it, and asks whether the launch gains.
#pragma once

#include "codegen/emit/function_edits.h"
#include "search/loop_decisions.h"

namespace gcnweave {

std::optional<FunctionEdits> fitOneMoreWorkgroup(const AsmFile &file, const Analyses &analyses,
                                                 const RewriteOptions &options);

} // namespace gcnweave
