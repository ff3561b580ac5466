// Starts from a few likely settings of the knobs, climbs by changing one or two at a time, and then
// anneals the best. It steers by the folded model and stops at the bound. The best few then face
// the full model in every case. Work is counted, never timed, and the random numbers are fixed, so
// the result depends on the input alone.
#include "search/search.h"

#include "search/choices.h"
#include "search/race.h"
#include "search/ration.h"
#include "search/second_look.h"
#include "search/verdict.h"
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
      {&Knobs::pacePercent, {75, 100, 110, 125, 150, 200, 300}},
      {&Knobs::ldsLatencyPercent, {0, 50, 100, 150, 200, 300, 450}},
      {&Knobs::memoryLatencyPercent, {0, 25, 50, 75, 100, 130, 200}},
      {&Knobs::ldsSpreadPercent, {0, 50, 100, 150, 200}},
      {&Knobs::memorySpreadPercent, {0, 50, 100, 150, 250, 500}},
      {&Knobs::window, {32, 64, 128, 256, 512, Unlimited}},
      {&Knobs::aluLookahead, {0, 4, 16, 64, Unlimited, Unlimited}},
      {&Knobs::reserve, {-16, -8, 0, 2, 4, 8, 16, 32}},
      {&Knobs::patience, {0, 16, 32, 64, 256, Unlimited}},
      {&Knobs::mfmaFirst, {0, 1}},
      {&Knobs::settledCycles, {64, 96, 128, 192, 320, Unlimited}}};
  return all;
}

class Search {
public:
  // NOLINTNEXTLINE(bugprone-random-generator-seed): the output must be repeatable.
  Search(const Problem &problem, int effort)
      : problem(problem), planner(problem.planner), context(planner.context),
        ration(rationFor(problem, effort)),
        ranking(problem, ration.finalists, quickly(problem.nominal)) {}

  SearchResult run() {
    optional = optionalTransforms(planner);
    seed();
    while (!ranking.kept.empty() && !atBound() && ranking.work < allowance() / 2) {
      std::vector<Knobs> settings(Abreast);
      std::ranges::generate(settings, [&] { return changed(parent()); });
      tryAll(settings);
    }
    if (!needsSecondLook(problem))
      return finish(ranking);
    Ranking inFullModel = secondLookAt(problem, ranking);
    return finish(inFullModel);
  }

private:
  SearchResult finish(Ranking &field) {
    if (context.rule.passes.has(Pass::Interleave) && !field.kept.empty())
      race(problem, field, ration.raceWork);
    return verdictOn(problem, field.finalists());
  }

  const Candidate &best() const { return ranking.best().candidate; }
  size_t pick(size_t count) { return random() % count; }
  bool atBound() const { return ranking.isAtBound() && ranking.work > ration.climbWork / 8; }
  bool hasMfmas() const { return context.loop.mfmas > 0; }
  /// An MFMA loop that is far from its bound, or has no winner yet, gets more, as long as that
  /// still gains.
  int64_t allowance() const {
    int64_t budget = ration.climbWork;
    if (!hasMfmas() || !(ranking.isFarFromBound() || ranking.best().loses))
      return budget;
    return std::min(budget * BudgetsWhenFar, ranking.lastGainAt + budget * 3 / 2);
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
    if (ranking.kept.empty())
      return;
    // Where registers are short, a frugal order may make room for one of the transforms.
    if (best().knobs.transforms < usual && hasMfmas() && !atBound())
      for (PassSet set : {lean, lean.with(Pass::Unspill).with(Pass::Coalesce),
                          lean.with(Pass::Unpack).with(Pass::Pack)})
        tryAll({{.transforms = set, .onDemand = 2}, {.transforms = set, .onDemand = 3}});
    tryShapes(std::max(best().knobs.transforms, renamed));
    if (hasMfmas()) {
      tryEach({{&Knobs::patience, 16}, {&Knobs::mfmaFirst, 0}});
      tryEach({{&Knobs::cutPercent, 20},
               {&Knobs::cutPercent, 40},
               {&Knobs::cutPercent, 60},
               {&Knobs::cutPercent, 80}});
      tryEach({{&Knobs::settledCycles, 128}, {&Knobs::ldsSpreadPercent, 50}});
    }
    for (size_t i = 0; i < optional.size() && !atBound(); i += 2)
      tryAll({toggled(best().knobs, optional[i]),
              toggled(best().knobs, optional[std::min(i + 1, optional.size() - 1)])});
  }

  void tryShapes(PassSet transforms) {
    const Knobs first = best().knobs;
    std::vector<Knobs> shapes = {{.lagPercent = 25},
                                 {.window = 64},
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
    if (ranking.boldest.first < ranking.best().score - FarAhead && pick(3) != 0)
      return ranking.boldest.second;
    return ranking.kept[pick(3) == 0 ? pick(std::min<size_t>(ranking.kept.size(), 4)) : 0]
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
    size_t tries = ranking.kept.empty() || best().knobs.transforms.empty() ? 3 : 2;
    for (Knobs knobs = trial.knobs; !trial.fits && trial.assessments.size() < tries;
         knobs.reserve += step) {
      std::optional<Candidate> candidate = planner.schedule(knobs);
      if (!candidate)
        return;
      trial.assessments.push_back(ranking.assess(std::move(*candidate)));
      trial.fits = !trial.assessments.back().outcome.lacksRegisters;
    }
  }

  /// Returns those whose registers do not fit.
  std::vector<Knobs> tryAll(const std::vector<Knobs> &settings) {
    if (ration.isBrief && ranking.work > ration.climbWork && !ranking.kept.empty())
      return {};
    std::vector<Trial> trials;
    for (Knobs knobs : settings) {
      // A search of repeats has to end too.
      ranking.work += std::ssize(problem.original);
      knobs.transforms = planner.prepare(knobs.transforms);
      if (tried.insert(knobs).second)
        trials.push_back({knobs});
    }
    shareOut(trials.size(), [&](size_t i) { run(trials[i]); });
    std::vector<Knobs> unfit;
    for (const Trial &trial : trials) {
      ranking.work += problem.passWork() * std::max<int64_t>(std::ssize(trial.assessments), 1);
      if (trial.assessments.empty())
        problem.note(trial.knobs, "needs more registers than there are");
      for (const Assessment &assessment : trial.assessments)
        ranking.record(assessment);
      if (!trial.fits)
        unfit.push_back(trial.knobs);
    }
    return unfit;
  }

  const Problem &problem;
  Planner &planner;
  const LoopContext &context;
  Ration ration;
  Ranking ranking;
  /// The transforms that the search switches on and off.
  std::vector<Pass> optional;
  std::mt19937 random;
  std::set<Knobs> tried;
};

} // namespace

SearchResult search(Planner &planner, Scenario nominal, int effort,
                    const std::function<int(RegisterCounts)> &groupsWith) {
  const LoopContext &context = planner.context;
  Problem problem{planner, nominal, groupsWith,
                  stepsAlong(context.code(), context.loop.path, context.costs, context.shapes),
                  context.rule.leadsWithOneWorkgroup && nominal.groups > 1 ? 1U : 0U};
  return Search(problem, effort).run();
}

} // namespace gcnweave
