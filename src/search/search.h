// Looks for the schedule that the model likes best.
#pragma once

#include "codegen/planner.h"
#include "search/judge.h"

#include <functional>

namespace gcnweave {

constexpr int DefaultEffort = 2;
constexpr int HighestEffort = 5;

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
SearchResult search(Planner &planner, Scenario nominal, int effort,
                    const std::function<int(RegisterCounts)> &groupsWith);

} // namespace gcnweave
