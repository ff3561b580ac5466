// Tries the transforms that seldom hurt, and then a few shapes of pipeline. The best of those is
// tried with other cuts, and with each transform switched. Annealing does the rest.
#include "search/candidates.h"

#include "search/choices.h"
#include "support/parallel.h"

#include <algorithm>

namespace gcnweave {
namespace {

constexpr int SoonSettled = 128;

class Proposals {
public:
  Proposals(const Problem &problem, const Budget &budget, Evaluator &evaluator)
      : problem(problem), planner(problem.planner), context(planner.context), budget(budget),
        evaluator(evaluator) {}

  void run() {
    PassSet lean = tryUsualTransforms();
    if (evaluator.kept.empty())
      return;
    // Where registers are short, a frugal order may make room for one of the transforms.
    if (!best().knobs.transforms.includes(usualTransforms()) && hasMfmas() && !atBound())
      for (PassSet set : {lean, lean.with(Pass::Unspill).with(Pass::Coalesce),
                          lean.with(Pass::Unpack).with(Pass::Pack)})
        tryAll({{.transforms = set, .onDemand = OnDemand::AluAndReads},
                {.transforms = set, .onDemand = OnDemand::Tiles}});
    tryShapes(best().knobs.transforms.has(Pass::Rename) ? best().knobs.transforms
                                                        : harmlessTransforms());
    if (hasMfmas()) {
      tryCuts(best().knobs);
      tryCuts({.transforms = best().knobs.transforms, .reserve = best().knobs.reserve});
      tryEach(
          {{&Knobs::settledCycles, SoonSettled}, {&Knobs::reserve, best().knobs.reserve * 2 / 3}});
    }
    // Two at a time, however many threads there are.
    std::vector<Pass> optional = optionalTransforms(planner);
    for (size_t i = 0; i < optional.size() && !atBound(); i += 2)
      tryAll({toggled(best().knobs, optional[i]),
              toggled(best().knobs, optional[std::min(i + 1, optional.size() - 1)])});
  }

private:
  const Candidate &best() const { return evaluator.mostPromising().candidate; }
  bool atBound() const {
    return evaluator.isAtBound() && evaluator.work > budget.forCandidates / 8;
  }
  bool hasMfmas() const { return context.loop.mfmas > 0; }

  Knobs toggled(Knobs knobs, Pass pass) {
    knobs.transforms = gcnweave::toggled(planner, knobs.transforms, pass);
    return knobs;
  }

  PassSet usualTransforms() {
    PassSet usual = context.rule.passes;
    for (Pass rare : {Pass::Fuse, Pass::Halves, Pass::Regroup, Pass::UnspillSome, Pass::Merge,
                      Pass::Unpack, Pass::Pack, Pass::Rematerialize, Pass::Evict})
      usual = usual.without(rare);
    return planner.effectOf(usual);
  }

  /// Returns the set that needs the fewest registers.
  PassSet tryUsualTransforms() {
    PassSet usual = usualTransforms();
    PassSet lean = planner.effectOf(usual.without(Pass::Hoist).without(Pass::Unspill));
    tryAll({{.transforms = usual}, {.transforms = usual.with(Pass::Evict)}});
    std::vector<Knobs> settings;
    for (PassSet set : {usual.without(Pass::Rebank), lean, harmlessTransforms(), PassSet{}})
      settings.push_back({.transforms = set});
    for (OnDemand which : {OnDemand::Alu, OnDemand::AluAndReads, OnDemand::Tiles})
      if (hasMfmas() || which == OnDemand::Alu)
        settings.push_back({.transforms = usual, .onDemand = which});
    tryAll(settings);
    return lean;
  }

  void tryShapes(PassSet transforms) {
    const Knobs first = best().knobs;
    std::vector<Knobs> shapes = {{.lagPercent = 25},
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
  std::set<Knobs> tried;
};

} // namespace

void proposeCandidates(const Problem &problem, const Budget &budget, Evaluator &evaluator) {
  Proposals(problem, budget, evaluator).run();
}

} // namespace gcnweave
