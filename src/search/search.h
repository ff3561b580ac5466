// The problem:
//   choose      a set of transforms, a stage for each instruction, and an order
//   to minimize the modelled cycles of the steady state, in the rule's leading case
//   subject to  the dependences, the register budget, and no loss in any of the judge's cases.
// The list scheduler proposes candidates, successive halving anneals the best of them, and one
// evaluator scores and remembers them all. Either step stops at the loop's lower bound.
#pragma once

#include "search/problem.h"

namespace gcnweave {

struct SearchResult {
  std::optional<Candidate> best;
  /// Why there is none, or why it gains nothing in the nominal case.
  std::string reason;
  /// The case in which it gains most, and by what factor.
  std::string bestCase;
  double bestSpeedup = 1;
  Scenario bestScenario = {};
  double nominalSpeedup = 1;
  /// In the case that the rule judges first: the gain, and the time that is left over the bound.
  double leadSpeedup = 1, overBound = 1;
};

/// `groupsWith` says how many workgroups fit with that many registers.
SearchResult search(Planner &planner, Scenario nominal, Company company, int effort,
                    const std::function<int(RegisterCounts)> &groupsWith);

} // namespace gcnweave
