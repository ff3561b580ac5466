#include "search/problem.h"

#include "model/bound.h"
#include "support/log.h"

namespace gcnweave {
namespace {

/// For each level of effort.
constexpr std::array<int64_t, HighestEffort + 1> WorkByEffort = {
    0, 1'000'000, 4'000'000, 16'000'000, 64'000'000, 300'000'000};

/// Such a loop can gain only where the grid is small.
bool isAtBoundWithOthers(const Problem &problem) {
  constexpr double Tolerance = 1.02;
  const Costs &costs = problem.planner.context.costs;
  return problem.nominal.groups > 1 &&
         lowerBound(problem.original, problem.steering(), costs).cycles * Tolerance >=
             simulate(problem.original, problem.steering(), costs);
}

} // namespace

Scenario Problem::steering() const {
  // With one start, the search would find the schedule that is lucky in it.
  constexpr int Starts = 2;
  Scenario scenario = nominal;
  scenario.starts = Starts;
  // One SIMD stands for all four, unless workgroups compete for the matrix unit.
  scenario.folded = planner.context.loop.mfmas == 0 || leadsAlone() || nominal.groups == 1;
  return scenario;
}

void Problem::note(const Knobs &knobs, std::string_view outcome) const {
  if (isLogEnabled())
    logStep("{}: {}: {}", planner.context.name(), knobs.describe(), outcome);
}

int64_t Problem::passWork() const {
  constexpr int ForOneInstruction = 36;
  return std::ssize(original) * ForOneInstruction;
}

Budget::Budget(const Problem &problem, int effort) {
  constexpr int HalvingShares = 5, SmallHalvingShares = 2, SmallBudgetsInOne = 4;
  constexpr size_t FewFinalists = 4, FewestFinalists = 2;
  // A file has few MFMA loops, and they are where its time goes. It may have hundreds of others.
  bool isSmall = problem.planner.context.loop.mfmas == 0 && effort <= DefaultEffort;
  isBrief = isSmall && isAtBoundWithOthers(problem);
  forCandidates = WorkByEffort[effort] / (isSmall ? SmallBudgetsInOne : 1);
  forHalving = forCandidates * (isBrief ? 1 : isSmall ? SmallHalvingShares : HalvingShares);
  finalists = isBrief ? FewestFinalists : FewFinalists + (isSmall ? 0 : 2 * effort);
}

} // namespace gcnweave
