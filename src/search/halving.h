// Successive halving: the best candidates are annealed in rounds, and the slower half drops out.
#pragma once

#include "search/evaluator.h"

namespace gcnweave {

void annealByHalving(const Problem &problem, const Budget &budget, Evaluator &evaluator);

} // namespace gcnweave
