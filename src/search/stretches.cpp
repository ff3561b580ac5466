// Walks the function from its entry. At each place it tries the longest trace first, and goes on
// from that one's exits, so code that every path now has a copy of is never visited.
#include "search/stretches.h"

#include "analysis/cfg/skips.h"
#include "search/stretch_variants.h"
#include "support/settings.h"
#include "support/timed_phase.h"

namespace gcnweave {
namespace {

/// Of the waves that come to a branch. A way out of a loop is taken only once, so it may cost more.
constexpr double NearlyAll = 0.9, Most = 0.6;

class StretchWeaver {
public:
  StretchWeaver(const AsmFile &file, const FunctionContext &function, const RewriteOptions &options,
                const StretchGuide &guide)
      : function(function), cfg(function.analyses.cfg), guide(guide),
        finder(file, function,
               std::max(1, options.settings.number("rule.straight-line.most-instructions"))),
        freedom{options.passesOutsideLoops,
                registerBudget(function.resources, options.launches.of(function.analyses), 0,
                               function.analyses.target, function.costs),
                guide.wavesPerGroup},
        copies{static_cast<int>(cfg.code.size()), std::vector<bool>(cfg.code.size())},
        wasInTrace(cfg.code.size()), isInHead(cfg.code.size()) {}

  std::vector<WovenStretch> run() {
    for (enter(0); !waiting.empty();)
      visit(waiting.extract(waiting.begin()).value());
    return std::move(woven);
  }

private:
  void enter(int index) {
    if (entries.insert(index).second)
      waiting.insert(index);
  }

  void visit(int index) {
    bool flattens = freedom.passes.has(Pass::Flatten);
    StretchBounds piece = finder.pieceAt(index, flattens);
    if (tryFrom(index, piece, flattens))
      return;
    if (!piece.guards.empty()) {
      piece = finder.pieceAt(index, false);
      if (finder.isUsable(piece) && tryToWeave(piece))
        return;
    }
    for (int next : cfg.successorsOf(piece.path.empty() ? index : piece.path.back()))
      enter(next);
  }

  /// No two traces share code, which bounds the work.
  bool tryFrom(int index, const StretchBounds &piece, bool flattens) {
    if (!finder.isUsable(piece))
      return false;
    if (guide.ways && guide.isRun[cfg.blockOf[index]] && !wasInTrace[index]) {
      StretchBounds trace = finder.extended(piece, *guide.ways, flattens, copies);
      for (int passed : trace.path)
        wasInTrace[passed] = true;
      if (trace.path.size() > piece.path.size() && tryToWeave(trace))
        return true;
    }
    return tryToWeave(piece);
  }

  /// Nothing may lead into the middle of the instructions that new code takes the place of.
  bool fitsInWithOthers(const Stretch &stretch) const {
    auto entry = entries.upper_bound(stretch.bounds.path.front());
    return (entry == entries.end() || *entry >= stretch.bounds.replacedEnd) &&
           std::ranges::none_of(stretch.body.exits,
                                [&](const ExitEdge &exit) { return isInHead[exit.destination]; });
  }

  bool mayRun(int index) const {
    return guide.hasGuesses || (guide.isRun[cfg.blockOf[index]] && !copies.isCopied[index]);
  }

  bool tryToWeave(const StretchBounds &bounds) {
    if (bounds.path.size() < 2 || !mayRun(bounds.path.front()))
      return false;
    Stretch stretch(function, bounds, guide.shapes);
    if (stretch.countersAtStart.hasUnlistedStores() || !fitsInWithOthers(stretch))
      return false;
    std::optional<WovenStretch> fastest = fastestVariant(stretch, freedom, guide.shapes);
    if (!fastest)
      return false;
    std::fill(isInHead.begin() + bounds.path.front() + 1, isInHead.begin() + bounds.replacedEnd,
              true);
    for (int index : bounds.path)
      copies.isCopied[index] = true;
    for (const ExitEdge &exit : stretch.body.exits)
      enter(exit.destination);
    copies.instructions -= bounds.duplicated;
    woven.push_back(std::move(*fastest));
    return true;
  }

  const FunctionContext &function;
  const Cfg &cfg;
  const StretchGuide &guide;
  StretchFinder finder;
  StretchFreedom freedom;
  CopyLimits copies;
  /// Where control comes to, and which of those places are yet to be visited.
  std::set<int> entries, waiting;
  /// By instruction: a trace has been tried over it, and one takes its place.
  std::vector<bool> wasInTrace, isInHead;
  std::vector<WovenStretch> woven;
};

CommonWays waysTakenIn(const KernelWork &work) {
  const Cfg &cfg = work.analyses.cfg;
  std::vector<double> runs(cfg.blocks.size());
  std::map<std::pair<int, int>, double> ofEdges;
  for (size_t kind : work.run.runOfWave) {
    const std::vector<BlockVisit> &visits = work.paths[kind].visits;
    for (size_t place = 0; place < visits.size(); ++place) {
      auto [block, weight] = visits[place];
      runs[block] += weight;
      if (place + 1 < visits.size())
        ofEdges[{block, visits[place + 1].block}] += weight;
    }
  }
  CommonWays ways;
  for (auto [edge, count] : ofEdges) {
    const Block &from = cfg.blocks[edge.first];
    std::optional<size_t> loop = cfg.forest.loopOf[edge.first];
    bool mayLeaveLoop = loop && std::ranges::any_of(from.successors, [&](int next) {
                          return !cfg.forest.holds(*loop, next);
                        });
    if (cfg.code[from.end - 1].desc->isConditionalBranch() &&
        count >= (mayLeaveLoop ? Most : NearlyAll) * runs[edge.first])
      ways.next[from.end - 1] = cfg.blocks[edge.second].begin;
    if (count >= Most * runs[edge.second])
      ways.previous[edge.second] = edge.first;
  }
  return ways;
}

CommonWays commonWaysOf(const Analyses &original, const KernelWork &work) {
  // The proof takes all skips as choices, or none, so with one in a loop all keep their shape.
  bool keepsSkips = hasSkipInLoop(original.cfg, original.loops);
  CommonWays ways = waysTakenIn(work);
  for (auto [branch, next] : std::exchange(ways.next, {})) {
    if (work.origins && !work.origins->contains(branch))
      continue;
    int origin = work.origins ? work.origins->at(branch) : branch;
    if (!keepsSkips || !skipAt(original.cfg, origin))
      ways.next[branch] = next;
    if (work.origins && original.isInHotLoop(origin))
      ways.ofPipelines.insert(branch);
  }
  const Cfg &cfg = work.analyses.cfg;
  for (int branch = 0; keepsSkips && branch < std::ssize(cfg.code); ++branch)
    if (std::optional<Skip> skip = skipAt(cfg, branch))
      ways.previous.erase(cfg.blockOf[skip->join]);
  return ways;
}

} // namespace

StretchGuide::StretchGuide(const LaunchModel &model, const Analyses &original,
                           const KernelWork &work)
    : ways(commonWaysOf(original, work)),
      shapes(shapesInLaunch(work, byteCostsOf(work, model.sizeOf(original), model.card))),
      isRun(work.isRun), hasGuesses(work.run.hasGuesses()),
      wavesPerGroup(model.scenarioOf(work.analyses).wavesPerGroup) {}

std::vector<WovenStretch> weaveStretches(const AsmFile &file, const FunctionContext &function,
                                         const RewriteOptions &options, const StretchGuide &guide) {
  TimedPhase phase("straight code");
  return StretchWeaver(file, function, options, guide).run();
}

} // namespace gcnweave
