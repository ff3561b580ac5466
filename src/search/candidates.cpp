// Starts from a few likely settings of the knobs, and climbs by changing up to three at a time.
#include "search/candidates.h"

#include "search/choices.h"
#include "support/parallel.h"

#include <algorithm>
#include <random>

namespace gcnweave {
namespace {

constexpr int BudgetsWhenFar = 3;
/// So many settings are tried side by side, however many threads there are.
constexpr size_t Abreast = 4;

struct Dial {
  int Knobs::*knob;
  std::vector<int> values;
};

const std::vector<Dial> &dials() {
  static const std::vector<Dial> all = {
      {&Knobs::cutPercent, {10, 20, 30, 40, 50, 60, 70, 80, 90, 100, 100, 100}},
      {&Knobs::loadsAhead, {0, 1}},
      {&Knobs::indicesAhead, {0, 1}},
      {&Knobs::lagPercent, {0, 3, 6, 12, 18, 25, 37, 50, 62, 75, 100}},
      {&Knobs::lagPercent, {0, 6, 12, 25, 50}},
      {&Knobs::onDemand, {0, 0, 1, 2, 3}},
      {&Knobs::aluLookahead, {0, 4, 16, 64, Unlimited, Unlimited}},
      {&Knobs::reserve, {-16, -8, 0, 2, 4, 8, 16, 32}},
      {&Knobs::settledCycles, {64, 96, 128, 192, 320, Unlimited}}};
  return all;
}

class Climb {
public:
  // NOLINTNEXTLINE(bugprone-random-generator-seed): the output must be repeatable.
  Climb(const Problem &problem, const Budget &budget, Evaluator &evaluator)
      : problem(problem), planner(problem.planner), context(planner.context), budget(budget),
        evaluator(evaluator), optional(optionalTransforms(planner)) {}

  void run() {
    seed();
    while (!evaluator.kept.empty() && !atBound() && evaluator.work < allowance() / 2) {
      std::vector<Knobs> settings(Abreast);
      std::ranges::generate(settings, [&] { return changed(parent()); });
      tryAll(settings);
    }
  }

private:
  const Candidate &best() const { return evaluator.best().candidate; }
  size_t pick(size_t count) { return random() % count; }
  bool atBound() const {
    return evaluator.isAtBound() && evaluator.work > budget.forCandidates / 8;
  }
  bool hasMfmas() const { return context.loop.mfmas > 0; }
  /// An MFMA loop that is far from its bound, or has no winner yet, gets more, as long as that
  /// still gains.
  int64_t allowance() const {
    int64_t work = budget.forCandidates;
    if (!hasMfmas() || !(evaluator.isFarFromBound() || evaluator.best().loses))
      return work;
    return std::min(work * BudgetsWhenFar, evaluator.lastGainAt + work * 3 / 2);
  }

  Knobs toggled(Knobs knobs, Pass pass) {
    knobs.transforms = gcnweave::toggled(planner, knobs.transforms, pass);
    return knobs;
  }

  /// Tries the transforms that seldom hurt, and then a few shapes of pipeline. The best of those
  /// is tried with other values of the knobs that matter most, and with each transform switched.
  void seed() {
    PassSet renamed = planner.effectOf(harmlessTransforms());
    PassSet usual = planner.effectOf(context.rule.passes.without(Pass::Merge)
                                         .without(Pass::Unpack)
                                         .without(Pass::Pack)
                                         .without(Pass::Rematerialize)
                                         .without(Pass::Evict));
    PassSet lean = planner.effectOf(usual.without(Pass::Hoist).without(Pass::Unspill));
    tryAll({{.transforms = usual}, {.transforms = usual.with(Pass::Evict)}});
    std::vector<Knobs> settings;
    for (PassSet set : {usual.without(Pass::Rebank), lean, renamed, PassSet{}})
      settings.push_back({.transforms = set});
    for (int onDemand = 1; onDemand <= (hasMfmas() ? 3 : 1); ++onDemand)
      settings.push_back({.transforms = usual, .onDemand = onDemand});
    tryAll(std::exchange(settings, {}));
    if (evaluator.kept.empty())
      return;
    // Where registers are short, a frugal order may make room for one of the transforms.
    if (!best().knobs.transforms.includes(usual) && hasMfmas() && !atBound())
      for (PassSet set : {lean, lean.with(Pass::Unspill).with(Pass::Coalesce),
                          lean.with(Pass::Unpack).with(Pass::Pack)})
        tryAll({{.transforms = set, .onDemand = 2}, {.transforms = set, .onDemand = 3}});
    tryShapes(best().knobs.transforms.has(Pass::Rename) ? best().knobs.transforms : renamed);
    if (hasMfmas()) {
      tryCuts(best().knobs);
      tryCuts({.transforms = best().knobs.transforms, .reserve = best().knobs.reserve});
      tryEach({{&Knobs::settledCycles, 128}, {&Knobs::reserve, best().knobs.reserve * 2 / 3}});
    }
    for (size_t i = 0; i < optional.size() && !atBound(); i += 2)
      tryAll({toggled(best().knobs, optional[i]),
              toggled(best().knobs, optional[std::min(i + 1, optional.size() - 1)])});
  }

