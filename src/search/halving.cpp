// How fast a schedule is before annealing says little of where it will end. So several start, each
// with its own transforms, and after each round the slower half drops out. The last two both go on
// from the leader, for as long as that gains. What a transform is worth shows best in a good order,
// so in a second bracket the winner meets its own order with each transform switched.
#include "search/halving.h"

#include "search/choices.h"
#include "support/parallel.h"

namespace gcnweave {
namespace {

constexpr int Whole = 100;
constexpr size_t FirstRunners = 4, FewestRunners = 2;
constexpr int FirstBracketPercent = 35;
/// More than a round has runners.
constexpr size_t SeedsInARound = 32;
/// Nodes timed in one round, for each node of the loop. It doubles from round to round.
constexpr int FirstWorkPerNode = 600, MostWorkPerNode = 4800;
/// The share of the registers that is kept back at first, and again after each failure to place
/// them.
constexpr int OneReservedIn = 36;
constexpr int SettledCycles = 160;
/// The timeline knows no other workgroup's traffic.
constexpr int MemoryLatencyPercent = 110;
/// For one that has lost in another case.
constexpr int SlowMemoryPercent = 200, SlowLdsPercent = 150;
/// What another workgroup does to the VALU if it is in another phase, and if that is its softmax.
constexpr int SharedValuPercent = 150, CrowdedValuPercent = 200;
/// Each failure in a row to place a runner's registers makes it count as this much slower.
constexpr double CostOfFailure = 0.01;
/// Beside a runner's time, which later rounds bring closer to its bound.
constexpr double WeightOfBound = 0.5;
constexpr int MostIdleRounds = 2;
/// In a row. The annealer only counts registers, and in some loops their shapes never fit.
constexpr int MostPlacementFailures = 10;
/// Annealing is too coarse for what is left from here.
constexpr double CloseToBound = 1.015;

constexpr double NotYetTimed = std::numeric_limits<double>::infinity();

struct Runner {
  Candidate candidate;
  double leadRatio;
  int reserve;
  int failures = 0;
  bool hasLost = false;
  double bound = 0;

  double handicapped() const { return leadRatio * (1 + failures * CostOfFailure); }
  double promise() const { return handicapped() + WeightOfBound * bound; }
};

class Halving {
public:
  Halving(const Problem &problem, Evaluator &evaluator)
      : problem(problem), evaluator(evaluator),
        reserveStep(problem.planner.context.budget.vgprs / OneReservedIn + 1) {
    for (Assessment &start : evaluator.fastestOfEachKind())
      if (runners.size() < FirstRunners) {
        start.candidate.knobs.settledCycles = SettledCycles;
        runners.push_back({std::move(start.candidate), start.outcome.leadRatio, reserveStep,
                           start.outcome.lacksRegisters ? 1 : 0, start.outcome.loses,
                           start.outcome.bound});
      }
  }

  void run(int64_t budget) {
    int64_t end = evaluator.work + budget;
    int64_t firstBracket = budget * FirstBracketPercent / Whole;
    // A small budget goes to one bracket, if it lasts for two rounds.
    bool hasOneBracket = affordableRunners(firstBracket) < FewestRunners &&
                         affordableRunners(budget / 2) >= FewestRunners;
    runBracket(hasOneBracket ? budget : firstBracket);
    if (round == 0 || isOver() || evaluator.work >= end)
      return;
    runners = withChallengers(winner());
    runBracket(end - evaluator.work);
  }

private:
  bool isOver() const {
    return evaluator.isAtBound(CloseToBound) || placementFailures >= MostPlacementFailures;
  }

  size_t affordableRunners(int64_t budget) const {
    return static_cast<size_t>(budget / (std::ssize(problem.original) * FirstWorkPerNode));
  }

  /// The best so far, with what the runner of its kind has learned.
  Runner winner() const {
    const Scored &best = evaluator.best();
    Runner winner{best.candidate, best.leadRatio, reserveStep, 0, best.loses};
    winner.candidate.knobs.settledCycles = SettledCycles;
    for (const Runner &runner : runners)
      if (runner.candidate.knobs.transforms == best.candidate.knobs.transforms) {
        winner.reserve = runner.reserve;
        winner.hasLost = runner.hasLost;
      }
    return winner;
  }

  std::vector<Runner> withChallengers(const Runner &winner) const {
    Planner &planner = problem.planner;
    PassSet transforms = winner.candidate.knobs.transforms;
    std::vector<Runner> field = {winner};
    std::set<PassSet> kinds = {transforms};
    for (Pass pass : optionalTransforms(planner)) {
      PassSet kind = planner.prepare(toggled(planner, transforms, pass));
      if (kinds.insert(kind).second)
        field.push_back({planner.transplanted(winner.candidate, kind), NotYetTimed, winner.reserve,
                         0, winner.hasLost});
    }
    field.resize(std::max(field.size(), FewestRunners), winner);
    return field;
  }

