// The part of the proof that looks at AFTER by itself: no missing wait and no open hazard.
#pragma once

#include "analysis/analyses.h"
#include "verify/failure.h"

namespace gcnweave {

/// A fault is excused only if BEFORE has it too, with the same code on every path from its first
/// instruction to its second. Then it is no easier to hit than it was.
std::vector<ProofFailure> findNewFaults(const Analyses &before, const Analyses &after);

} // namespace gcnweave
