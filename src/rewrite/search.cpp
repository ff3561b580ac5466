// Starts from a few likely settings of the knobs, climbs by changing one or two at a time, and
// then moves single nodes of the best schedule. It steers by the folded model and stops at the
// bound. The best few then face the full model in every case. Work is counted, never timed, and the
// random numbers are fixed, so the result depends on the input alone.
#include "rewrite/search.h"

#include "support/log.h"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>
#include <random>

namespace gcnweave {
namespace {

/// In simulated instructions, for each level of effort.
constexpr std::array<int64_t, HighestEffort + 1> Budgets = {0,          1'000'000,  4'000'000,
                                                            16'000'000, 64'000'000, 300'000'000};
/// What running the passes on one instruction costs, in the same unit.
constexpr int PassWork = 110;

/// A deeper pipeline has to earn its longer code, and so do evictions to scratch.
constexpr double CostOfAStage = 0.004;

/// Puts a schedule that loses somewhere behind all that do not.
constexpr double CostOfLosing = 3;

/// What the cases other than the leading one count for in a score, as a share of that one.
constexpr double WeightAtFullOccupancy = 0.08, WeightWithOneWorkgroup = 0.04;
/// In those cases, each part in a hundred by which a schedule is slower costs this many more.
constexpr double WeightOfLoss = 3, HarmlessLoss = 1.003;
constexpr double CloseToBound = 1.002, FarFromBound = 1.08;
constexpr int BudgetsWhenFar = 3;
constexpr double NotableGain = 0.004;
/// With one, the search would find the schedule that is lucky in it.
constexpr int QuickStarts = 2, RankingStarts = 8;

/// The figure that reports show may not get worse at all.
double mostAllowed(size_t index) { return index == 0 ? 1 : Judge::Resolution; }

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
  Search(Planner &planner, Scenario nominal, int effort,
         const std::function<int(RegisterCounts)> &groupsWith)
      : planner(planner), context(planner.context), nominal(nominal), groupsWith(groupsWith),
        original(stepsAlong(context.code(), context.loop.path, context.costs, context.shapes)),
        quick(original, folded(nominal), context.costs), budget(Budgets[effort]),
        finalists(4 + 2 * effort),
        lead(context.rule.leadsWithOneWorkgroup && nominal.groups > 1 ? 1 : 0) {}

  SearchResult run() {
    PassSet all = planner.effectOf(context.rule.passes);
    for (const PassInfo &info : allPasses())
      if (all.has(info.pass) && info.needsRename)
        optional.push_back(info.pass);
    seed();
    while (!kept.empty() && !atBound() && work < allowance() * 3 / 4)
      tryKnobs(changed(parent()));
    while (!kept.empty() && !atBound() && work < allowance() &&
           context.rule.passes.has(Pass::Interleave))
      consider(nudged(kept[0].candidate));
    for (Scored &earlier : milestones)
      if (!isKept(earlier.candidate))
        kept.push_back(std::move(earlier));
    return decide();
  }

private:
  struct Scored {
    Candidate candidate;
    double score, leadRatio;
    bool loses;
  };

  static Scenario folded(Scenario scenario) {
    scenario.folded = true;
    scenario.starts = QuickStarts;
    return scenario;
  }
  void note(const Knobs &knobs, std::string_view outcome) const {
    if (isLogEnabled())
      logStep("{}: {}: {}", context.name(), knobs.describe(), outcome);
  }
  size_t pick(size_t count) { return random() % count; }
  bool atBound() const {
    return !kept[0].loses && kept[0].leadRatio <= leastBound * CloseToBound && work > budget / 8;
  }
  bool isFarFromBound() const { return kept[0].leadRatio > leastBound * FarFromBound; }
  bool hasMfmas() const { return context.loop.mfmas > 0; }
  /// An MFMA loop that is far from its bound, or has no winner yet, gets more, as long as that
  /// still gains.
  int64_t allowance() const {
    if (!hasMfmas() || !(isFarFromBound() || kept[0].loses))
      return budget;
    return std::min(budget * BudgetsWhenFar, lastGainAt + budget * 3 / 2);
  }

