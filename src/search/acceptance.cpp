#include "search/acceptance.h"

#include "support/parallel.h"

#include <cmath>

namespace gcnweave {
namespace {

/// Enough to rank the finalists, where the leading case is at full occupancy and where it is not.
constexpr int StartsWithOthers = 8, StartsAlone = 4;

struct Finalist {
  const Scored *scored = nullptr;
  std::vector<Step> steps;
  int groups = 0;
  double ratio = 1;
};

/// Many starts take long, so fewer say who gets them first. These are new ones:
/// the search has by now found the schedules that its own starts overrate.
std::vector<Finalist> likeliestFirst(const Problem &problem, std::span<const Scored> finalists) {
  Scenario coarse = problem.nominal;
  coarse.starts = !problem.leadsAlone() ? StartsWithOthers : StartsAlone;
  Judge judge(problem.original, coarse, problem.planner.context.costs, problem.company);
  std::vector<Finalist> field(finalists.size());
  shareOut(finalists.size(), [&](size_t i) {
    if (std::optional<Code> code =
            problem.planner.generate(finalists[i].candidate, Extent::Whole)) {
      std::vector<Step> steps = problem.planner.steadyStateSteps(*code);
      int groups = problem.groupsWith(code->registers);
      double ratio = judge.ratio(judge.lead, steps, groups);
      field[i] = {&finalists[i], std::move(steps), groups, ratio};
    }
  });
  std::erase_if(field, [](const Finalist &finalist) { return !finalist.scored; });
  std::ranges::stable_sort(field, {}, [](const Finalist &f) {
    return f.scored->score + std::log(f.ratio / f.scored->leadRatio);
  });
  return field;
}

/// The ratio in each case, up to the first that is lost.
std::vector<double> ratiosOf(const Finalist &finalist, const Judge &judge) {
  std::vector<double> ratios;
  for (size_t index = 0; index < judge.cases.size(); ++index) {
    ratios.push_back(judge.ratio(index, finalist.steps, finalist.groups));
    if (ratios.back() > judge.cases[index].mostAllowed)
      break;
  }
  return ratios;
}

} // namespace

SearchResult acceptBest(const Problem &problem, std::span<const Scored> finalists) {
  Judge judge(problem.original, problem.nominal, problem.planner.context.costs, problem.company);
  double leastPossible = judge.bestPossible(judge.lead, problem.original);
  bool startsAtBound = leastPossible * ModelResolution >= 1;
  const std::string noGain = startsAtBound ? "it is at its bound already"
                                           : "no schedule that was found is faster in the model";
  std::string reason = noGain;
  for (const Finalist &finalist : likeliestFirst(problem, finalists)) {
    const Candidate &candidate = finalist.scored->candidate;
    std::vector<double> ratios = ratiosOf(finalist, judge);
    if (size_t last = ratios.size() - 1; ratios[last] > judge.cases[last].mostAllowed) {
      problem.note(candidate.knobs, "in the final check, loses with " + judge.cases[last].name);
      if (!startsAtBound && finalist.ratio * ModelResolution < 1)
        reason = "the faster schedules lose in the model with " + judge.cases[last].name;
      continue;
    }
    size_t bestCase = std::ranges::min_element(ratios) - ratios.begin();
    if (ratios[bestCase] * ModelResolution >= 1)
      continue;
    problem.note(candidate.knobs, "chosen");
    return {.best = candidate,
            .reason = ratios[0] * ModelResolution < 1 ? "" : noGain,
            .bestCase = judge.cases[bestCase].name,
            .bestSpeedup = 1 / ratios[bestCase],
            .bestScenario = judge.cases[bestCase].scenario,
            .nominalSpeedup = 1 / ratios[0],
            .leadSpeedup = 1 / ratios[judge.lead],
            .overBound = ratios[judge.lead] / judge.bestPossible(judge.lead, finalist.steps)};
  }
  return {.reason = reason, .overBound = 1 / leastPossible};
}

} // namespace gcnweave
