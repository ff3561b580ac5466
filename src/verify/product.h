// The proof that two versions of a function compute the same.
#pragma once

#include "analysis/memory_order.h"

namespace gcnweave {

/// Throws ProofFailure unless, on every path, the same values reach every memory access, branch
/// and exit, and the order and the waits that the memory rules demand are kept.
void proveSameBehaviour(const Facts &before, const Facts &after, Assumptions assumptions);

} // namespace gcnweave
