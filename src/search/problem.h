// What one search is about, and how much work it is worth.
#pragma once

#include "codegen/planner.h"
#include "search/judge.h"

#include <functional>

namespace gcnweave {

constexpr int DefaultEffort = 2;
constexpr int HighestEffort = 5;

struct Problem {
  Planner &planner;
  Scenario nominal;
  /// How many workgroups fit with that many registers.
  std::function<int(RegisterCounts)> groupsWith;
  std::vector<Step> original;
  Company company;

  bool leadsAlone() const { return company == Company::Seldom; }
  /// The nominal case as the search sees it, with fewer starts.
  Scenario steering() const;
  void note(const Knobs &knobs, std::string_view outcome) const;
  /// Of scheduling the loop, of placing its registers, or of emitting it, in simulated
  /// instructions.
  int64_t passWork() const;
};

/// Work is counted in simulated instructions and never timed, so that the result depends on the
/// input alone.
struct Budget {
  Budget(const Problem &problem, int effort);

  int64_t forCandidates, forHalving;
  /// How many schedules may face the final check.
  size_t finalists;
  /// Even the first candidates are tried only until `forCandidates` is spent.
  bool isBrief = false;
};

} // namespace gcnweave
