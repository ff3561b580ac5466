// Where workgroups share a compute unit, the folded model is off by up to 5%, and a long search
// finds the schedules that it overrates. A few starts of the full model are off by about 1%.
#include "search/second_look.h"

#include "support/parallel.h"

namespace gcnweave {
namespace {

constexpr int Starts = 6;
constexpr size_t Finalists = 3;
/// Sets of transforms whose fastest schedule is ranked too, though it is no finalist.
constexpr size_t MostKinds = 4;
/// So many are ranked side by side, however many threads there are.
constexpr size_t RankedAbreast = 2;

std::vector<Candidate> fieldOf(const Ranking &folded) {
  std::vector<Candidate> field;
  for (Scored &finalist : folded.finalists())
    field.push_back(std::move(finalist.candidate));
  std::vector<Assessment> kinds = folded.fastestOfEachKind();
  for (Assessment &fastest : kinds | std::views::take(MostKinds))
    field.push_back(std::move(fastest.candidate));
  return field;
}

} // namespace

bool needsSecondLook(const Problem &problem) {
  return problem.planner.context.loop.mfmas > 0 && problem.lead == 0 && problem.nominal.groups > 1;
}

Ranking secondLookAt(const Problem &problem, const Ranking &folded) {
  Scenario scenario = problem.nominal;
  scenario.starts = Starts;
  Ranking ranking(problem, Finalists, scenario);
  std::vector<Candidate> field = fieldOf(folded);
  for (size_t next = 0; next < field.size() && !ranking.isAtBound(); next += RankedAbreast) {
    std::vector<Assessment> results(std::min(RankedAbreast, field.size() - next));
    shareOut(results.size(), [&](size_t i) { results[i] = ranking.assess(field[next + i]); });
    for (const Assessment &result : results)
      ranking.record(result);
  }
  return ranking;
}

} // namespace gcnweave