  Knobs toggled(Knobs knobs, Pass pass) {
    PassSet set = knobs.transforms.with(Pass::Rename);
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
    if (kept.empty())
      return;
    // Where registers are short, a frugal order may make room for one of the transforms.
    if (kept[0].candidate.knobs.transforms < usual && hasMfmas() && !atBound())
      for (PassSet set : {lean, planner.effectOf(lean.with(Pass::Unspill))})
        for (int onDemand : {2, 3})
          tryKnobs({.transforms = set, .onDemand = onDemand});
    const Knobs best = kept[0].candidate.knobs;
    auto tryShape = [&](Knobs shape) {
      shape.transforms = std::max(best.transforms, renamed);
      if (tryKnobs(shape) || best.reserve <= 0)
        return;
      // What it took to fit the registers at all, it may take again.
      shape.onDemand = best.onDemand;
      shape.reserve = best.reserve;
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
        tryKnobs(toggled(kept[0].candidate.knobs, pass));
  }

  void tryEach(int Knobs::*knob, std::initializer_list<int> values) {
    Knobs knobs = kept[0].candidate.knobs;
    for (int value : values) {
      knobs.*knob = value;
      if (!atBound())
        tryKnobs(knobs);
    }
  }

  /// A schedule that is far ahead but loses somewhere is often one change from losing nowhere.
  Knobs parent() {
    constexpr double FarAhead = 0.05;
    if (boldest.first < kept[0].score - FarAhead && pick(3) != 0)
      return boldest.second;
    return kept[pick(3) == 0 ? pick(std::min<size_t>(kept.size(), 4)) : 0].candidate.knobs;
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
    for (int more : {0, std::max(FewestHeldBack, context.budget.vgprs / OneHeldBackIn)}) {
      knobs.reserve = reserve + more;
      work += std::ssize(original);
      if (!tried.insert(knobs).second)
        return true;
      work += std::ssize(original) * PassWork / 3;
      std::optional<Candidate> candidate = planner.schedule(knobs);
      if (!candidate)
        note(knobs, "needs more registers than there are");
      if (!candidate || consider(std::move(*candidate)))
        return candidate.has_value();
    }
    return false;
  }

  double ask(size_t index, std::span<const Step> steps, int groups) {
    work += simulationWork(steps.size(), quick.cases[index].scenario);
    return quick.ratio(index, steps, groups);
  }

  bool isKept(const Candidate &candidate) const {
    return std::ranges::any_of(kept, [&](const Scored &known) {
      const Candidate &other = known.candidate;
      return other.schedule == candidate.schedule &&
             other.knobs.transforms == candidate.knobs.transforms &&
             other.knobs.settledCycles == candidate.knobs.settledCycles;
    });
  }

  /// Returns false if its registers cannot be placed.
  bool consider(Candidate candidate) {
    work += std::ssize(original);
    if (isKept(candidate))
      return true;
    work += std::ssize(original) * PassWork / 3;
    std::optional<Code> code = planner.realize(candidate, Extent::SteadyState);
    if (!code) {
      note(candidate.knobs, "its registers cannot be placed");
      return false;
    }
    work += std::ssize(original) * PassWork / 3;
    std::vector<Step> steps = planner.steadyStateSteps(*code);
    int groups = groupsWith(code->registers);
    Scored scored{std::move(candidate), 0, ask(lead, steps, groups), false};
    leastBound = std::min(leastBound, quick.bestPossible(lead, steps));
    // Only near the bound is a tie worth the other cases, which may still gain.
    if (!kept.empty() && !kept[0].loses &&
        scored.leadRatio >= kept[0].leadRatio * (isFarFromBound() ? 1 : Judge::Resolution)) {
      note(scored.candidate.knobs,
           fmt::format("{:.3f} of the time, behind the best", scored.leadRatio));
      return true;
    }
    scored.score = CostOfAStage * (code->depth + (code->scratchBytes > 0 ? 1 : 0));
    for (size_t index = 0; index < quick.cases.size(); ++index) {
      double ratio = index == lead ? scored.leadRatio : ask(index, steps, groups);
      double weight = index == lead                                         ? 1
                      : quick.cases[index].scenario.groups < nominal.groups ? WeightWithOneWorkgroup
                                                                            : WeightAtFullOccupancy;
      scored.score += weight * std::log(ratio) +
                      (index == lead ? 0 : WeightOfLoss * std::max(0.0, ratio - HarmlessLoss));
      scored.loses = scored.loses || ratio > std::max(mostAllowed(index), HarmlessLoss);
    }
    note(scored.candidate.knobs, fmt::format("{:.3f} of the time{}", scored.leadRatio,
                                             scored.loses ? ", but loses in another case" : ""));
    boldest = std::min(boldest, {scored.score, scored.candidate.knobs});
    scored.score += scored.loses ? CostOfLosing : 0;
    if (!kept.empty() && scored.score < kept[0].score - NotableGain)
      lastGainAt = work;
    kept.insert(std::ranges::upper_bound(kept, scored.score, {}, &Scored::score),
                std::move(scored));
    if (kept.size() > finalists)
      kept.pop_back();
    if (work > nextMilestone) {
      milestones.push_back(kept[0]);
      nextMilestone = 2 * work;
    }
    return true;
  }

  SearchResult decide() {
    struct Finalist {
      const Scored *scored;
      std::vector<Step> steps;
      int groups;
      double ratio;
    };
    Judge judge(original, nominal, context.costs);
    // Many starts of the whole compute unit take long, so only the likely winner gets them.
    Scenario coarse = nominal;
    coarse.folded = nominal.groups > 1;
    coarse.starts = RankingStarts;
    Judge ranking(original, coarse, context.costs);
    std::vector<Finalist> field;
    for (const Scored &scored : kept)
      if (std::optional<Code> code = planner.realize(scored.candidate, Extent::Whole)) {
        Finalist &next = field.emplace_back(
            Finalist{&scored, planner.steadyStateSteps(*code), groupsWith(code->registers), 0});
        next.ratio = ranking.ratio(lead, next.steps, next.groups);
      }
    std::ranges::stable_sort(field, {}, [](const Finalist &f) {
      return f.scored->score + std::log(f.ratio / f.scored->leadRatio);
    });
    bool startsAtBound = judge.bestPossible(lead, original) * Judge::Resolution >= 1;
    const std::string noGain = startsAtBound ? "it is at its bound already"
                                             : "no schedule that was found is faster in the model";
    std::string reason = noGain;
    for (const Finalist &finalist : field) {
      double best = 1, nominalRatio = 1, leadRatio = 1;
      size_t bestCase = lead;
      bool loses = false;
      for (size_t index = 0; index < judge.cases.size() && !loses; ++index) {
        double ratio = judge.ratio(index, finalist.steps, finalist.groups);
        nominalRatio = index == 0 ? ratio : nominalRatio;
        leadRatio = index == lead ? ratio : leadRatio;
        bestCase = ratio < best ? index : bestCase;
        best = std::min(best, ratio);
        loses = ratio > mostAllowed(index);
        if (loses)
          note(finalist.scored->candidate.knobs,
               "in the full model, loses with " + judge.cases[index].name);
        if (loses && !startsAtBound && finalist.ratio * Judge::Resolution < 1)
          reason = "the faster schedules lose in the model with " + judge.cases[index].name;
      }
      if (!loses && best * Judge::Resolution < 1) {
        note(finalist.scored->candidate.knobs, "chosen");
        return {.best = finalist.scored->candidate,
                .reason = nominalRatio * Judge::Resolution < 1 ? "" : noGain,
                .bestCase = judge.cases[bestCase].name,
                .bestSpeedup = 1 / best,
                .bestScenario = judge.cases[bestCase].scenario,
                .nominalSpeedup = 1 / nominalRatio,
                .leadSpeedup = 1 / leadRatio,
                .overBound = leadRatio / judge.bestPossible(lead, finalist.steps)};
      }
    }
    return {.reason = reason, .overBound = 1 / judge.bestPossible(lead, original)};
  }

  Planner &planner;
  const LoopContext &context;
  Scenario nominal;
  const std::function<int(RegisterCounts)> &groupsWith;
  std::vector<Step> original;
  Judge quick;
  int64_t budget, work = 0, lastGainAt = 0;
  size_t finalists;
  /// The case that counts most, and that every candidate is tried in first.
  size_t lead;
  double leastBound = 1;
  /// The transforms that the search switches on and off.
  std::vector<Pass> optional;
  std::mt19937 random;
  std::set<Knobs> tried;
  /// The best score, were losing allowed.
  std::pair<double, Knobs> boldest;
  /// Best first.
  std::vector<Scored> kept;
  /// Earlier leaders. The last ones are much alike, and the full model may turn them all down.
  std::vector<Scored> milestones;
  int64_t nextMilestone = Budgets[1];
};

} // namespace

SearchResult search(Planner &planner, Scenario nominal, int effort,
                    const std::function<int(RegisterCounts)> &groupsWith) {
  return Search(planner, nominal, effort, groupsWith).run();
}

} // namespace gcnweave
