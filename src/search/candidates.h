// Schedules that the list scheduler makes, each for one setting of its knobs and transforms.
#pragma once

#include "search/evaluator.h"

namespace gcnweave {

void proposeCandidates(const Problem &problem, const Budget &budget, Evaluator &evaluator);

} // namespace gcnweave
