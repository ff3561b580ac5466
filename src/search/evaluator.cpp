// Most candidates are behind the best, and placing registers is the dearest pass. So each is first
// timed with its virtual registers, which can only spare it some waits and nops.
#include "search/evaluator.h"

#include <cmath>
#include <fmt/format.h>

namespace gcnweave {
namespace {

/// A loop's time over its bound, from which a tie is not worth the other cases.
constexpr double FarFromBound = 1.08;

/// The same for the nominal case, from which the search goes on though the leading one is done.
constexpr double NotableStalls = 1.15;
/// What the leading case may then lose to a schedule that has none.
constexpr double LooseTie = 1.03;

/// A deeper pipeline has to earn its longer code, and so do evictions to scratch.
constexpr double CostOfAStage = 0.004;
/// Puts a schedule that loses somewhere behind all that do not.
constexpr double CostOfLosing = 3;
/// What the cases other than the leading one count for in a score, as a share of that one.
constexpr double WeightAtFullOccupancy = 0.08, WeightWithOneWorkgroup = 0.04;
/// In those cases, each part in a hundred by which a schedule is slower costs this many more.
constexpr double WeightOfLoss = 3, HarmlessLoss = 1.003;
constexpr double NotableGain = 0.004;

/// Of all that decides a candidate's code. A collision would only lose a candidate.
uint64_t hashOf(const Candidate &candidate) {
  constexpr uint64_t Mixer = 0x9e3779b97f4a7c15;
  uint64_t hash = 0;
  auto add = [&](uint64_t number) { hash = (hash + number + (hash >> 32)) * Mixer; };
  for (const PassInfo &info : allPasses())
    add(candidate.knobs.transforms.has(info.pass) ? 1 : 0);
  add(candidate.knobs.settledCycles);
  for (NodeId node : candidate.schedule.order) {
    add(indexOf(node));
    add(candidate.schedule.stage[node]);
  }
  for (NodeId node : candidate.schedule.split)
    add(indexOf(node));
  return hash;
}

std::string describe(const Assessment &assessment) {
  const Outcome &outcome = assessment.outcome;
  if (outcome.lacksRegisters)
    return "its registers cannot be placed";
  const char *remark = outcome.loses ? ", but loses in another case" : "";
  return fmt::format("{:.3f} of the time, and {:.3f} at its bound{}", outcome.leadRatio,
                     outcome.bound, assessment.score ? remark : ", behind the best");
}

} // namespace

double Outcome::promise() const {
  constexpr double ShareOfStallsLeft = 0.4;
  return bound + ShareOfStallsLeft * (leadRatio - bound);
}

Evaluator::Evaluator(const Problem &problem, size_t finalists)
    : problem(problem),
      judge(problem.original, problem.steering(), problem.planner.context.costs, problem.company),
      mostKept(finalists) {}

bool Evaluator::isFarFromBound() const { return overBound() > FarFromBound; }

bool Evaluator::isAtBound(double tolerance) const {
  return !kept.empty() && !best().loses && !best().stallsWithNearMemory && overBound() <= tolerance;
}

double Evaluator::ask(size_t index, std::span<const Step> steps, int groups,
                      Assessment &assessment) const {
  assessment.work += simulationWork(steps.size(), judge.cases[index].scenario);
  return judge.ratio(index, steps, groups);
}

bool Evaluator::isBehind(double leadRatio) const {
  if (kept.empty() || best().loses)
    return false;
  // Only near the bound is a tie worth the other cases, which may still gain.
  double tie = best().stallsWithNearMemory ? LooseTie : ModelResolution;
  return leadRatio >= best().leadRatio * (isFarFromBound() ? 1 : tie);
}

bool Evaluator::promisesMore(const Outcome &outcome) const {
  return !promising || outcome.promise() < promising->outcome.promise();
}

Assessment Evaluator::assess(Candidate candidate) const {
  Assessment assessment{std::move(candidate)};
  if (auto known = seen.find(hashOf(assessment.candidate)); known != seen.end()) {
    assessment.outcome = known->second;
    return assessment;
  }
  const Planner &planner = problem.planner;
  assessment.work = problem.passWork();
  std::vector<Step> steps = planner.steadyStateSteps(planner.sketch(assessment.candidate));
  assessment.outcome.leadRatio = ask(judge.lead, steps, problem.nominal.groups, assessment);
  assessment.outcome.bound = judge.bestPossible(judge.lead, steps);
  if (!isBehind(assessment.outcome.leadRatio) || promisesMore(assessment.outcome))
    placeAndScore(assessment);
  return assessment;
}

void Evaluator::placeAndScore(Assessment &assessment) const {
  assessment.work += 2 * problem.passWork();
  std::optional<Code> code = problem.planner.generate(assessment.candidate, Extent::SteadyState);
  assessment.outcome.lacksRegisters = !code;
  if (!code)
    return;
  std::vector<Step> steps = problem.planner.steadyStateSteps(*code);
  int groups = problem.groupsWith(code->registers);
  assessment.outcome.leadRatio = ask(judge.lead, steps, groups, assessment);
  assessment.isPlaced = true;
  assessment.outcome.bound = judge.bestPossible(judge.lead, steps);
  if (!isBehind(assessment.outcome.leadRatio))
    assessment.score = CostOfAStage * (code->depth + (code->scratchBytes > 0 ? 1 : 0)) +
                       scoreAllCases(steps, groups, assessment);
}

double Evaluator::scoreAllCases(std::span<const Step> steps, int groups,
                                Assessment &assessment) const {
  Outcome &outcome = assessment.outcome;
  double score = 0;
  for (size_t index = 0; index < judge.cases.size(); ++index) {
    bool leads = index == judge.lead;
    double ratio = leads ? outcome.leadRatio : ask(index, steps, groups, assessment);
    double weight = judge.cases[index].scenario.groups < problem.nominal.groups
                        ? WeightWithOneWorkgroup
                        : WeightAtFullOccupancy;
    double mostAllowed = judge.cases[index].mostAllowed;
    double loss = std::isinf(mostAllowed) ? 0 : std::max(0.0, ratio - HarmlessLoss);
    score += leads ? std::log(ratio) : weight * std::log(ratio) + WeightOfLoss * loss;
    if (index == 0 && !problem.leadsAlone())
      outcome.stallsWithNearMemory = ratio > judge.bestPossible(index, steps) * NotableStalls;
    outcome.loses = outcome.loses || ratio > std::max(mostAllowed, HarmlessLoss);
  }
  return score;
}

void Evaluator::record(const Assessment &assessment) {
  const auto &[candidate, outcome, score, isPlaced, itsWork] = assessment;
  work += itsWork;
  if (!seen.emplace(hashOf(candidate), outcome).second)
    return;
  problem.note(candidate.knobs, describe(assessment));
  if (isPlaced)
    leastBound = std::min(leastBound, outcome.bound);
  if (isPlaced && promisesMore(outcome))
    promising = assessment;
  Assessment &rival = fastest.try_emplace(candidate.knobs.transforms, assessment).first->second;
  if (outcome.leadRatio < rival.outcome.leadRatio)
    rival = assessment;
  if (score)
    keep({candidate, *score, outcome.leadRatio, outcome.loses, outcome.stallsWithNearMemory});
}

void Evaluator::keep(Scored scored) {
  scored.score += scored.loses ? CostOfLosing : 0;
  if (!kept.empty() && scored.score < best().score - NotableGain)
    lastGainAt = work;
  kept.insert(std::ranges::upper_bound(kept, scored.score, {}, &Scored::score), std::move(scored));
  if (kept.size() > mostKept)
    kept.pop_back();
}

std::vector<Assessment> Evaluator::fastestOfEachKind() const {
  std::vector<Assessment> all;
  std::ranges::copy(fastest | std::views::values, std::back_inserter(all));
  std::ranges::stable_sort(all, {}, [](const Assessment &a) { return a.outcome.promise(); });
  return all;
}

} // namespace gcnweave
