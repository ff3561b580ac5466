// Anneals the likeliest schedules side by side, and gives more and more to those that lead.
#pragma once

#include "search/ranking.h"

namespace gcnweave {

/// Hands the results to the ranking. `budget` is in simulated instructions.
void race(const Problem &problem, Ranking &ranking, int64_t budget);

} // namespace gcnweave
