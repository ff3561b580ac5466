// Puts a search's finalists to the full model.
#pragma once

#include "search/ranking.h"
#include "search/search.h"

namespace gcnweave {

/// The best that gains in some case and loses in none.
SearchResult verdictOn(const Problem &problem, std::span<const Scored> finalists);

} // namespace gcnweave
