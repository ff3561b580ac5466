// Proves that one assembly file may replace another. docs/proof.md says what that covers.
#pragma once

#include "verify/product.h"

namespace gcnweave {

/// Each returns the reasons why the proof fails; none if it holds.
std::vector<Diagnostic> verifyFunction(const AsmFile &before, const AsmFile &after, size_t index,
                                       const Assumptions &assumptions, WeakStrategies &weak);
std::vector<Diagnostic> verifyFiles(const AsmFile &before, const AsmFile &after,
                                    const Assumptions &assumptions, int jobs);

} // namespace gcnweave
