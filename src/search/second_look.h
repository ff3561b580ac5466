// Ranks a search's best candidates again, in the full model.
#pragma once

#include "search/ranking.h"

namespace gcnweave {

/// Whether the folded model is too coarse to steer this search to its end.
bool needsSecondLook(const Problem &problem);

/// The result also scores all later candidates in the full model.
Ranking secondLookAt(const Problem &problem, const Ranking &folded);

} // namespace gcnweave
