// Most candidates are behind the best, and placing registers is the dearest pass. So each is first
// timed with its virtual registers, which can only spare it some waits and nops.
#include "rewrite/search/ranking.h"

#include "support/log.h"

#include <cmath>

namespace gcnweave {
namespace {

/// What a third of the passes costs for one instruction, in simulated instructions.
constexpr int PassWork = 36;
constexpr int64_t FirstMilestone = 1'000'000;

/// A deeper pipeline has to earn its longer code, and so do evictions to scratch.
constexpr double CostOfAStage = 0.004;
/// Puts a schedule that loses somewhere behind all that do not.
constexpr double CostOfLosing = 3;
/// What the cases other than the leading one count for in a score, as a share of that one.
constexpr double WeightAtFullOccupancy = 0.08, WeightWithOneWorkgroup = 0.04;
/// In those cases, each part in a hundred by which a schedule is slower costs this many more.
constexpr double WeightOfLoss = 3, HarmlessLoss = 1.003;
constexpr double NotableGain = 0.004;
/// With one, the search would find the schedule that is lucky in it.
constexpr int QuickStarts = 2;

Scenario folded(Scenario scenario) {
  scenario.folded = true;
  scenario.starts = QuickStarts;
  return scenario;
}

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
  return hash;
}

} // namespace

void Problem::note(const Knobs &knobs, std::string_view outcome) const {
  if (isLogEnabled())
    logStep("{}: {}: {}", planner.context.name(), knobs.describe(), outcome);
}

Ranking::Ranking(const Problem &problem, size_t finalists)
    : problem(problem),
      quick(problem.original, folded(problem.nominal), problem.planner.context.costs),
      mostKept(finalists), nextMilestone(FirstMilestone) {}

void Ranking::chargePasses() { work += std::ssize(problem.original) * PassWork; }

bool Ranking::isFarFromBound() const { return overBound() > FarFromBound; }

double Ranking::ask(size_t index, std::span<const Step> steps, int groups) {
  work += simulationWork(steps.size(), quick.cases[index].scenario);
  return quick.ratio(index, steps, groups);
}

bool Ranking::isBehind(const Candidate &candidate, double leadRatio) const {
  // Only near the bound is a tie worth the other cases, which may still gain.
  if (kept.empty() || best().loses ||
      leadRatio < best().leadRatio * (isFarFromBound() ? 1 : Judge::Resolution))
    return false;
  problem.note(candidate.knobs, fmt::format("{:.3f} of the time, behind the best", leadRatio));
  return true;
}

bool Ranking::consider(Candidate candidate) {
  chargeGlance();
  auto [entry, isNew] = seen.try_emplace(hashOf(candidate), true);
  if (!isNew)
    return entry->second;
  if (!kept.empty() && !best().loses) {
    chargePasses();
    std::vector<Step> steps = problem.planner.steadyStateSteps(problem.planner.sketch(candidate));
    if (isBehind(candidate, ask(problem.lead, steps, problem.nominal.groups)))
      return true;
  }
  return entry->second = placeAndScore(std::move(candidate));
}

bool Ranking::placeAndScore(Candidate candidate) {
  chargePasses();
  std::optional<Code> code = problem.planner.realize(candidate, Extent::SteadyState);
  if (!code) {
    problem.note(candidate.knobs, "its registers cannot be placed");
    return false;
  }
  chargePasses();
  std::vector<Step> steps = problem.planner.steadyStateSteps(*code);
  int groups = problem.groupsWith(code->registers);
  double leadRatio = ask(problem.lead, steps, groups);
  leastBound = std::min(leastBound, quick.bestPossible(problem.lead, steps));
  if (isBehind(candidate, leadRatio))
    return true;
  Scored scored{std::move(candidate),
                CostOfAStage * (code->depth + (code->scratchBytes > 0 ? 1 : 0)), leadRatio, false};
  scoreAllCases(scored, steps, groups);
  keep(std::move(scored));
  return true;
}

void Ranking::scoreAllCases(Scored &scored, std::span<const Step> steps, int groups) {
  for (size_t index = 0; index < quick.cases.size(); ++index) {
    bool leads = index == problem.lead;
    double ratio = leads ? scored.leadRatio : ask(index, steps, groups);
    double weight = quick.cases[index].scenario.groups < problem.nominal.groups
                        ? WeightWithOneWorkgroup
                        : WeightAtFullOccupancy;
    scored.score +=
        leads ? std::log(ratio)
              : weight * std::log(ratio) + WeightOfLoss * std::max(0.0, ratio - HarmlessLoss);
    scored.loses = scored.loses || ratio > std::max(Judge::mostAllowed(index), HarmlessLoss);
  }
}

void Ranking::keep(Scored scored) {
  problem.note(scored.candidate.knobs,
               fmt::format("{:.3f} of the time{}", scored.leadRatio,
                           scored.loses ? ", but loses in another case" : ""));
  boldest = std::min(boldest, {scored.score, scored.candidate.knobs});
  scored.score += scored.loses ? CostOfLosing : 0;
  if (!kept.empty() && scored.score < best().score - NotableGain)
    lastGainAt = work;
  kept.insert(std::ranges::upper_bound(kept, scored.score, {}, &Scored::score), std::move(scored));
  if (kept.size() > mostKept)
    kept.pop_back();
  if (work > nextMilestone) {
    milestones.push_back(best());
    nextMilestone = 2 * work;
  }
}

std::vector<Scored> Ranking::finalists() const {
  std::vector<Scored> all = kept;
  for (const Scored &earlier : milestones)
    if (std::ranges::none_of(all, [&](const Scored &known) {
          return hashOf(known.candidate) == hashOf(earlier.candidate);
        }))
      all.push_back(earlier);
  return all;
}

} // namespace gcnweave