  void runBracket(int64_t budget) {
    size_t affordable = affordableRunners(budget);
    if (affordable < FewestRunners)
      return;
    if (runners.size() > affordable)
      runners.resize(affordable);
    int64_t end = evaluator.work + budget;
    int workPerNode = FirstWorkPerNode;
    for (int idle = 0; idle < MostIdleRounds && evaluator.work < end && !isOver(); ++round) {
      int64_t lastGainAt = evaluator.lastGainAt;
      runRound(workPerNode);
      // While some are still to drop out, the room that each has left counts too.
      std::ranges::stable_sort(
          runners, {}, runners.size() > FewestRunners ? &Runner::promise : &Runner::handicapped);
      // One that would lead if its registers could be placed is worth waiting for.
      bool promises = runners.front().handicapped() * ModelResolution < evaluator.best().leadRatio;
      idle = promises || evaluator.lastGainAt > lastGainAt ? 0 : idle + 1;
      if (runners.size() > FewestRunners)
        runners.resize(std::max(runners.size() / 2, FewestRunners));
      else if (!promises)
        runners.assign(FewestRunners, Runner(runners.front()));
      workPerNode = std::min(2 * workPerNode, MostWorkPerNode);
    }
  }

  /// Workgroups that share a SIMD may run in step or take turns, and get in each other's way more
  /// or less. Runners go through all four.
  Timeline::Conditions conditionsFor(size_t index) const {
    Scenario alone = problem.nominal;
    alone.groups = 1;
    bool isShared =
        !problem.leadsAlone() && problem.nominal.groups > 1 && problem.nominal.wavesPerSimd() > 1;
    // The last two runners cover all four in two rounds.
    size_t turn = index + round * (runners.size() > FewestRunners ? 1 : FewestRunners);
    bool takesTurns = isShared && turn % 2 == 1;
    bool isCrowded = isShared && turn / 2 % 2 == 1;
    int sharedValuPercent = isCrowded ? CrowdedValuPercent : SharedValuPercent;
    int waves = (isShared && !takesTurns ? problem.nominal : alone).wavesPerSimd();
    bool hasLost = runners[index].hasLost;
    return {.waves = waves,
            .valuPercent = takesTurns ? sharedValuPercent : Whole,
            .ldsLatencyPercent = hasLost || (isCrowded && !takesTurns) ? SlowLdsPercent : Whole,
            .memoryLatencyPercent = hasLost ? SlowMemoryPercent : MemoryLatencyPercent,
            .settledCycles = SettledCycles};
  }

  void runRound(int workPerNode) {
    std::vector<Assessment> results(runners.size());
    shareOut(runners.size(), [&](size_t i) {
      const Runner &runner = runners[i];
      Annealing annealing{.conditions = conditionsFor(i),
                          .work = std::ssize(runner.candidate.schedule.order) * workPerNode,
                          .reserve = runner.reserve,
                          .seed = static_cast<uint32_t>(round * SeedsInARound + i + 1)};
      results[i] = evaluator.assess(problem.planner.annealed(runner.candidate, annealing));
      results[i].work += annealing.work;
    });
    for (size_t i = 0; i < runners.size(); ++i) {
      problem.note(results[i].candidate.knobs, "annealed");
      evaluator.record(results[i]);
      placementFailures = results[i].outcome.lacksRegisters ? placementFailures + 1 : 0;
      update(runners[i], std::move(results[i]));
    }
  }

  void update(Runner &runner, Assessment result) const {
    const Outcome &outcome = result.outcome;
    runner.hasLost = runner.hasLost || outcome.loses;
    runner.reserve += outcome.lacksRegisters ? reserveStep : 0;
    if (runner.failures > 0 || outcome.leadRatio < runner.leadRatio) {
      runner.candidate = std::move(result.candidate);
      runner.leadRatio = outcome.leadRatio;
      runner.bound = outcome.bound;
      runner.failures = outcome.lacksRegisters ? runner.failures + 1 : 0;
    }
  }

  const Problem &problem;
  Evaluator &evaluator;
  int reserveStep;
  std::vector<Runner> runners;
  size_t round = 0;
  int placementFailures = 0;
};

} // namespace

void annealByHalving(const Problem &problem, const Budget &budget, Evaluator &evaluator) {
  Halving(problem, evaluator).run(budget.forHalving);
}

} // namespace gcnweave
