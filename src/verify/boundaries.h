// The part of the proof that is about the code which it does not run: what lies on either side of
// a function or of a call, and what no path from the entry reaches.
#pragma once

#include "verify/failure.h"
#include "verify/product.h"

namespace gcnweave {

/// AFTER runs nothing sooner after other code than BEFORE did, leaves no hazard open for other code
/// that BEFORE did not, and can be entered wherever BEFORE could.
std::vector<ProofFailure> checkBoundaries(const Analyses &before, const Analyses &after,
                                          const Departures &departures);

} // namespace gcnweave