  void tryShapes(PassSet transforms) {
    const Knobs first = best().knobs;
    std::vector<Knobs> shapes = {{.lagPercent = 25},
                                 {.aluLookahead = hasMfmas() ? 16 : 0},
                                 {.lagPercent = 12, .reserve = 2},
                                 {.loadsAhead = 1, .reserve = 2},
                                 {.loadsAhead = 1, .lagPercent = 50, .reserve = 2},
                                 {.indicesAhead = 1},
                                 {.loadsAhead = 1, .indicesAhead = 1}};
    for (Knobs &shape : shapes)
      shape.transforms = transforms;
    std::vector<Knobs> unfit = tryAll(shapes);
    // What it took to fit the registers at all, it may take again.
    for (Knobs &shape : unfit) {
      shape.onDemand = first.onDemand;
      shape.reserve = first.reserve;
    }
    if (first.reserve > 0)
      tryAll(unfit);
  }

  void tryCuts(Knobs knobs) {
    std::vector<Knobs> settings;
    for (int percent : {20, 40, 60, 80})
      settings.emplace_back(knobs).cutPercent = percent;
    if (!atBound())
      tryAll(settings);
  }

  void tryEach(std::initializer_list<std::pair<int Knobs::*, int>> changes) {
    std::vector<Knobs> settings;
    for (auto [knob, value] : changes)
      settings.emplace_back(best().knobs).*knob = value;
    if (!atBound())
      tryAll(settings);
  }

  /// A schedule that is far ahead but loses somewhere is often one change from losing nowhere.
  Knobs parent() {
    constexpr double FarAhead = 0.05;
    if (evaluator.boldest.first < evaluator.best().score - FarAhead && pick(3) != 0)
      return evaluator.boldest.second;
    return evaluator.kept[pick(3) == 0 ? pick(std::min<size_t>(evaluator.kept.size(), 4)) : 0]
        .candidate.knobs;
  }

  Knobs changed(Knobs knobs) {
    for (size_t changes = 1 + pick(3); changes > 0; --changes) {
      if (size_t dial = pick(dials().size() + optional.size() / 2 + 1); dial < dials().size())
        knobs.*dials()[dial].knob = dials()[dial].values[pick(dials()[dial].values.size())];
      else if (!optional.empty())
        knobs = toggled(knobs, optional[pick(optional.size())]);
    }
    return knobs;
  }

  /// What came of one setting.
  struct Trial {
    Knobs knobs;
    std::vector<Assessment> assessments = {};
    bool fits = false;
  };

  /// The scheduler counts registers, and the allocator also has to fit their shapes. Where that
  /// fails, the scheduler tries again with fewer.
  void run(Trial &trial) const {
    constexpr int FewestHeldBack = 3, OneHeldBackIn = 20;
    int step = std::max(FewestHeldBack, context.budget.vgprs / OneHeldBackIn);
    // To be able to rename at all is worth one more try.
    size_t tries = evaluator.kept.empty() || best().knobs.transforms.empty() ? 3 : 2;
    for (Knobs knobs = trial.knobs; !trial.fits && trial.assessments.size() < tries;
         knobs.reserve += step) {
      std::optional<Candidate> candidate = planner.schedule(knobs);
      if (!candidate)
        return;
      trial.assessments.push_back(evaluator.assess(std::move(*candidate)));
      trial.fits = !trial.assessments.back().outcome.lacksRegisters;
    }
  }

  /// Returns those whose registers do not fit.
  std::vector<Knobs> tryAll(const std::vector<Knobs> &settings) {
    if (budget.isBrief && evaluator.work > budget.forCandidates && !evaluator.kept.empty())
      return {};
    std::vector<Trial> trials;
    for (Knobs knobs : settings) {
      // A search of repeats has to end too.
      evaluator.work += std::ssize(problem.original);
      knobs.transforms = planner.prepare(knobs.transforms);
      if (tried.insert(knobs).second)
        trials.push_back({knobs});
    }
    shareOut(trials.size(), [&](size_t i) { run(trials[i]); });
    std::vector<Knobs> unfit;
    for (const Trial &trial : trials) {
      evaluator.work += problem.passWork() * std::max<int64_t>(std::ssize(trial.assessments), 1);
      if (trial.assessments.empty())
        problem.note(trial.knobs, "needs more registers than there are");
      for (const Assessment &assessment : trial.assessments)
        evaluator.record(assessment);
      if (!trial.fits)
        unfit.push_back(trial.knobs);
    }
    return unfit;
  }

  const Problem &problem;
  Planner &planner;
  const LoopContext &context;
  const Budget &budget;
  Evaluator &evaluator;
  /// The transforms that the search switches on and off.
  std::vector<Pass> optional;
  std::mt19937 random;
  std::set<Knobs> tried;
};

} // namespace

void proposeCandidates(const Problem &problem, const Budget &budget, Evaluator &evaluator) {
  Climb(problem, budget, evaluator).run();
}

} // namespace gcnweave
