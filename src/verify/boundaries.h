// The part of the proof that is about the code on either side of a function, which it cannot see.
#pragma once

#include "analysis/facts.h"
#include "verify/failure.h"

namespace gcnweave {

/// AFTER does nothing sooner after the caller's accesses and hazards than BEFORE did, leaves no
/// longer hazard open for the code that follows, and can be entered wherever BEFORE could.
std::vector<ProofFailure> checkBoundaries(const Facts &before, const Facts &after);

} // namespace gcnweave
