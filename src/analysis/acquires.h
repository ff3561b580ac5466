// Which loads may be an acquire. The text often does not show it, so the sign is what the program
// does with the value: a flag is compared.
#pragma once

#include "analysis/facts.h"

namespace gcnweave {

constexpr int WidestAtomicBytes = 8;

/// By instruction: a load that could be atomic, and whose value reaches a comparison, a select, a
/// branch or EXEC through integer operations.
std::vector<bool> findPossibleAcquires(const Facts &facts);

} // namespace gcnweave
