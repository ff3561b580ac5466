// Starts from a few likely settings of the knobs, climbs by changing one or two at a time, and
// then moves single nodes of the best schedule. It steers by the folded model and stops at the
// bound. The best few then face the full model in every way. Work is counted, never timed, and the
// random numbers are fixed, so the result depends on the input alone.
#include "rewrite/search.h"

#include <algorithm>
#include <cmath>
#include <fmt/core.h>
#include <random>

namespace gcnweave {
namespace {

/// In simulated instructions, for each level of effort.
constexpr std::array<int64_t, HighestEffort + 1> Budgets = {0,          1'000'000,  4'000'000,
                                                            16'000'000, 64'000'000, 300'000'000};
/// What running the passes on one instruction costs, in the same unit.
constexpr int PassWork = 110;

/// A deeper pipeline has to earn its longer code.
constexpr double CostOfAStage = 0.004;

/// Puts a schedule that loses somewhere behind all that do not.
constexpr double CostOfLosing = 3;

/// The figure that reports show may not get worse at all.
double mostAllowed(size_t way) { return way == 0 ? 1 : Judge::Resolution; }

struct Dial {
  int Knobs::*knob;
  std::vector<int> values;
};

const std::vector<Dial> &dials() {
  static const std::vector<Dial> all = {
      {&Knobs::cutPercent, {10, 20, 30, 40, 50, 60, 70, 80, 90, 100, 100, 100}},
      {&Knobs::loadsAhead, {0, 1}},
      {&Knobs::lagPercent, {0, 3, 6, 12, 18, 25, 37, 50, 62, 75, 100}},
      {&Knobs::lagPercent, {0, 6, 12, 25, 50}},
      {&Knobs::pacePercent, {75, 100, 110, 125, 150, 200, 300}},
      {&Knobs::ldsLatencyPercent, {0, 50, 100, 150, 200, 300, 450}},
      {&Knobs::memoryLatencyPercent, {0, 25, 50, 75, 100, 130, 200}},
      {&Knobs::ldsSpreadPercent, {0, 50, 100, 150, 200}},
      {&Knobs::memorySpreadPercent, {0, 50, 100, 150, 250, 500}},
      {&Knobs::window, {32, 64, 128, 256, 512, 100'000}},
      {&Knobs::aluLookahead, {0, 4, 16, 64, 100'000, 100'000}},
      {&Knobs::reserve, {-16, -8, 0, 2, 4, 8, 16, 32}},
      {&Knobs::mfmaFirst, {0, 1}},
      {&Knobs::settledCycles, {64, 96, 128, 192, 320, 100'000}}};
  return all;
}

class Search {
public:
  // NOLINTNEXTLINE(bugprone-random-generator-seed): the output must be repeatable.
  Search(const Workshop &workshop, Scenario nominal, int effort,
         const std::function<int(RegisterCounts)> &groupsWith)
      : workshop(workshop), site(workshop.site), nominal(nominal), groupsWith(groupsWith),
        original(stepsAlong(site.code(), site.loop.path, site.costs)),
        quick(original, folded(nominal), site.costs), budget(Budgets[effort]),
        finalists(4 + 2 * effort),
        lead(site.rule.leadsWithOneWorkgroup && nominal.groups > 1 ? 1 : 0) {}

  SearchResult run() {
    seed();
    while (!kept.empty() && !atBound() && work < budget * 3 / 4)
      tryKnobs(changed(parent()));
    while (!kept.empty() && !atBound() && work < budget && site.rule.passes.has(Pass::Interleave))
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
    return scenario;
  }
  size_t pick(size_t count) { return random() % count; }
  bool atBound() const {
    return !kept[0].loses && kept[0].leadRatio <= leastBound * 1.002 && work > budget / 4;
  }

  void seed() {
    int last = static_cast<int>(workshop.variants.size()) - 1;
    for (int variant = last; variant >= 0; --variant) {
      tryKnobs({.variant = variant});
      if (variant + 1 >= last || kept.empty())
        tryKnobs({.variant = variant, .lagPercent = 25});
    }
    tryKnobs({.variant = std::min(last, 1), .window = 64});
    tryKnobs({.variant = std::min(last, 1), .aluLookahead = site.loop.mfmas > 0 ? 16 : 0});
    if (kept.empty())
      return;
    for (int lag : {12, 0, 50}) {
      int variant = kept[0].candidate.knobs.variant;
      tryKnobs({.variant = std::max(variant, std::min(last, 1)),
                .loadsAhead = lag == 12 ? 0 : 1,
                .lagPercent = lag,
                .reserve = 2});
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
      if (size_t dial = pick(dials().size() + 1); dial < dials().size())
        knobs.*dials()[dial].knob = dials()[dial].values[pick(dials()[dial].values.size())];
      else
        knobs.variant = static_cast<int>(pick(workshop.variants.size()));
    }
    return knobs;
  }

  /// Slides a few nodes, each as far as chance and its dependences let it.
  Candidate nudged(Candidate candidate) {
    const Graph &graph = workshop.variants[candidate.knobs.variant].graph;
    std::vector<int> &order = candidate.schedule.order;
    auto isTied = [&](int first, int second) {
      return std::ranges::any_of(graph.nodes[first].out, [&](int id) {
        return graph.edges[id].to == second && candidate.schedule.laps(graph.edges[id]) == 0;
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
  /// fails, the scheduler tries again with fewer.
  void tryKnobs(Knobs knobs) {
    int reserve = knobs.reserve;
    for (int more : {0, 3, 11, 31}) {
      knobs.reserve = reserve + more;
      work += std::ssize(original);
      if (!tried.insert(knobs).second)
        return;
      work += std::ssize(original) * PassWork / 3;
      std::optional<Candidate> candidate = workshop.schedule(knobs);
      if (!candidate || consider(std::move(*candidate)))
        return;
    }
  }

  double ask(size_t way, std::span<const Step> steps, int groups) {
    work += simulationWork(steps.size(), quick.ways[way].scenario);
    return quick.ratio(way, steps, groups);
  }

  bool isKept(const Candidate &candidate) const {
    return std::ranges::any_of(kept, [&](const Scored &known) {
      const Candidate &other = known.candidate;
      return other.schedule == candidate.schedule &&
             other.knobs.variant == candidate.knobs.variant &&
             other.knobs.settledCycles == candidate.knobs.settledCycles;
    });
  }

  /// Returns false if its registers cannot be placed.
  bool consider(Candidate candidate) {
    work += std::ssize(original);
    if (isKept(candidate))
      return true;
    work += std::ssize(original) * PassWork / 3;
    std::optional<Code> code = workshop.realize(candidate, Extent::Kernel);
    if (!code)
      return false;
    work += std::ssize(original) * PassWork / 3;
    std::vector<Step> steps = workshop.kernelSteps(*code);
    int groups = groupsWith(code->registers);
    Scored scored{std::move(candidate), 0, ask(lead, steps, groups), false};
    leastBound = std::min(leastBound, quick.bestPossible(lead, steps));
    if (!kept.empty() && !kept[0].loses && scored.leadRatio > kept[0].leadRatio * Judge::Resolution)
      return true;
    scored.score = CostOfAStage * code->depth;
    for (size_t way = 0; way < quick.ways.size(); ++way) {
      double ratio = way == lead ? scored.leadRatio : ask(way, steps, groups);
      double weight = way == lead                                        ? 1
                      : quick.ways[way].scenario.groups < nominal.groups ? 0.04
                                                                         : 0.08;
      scored.score +=
          weight * std::log(ratio) + (way == lead ? 0 : 3 * std::max(0.0, ratio - 1.003));
      scored.loses = scored.loses || ratio > mostAllowed(way);
    }
    boldest = std::min(boldest, {scored.score, scored.candidate.knobs});
    scored.score += scored.loses ? CostOfLosing : 0;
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

  SearchResult decide() const {
    struct Finalist {
      const Scored *scored;
      std::vector<Step> steps;
      int groups;
      double ratio;
    };
    Judge judge(original, nominal, site.costs);
    std::vector<Finalist> field;
    for (const Scored &scored : kept)
      if (std::optional<Code> code = workshop.realize(scored.candidate, Extent::Whole)) {
        Finalist &next = field.emplace_back(
            Finalist{&scored, workshop.kernelSteps(*code), groupsWith(code->registers), 0});
        next.ratio = judge.ratio(lead, next.steps, next.groups);
      }
    std::ranges::stable_sort(field, {}, [](const Finalist &f) {
      return f.scored->score + std::log(f.ratio / f.scored->leadRatio);
    });
    std::string reason = "no schedule that was found is faster in the model";
    for (const Finalist &finalist : field) {
      double best = finalist.ratio;
      size_t bestWay = lead;
      bool loses = false;
      for (size_t way = 0; way < judge.ways.size() && !loses; ++way) {
        double ratio =
            way == lead ? finalist.ratio : judge.ratio(way, finalist.steps, finalist.groups);
        bestWay = ratio < best ? way : bestWay;
        best = std::min(best, ratio);
        loses = ratio > mostAllowed(way);
        if (loses && finalist.ratio * Judge::Resolution < 1)
          reason = "the faster schedules lose in the model with " + judge.ways[way].name;
      }
      if (!loses && best * Judge::Resolution < 1)
        return {finalist.scored->candidate, "", judge.ways[bestWay].name, 1 / best};
    }
    return {std::nullopt, judge.bestPossible(lead, original) * Judge::Resolution >= 1
                              ? "it is at its bound already"
                              : reason};
  }

  const Workshop &workshop;
  const Site &site;
  Scenario nominal;
  const std::function<int(RegisterCounts)> &groupsWith;
  std::vector<Step> original;
  Judge quick;
  int64_t budget, work = 0;
  size_t finalists;
  /// The way of asking that counts most, and that every candidate is tried in first.
  size_t lead;
  double leastBound = 1;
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

SearchResult search(const Workshop &workshop, Scenario nominal, int effort,
                    const std::function<int(RegisterCounts)> &groupsWith) {
  return Search(workshop, nominal, effort, groupsWith).run();
}

} // namespace gcnweave
