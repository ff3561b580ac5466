// Starts from a few likely settings of the knobs, and climbs by changing one or two at a time. Then
// it also rotates the best schedule and interleaves that again, and last moves single nodes. It
// steers by the folded model and stops at the bound. The best few then face the full model in every
// case. Work is counted, never timed, and the random numbers are fixed, so the result depends on
// the input alone.
#include "rewrite/search/search.h"

#include "rewrite/search/verdict.h"

#include <algorithm>
#include <random>

namespace gcnweave {
namespace {

/// In simulated instructions, for each level of effort.
constexpr std::array<int64_t, HighestEffort + 1> Budgets = {0,          1'000'000,  4'000'000,
                                                            16'000'000, 64'000'000, 300'000'000};
constexpr double CloseToBound = 1.002;
constexpr int BudgetsWhenFar = 3;
/// Of the work allowed.
constexpr int RotationsFromPercent = 50, NudgesFromPercent = 90;
/// Of the loop's nodes, as `rotate` takes them.
constexpr std::array RotationPercents = {-40, -20, -10, -4, 0, 0, 4, 10, 20, 30, 40, 60};

struct Dial {
  int Knobs::*knob;
  std::vector<int> values;
  bool setsStages = false;
};

const std::vector<Dial> &dials() {
  static const std::vector<Dial> all = {
      {&Knobs::cutPercent, {10, 20, 30, 40, 50, 60, 70, 80, 90, 100, 100, 100}, true},
      {&Knobs::loadsAhead, {0, 1}, true},
      {&Knobs::indicesAhead, {0, 1}, true},
      {&Knobs::lagPercent, {0, 3, 6, 12, 18, 25, 37, 50, 62, 75, 100}, true},
      {&Knobs::lagPercent, {0, 6, 12, 25, 50}, true},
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
        ranking(problem, 4 + 2 * effort), budget(Budgets[effort]) {}

  SearchResult run() {
    PassSet all = planner.effectOf(context.rule.passes);
    for (const PassInfo &info : allPasses())
      if (all.has(info.pass) && info.needsRename)
        optional.push_back(info.pass);
    seed();
    bool interleaves = context.rule.passes.has(Pass::Interleave);
    while (goesOnUntil(NudgesFromPercent))
      if (interleaves && hasMfmas() && !goesOnUntil(RotationsFromPercent) && pick(4) != 0)
        tryRotation();
      else
        tryKnobs(changed(parent()));
    while (interleaves && goesOnUntil(100))
      ranking.consider(nudged(best()));
    SearchResult result = verdictOn(problem, ranking.finalists());
    result.endedEarly =
        result.best && hasMfmas() && result.overBound > FarFromBound && !ranking.isFarFromBound();
    return result;
  }

private:
  const Candidate &best() const { return ranking.best().candidate; }
  size_t pick(size_t count) { return random() % count; }
  bool atBound() const {
    return !ranking.best().loses && ranking.overBound() <= CloseToBound &&
           ranking.work > budget / 8;
  }
  bool hasMfmas() const { return context.loop.mfmas > 0; }
  /// An MFMA loop that is far from its bound, or has no winner yet, gets more, as long as that
  /// still gains.
  int64_t allowance() const {
    if (!hasMfmas() || !(ranking.isFarFromBound() || ranking.best().loses))
      return budget;
    return std::min(budget * BudgetsWhenFar, ranking.lastGainAt + budget * 3 / 2);
  }

  bool goesOnUntil(int percent) const {
    return !ranking.kept.empty() && !atBound() && ranking.work < allowance() * percent / 100;
  }

  Knobs toggled(Knobs knobs, Pass pass) {
    PassSet set = knobs.transforms.with(Pass::Rename);
    // These two only leave copies to be removed.
    if (pass == Pass::Rebank || pass == Pass::Unspill)
      set = set.with(Pass::Coalesce);
    knobs.transforms = planner.effectOf(set.has(pass) ? set.without(pass) : set.with(pass));
    return knobs;
  }

  /// Tries the transforms that seldom hurt, and then a few shapes of pipeline. The best of those
  /// is tried with other values of the knobs that matter most, and with each transform switched.
  void seed() {
    PassSet renamed = planner.effectOf(PassSet::upTo(Pass::Rename));
    PassSet usual = planner.effectOf(context.rule.passes.without(Pass::Merge)
                                         .without(Pass::Unpack)
                                         .without(Pass::Pack)
                                         .without(Pass::Evict));
    PassSet lean = planner.effectOf(usual.without(Pass::Hoist).without(Pass::Unspill));
    for (PassSet set : {usual, planner.effectOf(usual.with(Pass::Evict)),
                        planner.effectOf(usual.without(Pass::Rebank)), lean, renamed, PassSet{}})
      tryKnobs({.transforms = set});
    for (int onDemand = 1; onDemand <= (hasMfmas() ? 3 : 1); ++onDemand)
      tryKnobs({.transforms = usual, .onDemand = onDemand});
    if (ranking.kept.empty())
      return;
    // Where registers are short, a frugal order may make room for one of the transforms.
    if (best().knobs.transforms < usual && hasMfmas() && !atBound())
      for (PassSet set : {lean, planner.effectOf(lean.with(Pass::Unspill).with(Pass::Coalesce)),
                          planner.effectOf(lean.with(Pass::Unpack).with(Pass::Pack))})
        for (int onDemand : {2, 3})
          tryKnobs({.transforms = set, .onDemand = onDemand});
    const Knobs first = best().knobs;
    auto tryShape = [&](Knobs shape) {
      shape.transforms = std::max(first.transforms, renamed);
      if (tryKnobs(shape) || first.reserve <= 0)
        return;
      // What it took to fit the registers at all, it may take again.
      shape.onDemand = first.onDemand;
      shape.reserve = first.reserve;
      tryKnobs(shape);
    };
    tryShape({.lagPercent = 25});
    tryShape({.window = 64});
    tryShape({.aluLookahead = hasMfmas() ? 16 : 0});
    for (int lag : {12, 0, 50})
      tryShape({.loadsAhead = lag == 12 ? 0 : 1, .lagPercent = lag, .reserve = 2});
    tryShape({.indicesAhead = 1});
    tryShape({.loadsAhead = 1, .indicesAhead = 1});
    if (hasMfmas()) {
      tryEach(&Knobs::patience, {16});
      tryEach(&Knobs::mfmaFirst, {0});
      tryEach(&Knobs::cutPercent, {20, 40, 60, 80});
      tryEach(&Knobs::settledCycles, {128});
    }
    for (Pass pass : optional)
      if (!atBound())
        tryKnobs(toggled(best().knobs, pass));
  }

  void tryEach(int Knobs::*knob, std::initializer_list<int> values) {
    Knobs knobs = best().knobs;
    for (int value : values) {
      knobs.*knob = value;
      if (!atBound())
        tryKnobs(knobs);
    }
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

  void tryRotation() {
    Candidate candidate = best();
    // That would undo the order that is to be built on.
    candidate.knobs.onDemand = 0;
    for (size_t changes = 1 + pick(2); changes > 0;)
      if (const Dial &dial = dials()[pick(dials().size())]; !dial.setsStages) {
        candidate.knobs.*dial.knob = dial.values[pick(dial.values.size())];
        --changes;
      }
    ranking.chargePasses();
    int percent = RotationPercents[pick(RotationPercents.size())];
    if (std::optional<Candidate> rotated = planner.reschedule(std::move(candidate), percent))
      ranking.consider(std::move(*rotated));
  }

  /// Slides a few nodes, each as far as chance and its dependences let it.
  Candidate nudged(Candidate candidate) {
    const Graph &graph = planner.variantWith(candidate.knobs.transforms).graph;
    std::vector<NodeId> &order = candidate.schedule.order;
    auto isTied = [&](NodeId first, NodeId second) {
      return std::ranges::any_of(graph.nodes[first].out, [&](EdgeId id) {
        return graph.edges[id].to == second && candidate.schedule.trips(graph.edges[id]) == 0;
      });
    };
    for (size_t moves = 1 + pick(4); moves > 0; --moves) {
      int at = static_cast<int>(pick(order.size())), direction = pick(2) == 0 ? -1 : 1;
      for (size_t steps = 1 + pick(12); steps > 0; --steps, at += direction) {
        int low = std::min(at, at + direction);
        if (low < 0 || low + 2 >= graph.size() || isTied(order[low], order[low + 1]))
          break;
        std::swap(order[low], order[low + 1]);
      }
    }
    return candidate;
  }

  /// The scheduler counts registers, and the allocator also has to fit their shapes. Where that
  /// fails, the scheduler tries again with fewer. Returns false if they do not fit even then.
  bool tryKnobs(Knobs knobs) {
    constexpr int FewestHeldBack = 3, OneHeldBackIn = 20;
    int reserve = knobs.reserve;
    int step = std::max(FewestHeldBack, context.budget.vgprs / OneHeldBackIn);
    // To be able to rename at all is worth one more try.
    int tries = ranking.kept.empty() || best().knobs.transforms.empty() ? 3 : 2;
    for (int more = 0; more < tries * step; more += step) {
      knobs.reserve = reserve + more;
      ranking.chargeGlance();
      if (!tried.insert(knobs).second)
        return true;
      ranking.chargePasses();
      std::optional<Candidate> candidate = planner.schedule(knobs);
      if (!candidate)
        problem.note(knobs, "needs more registers than there are");
      if (!candidate || ranking.consider(std::move(*candidate)))
        return candidate.has_value();
    }
    return false;
  }

  const Problem &problem;
  Planner &planner;
  const LoopContext &context;
  Ranking ranking;
  int64_t budget;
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
