// The final check, with all the starts that a report's figure has.
#pragma once

#include "search/evaluator.h"
#include "search/search.h"

namespace gcnweave {

/// The best finalist that gains in some case and loses in none, or why there is none.
SearchResult acceptBest(const Problem &problem, std::span<const Scored> finalists);

} // namespace gcnweave
