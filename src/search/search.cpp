#include "search/search.h"

#include "search/acceptance.h"
#include "search/candidates.h"
#include "search/halving.h"

namespace gcnweave {

SearchResult search(Planner &planner, Scenario nominal, Company company, int effort,
                    const std::function<int(RegisterCounts)> &groupsWith) {
  const LoopContext &context = planner.context;
  Problem problem{planner, nominal, groupsWith,
                  stepsAlong(context.code(), context.loop.path, context.costs, context.shapes),
                  company};
  Budget budget(problem, effort);
  Evaluator evaluator(problem, budget.finalists);
  proposeCandidates(problem, budget, evaluator);
  if (context.rule.passes.has(Pass::Interleave) && !evaluator.kept.empty())
    annealByHalving(problem, budget, evaluator);
  return acceptBest(problem, evaluator.kept);
}

} // namespace gcnweave
