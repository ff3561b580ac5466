// A file has few MFMA loops, and they are where its time goes. It may have hundreds of others, most
// of which other workgroups keep at their bound already.
#include "search/ration.h"

#include "search/search.h"

namespace gcnweave {
namespace {

/// For each level of effort.
constexpr std::array<int64_t, HighestEffort + 1> Budgets = {0,          1'000'000,  4'000'000,
                                                            16'000'000, 64'000'000, 300'000'000};
constexpr int BudgetsForRace = 5;
/// Without MFMAs, and up to the default effort.
constexpr int SmallBudgetsInOne = 4, SmallBudgetsForRace = 2;
constexpr size_t FewFinalists = 4, FewestFinalists = 2;
constexpr double BoundTolerance = 1.02;

/// Such a loop can gain only where the grid is small.
bool isAtBoundWithOthers(const Problem &problem) {
  if (problem.nominal.groups == 1)
    return false;
  Judge judge(problem.original, quickly(problem.nominal), problem.planner.context.costs);
  return judge.bestPossible(0, problem.original) * BoundTolerance >= 1;
}

} // namespace

Ration rationFor(const Problem &problem, int effort) {
  int64_t budget = Budgets[effort];
  if (problem.planner.context.loop.mfmas > 0 || effort > DefaultEffort)
    return {.climbWork = budget,
            .raceWork = budget * BudgetsForRace,
            .finalists = FewFinalists + 2 * static_cast<size_t>(effort)};
  budget /= SmallBudgetsInOne;
  if (isAtBoundWithOthers(problem))
    return {.climbWork = budget, .raceWork = budget, .finalists = FewestFinalists, .isBrief = true};
  return {.climbWork = budget, .raceWork = budget * SmallBudgetsForRace, .finalists = FewFinalists};
}

} // namespace gcnweave
