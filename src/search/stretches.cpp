#include "search/stretches.h"

#include "codegen/straight/find_stretches.h"
#include "mc/builder.h"
#include "model/simulator.h"
#include "support/settings.h"
#include "support/timed_phase.h"

#include <numeric>

namespace gcnweave {
namespace {

/// A stretch must gain both: so many cycles, and this factor.
constexpr double LeastCycles = 32, LeastFactor = 1.02;

/// What is recent as a rewritten loop is left, by any of its exits.
RecentInstructions recentAfter(const Code &code) {
  RecentInstructions recent, atExits;
  for (const Segment *segment : {&code.prologue, &code.steadyState, &code.steadyState})
    for (const Item &item : segment->items) {
      recent.step(item.op.instruction);
      if (!item.epilogue)
        continue;
      RecentInstructions leaving = recent;
      for (const Item &late : code.epilogues[*item.epilogue].items)
        leaving.step(late.op.instruction);
      atExits.join(leaving);
    }
  return atExits;
}

class StretchWeaver {
public:
  StretchWeaver(const AsmFile &file, const FunctionContext &function, const RewriteOptions &options,
                std::span<const LoopDecision> loops)
      : file(file), function(function), analyses(function.analyses), cfg(analyses.cfg),
        options(options), isInLoop(cfg.blocks.size()), followsLoop(cfg.code.size() + 1) {
    vgprs = registerBudget(function.resources, options.launches.of(analyses), 0, analyses.target,
                           function.costs)
                .vgprs;
    for (size_t i = 0; i < loops.size(); ++i) {
      const Loop &loop = analyses.loops[i];
      lastHotLoop = std::max(lastHotLoop, loop.path.front());
      for (int id : loop.blocks)
        isInLoop[id] = isInLoop[id] || loop.innermost || loop.mfmas > 0 || loops[i].woven;
      if (loops[i].woven)
        follow(loops[i].woven->code);
    }
  }

  std::vector<WovenStretch> run() {
    StretchFinder finder(
        file, function, isInLoop,
        std::max(1, options.settings.number("rule.straight-line.most-instructions")));
    for (const StretchBounds &bounds : finder.find(0, static_cast<int>(cfg.code.size()),
                                                   options.passesOutsideLoops.has(Pass::Flatten)))
      if (!weave(bounds) && !bounds.guards.empty())
        for (const StretchBounds &piece : finder.find(bounds.begin, bounds.end, false))
          weave(piece);
    return std::move(woven);
  }

private:
  /// A rewritten loop has spent the budget in its own way, and knows only the old code behind it.
  void follow(const Code &code) {
    if (code.registers.agprs > function.resources.used.agprs)
      vgprs = std::min(vgprs, std::max(code.registers.vgprs, function.resources.used.vgprs));
    afterLoops.join(recentAfter(code));
    std::vector<int> reached;
    reached.reserve(code.epilogues.size());
    for (const Segment &epilogue : code.epilogues)
      reached.push_back(epilogue.destination);
    for (int distance = 0; distance < longestHazard(); ++distance) {
      std::set<int> next;
      for (int index : reached) {
        followsLoop[index] = true;
        if (index < std::ssize(cfg.code))
          std::ranges::copy(cfg.successorsOf(index), std::inserter(next, next.end()));
      }
      reached.assign(next.begin(), next.end());
    }
  }

  /// For one wave on each SIMD, with what it inherits issued just before.
  double cyclesOf(const Stretch &stretch, const WovenStretch &code) const {
    StepList list(function.costs);
    std::vector<const Instruction *> earlier;
    for (const Inherited &access : stretch.inherited)
      earlier.push_back(access.instruction);
    std::ranges::sort(earlier);
    for (const Instruction *access : earlier)
      list.add(*access, 0, false, analyses.shapes()[analyses.indexOf(access)]);
    int address = cfg.code[stretch.begin].address;
    for (size_t i = 0; i < code.code.size(); ++i) {
      list.add(code.code[i], address, false,
               code.origins[i] ? analyses.shapes()[*code.origins[i]] : AccessShape{});
      address += code.code[i].desc->size();
    }
    list.add(makeWait(FullWait), address, false);
    return simulateOnce(list.steps, {.isCardBusy = true, .folded = true}, function.costs);
  }

  /// The loops behind it were aligned for where they stand now.
  void keepAlignment(WovenStretch &stretch) const {
    if (stretch.begin > lastHotLoop || function.costs.fetchCrossing == 0)
      return;
    int grownBy = 0;
    for (int i = stretch.begin; i < stretch.end; ++i)
      grownBy -= cfg.code[i].desc->size();
    for (const Instruction &instruction : stretch.code)
      grownBy += instruction.desc->size();
    // Ahead of its first wait, nops mostly cost nothing.
    auto wait =
        std::ranges::find(stretch.code, Kind::Wait, &Instruction::kind) - stretch.code.begin();
    size_t nops = (-grownBy & (FetchBytes - 1)) / WordBytes;
    stretch.code.insert(stretch.code.begin() + wait, nops, makeNop(1));
    stretch.origins.insert(stretch.origins.begin() + wait, nops, std::nullopt);
  }

  /// Returns whether it gains.
  bool weave(const StretchBounds &bounds) {
    int begin = bounds.begin, end = bounds.end;
    std::span<const Instruction> code = cfg.code.subspan(begin, end - begin);
    Stretch stretch(function, begin, end, bounds.guards);
    if (stretch.countersAtStart.hasUnlistedStores())
      return false;
    if (followsLoop[begin])
      stretch.recentAtStart.join(afterLoops);
    WovenStretch best{
        begin, end, {code.begin(), code.end()}, std::vector<std::optional<int>>(code.size())};
    std::ranges::copy(std::views::iota(begin, end), best.origins.begin());
    double old = cyclesOf(stretch, best), least = std::min(old - LeastCycles, old / LeastFactor);
    bool hasGained = false;
    auto tryOrder = [&](std::span<const int> order) {
      WovenStretch next = emitStretch(stretch, order);
      keepAlignment(next);
      if (double cycles = cyclesOf(stretch, next); cycles < least) {
        least = cycles - IssueCycles;
        best = std::move(next);
        hasGained = true;
      }
    };
    // Each change that follows must earn its place.
    std::vector<int> asWritten(stretch.body.ops.size());
    std::iota(asWritten.begin(), asWritten.end(), 0);
    tryOrder(asWritten);
    tryOrder(scheduleStretch(stretch));
    if (options.passesOutsideLoops.has(Pass::Rename)) {
      renameForLoads(stretch, vgprs, function.mostSgprs);
      tryOrder(scheduleStretch(stretch));
    }
    if (hasGained)
      woven.push_back(std::move(best));
    return hasGained;
  }

  const AsmFile &file;
  const FunctionContext &function;
  const Analyses &analyses;
  const Cfg &cfg;
  const RewriteOptions &options;
  int vgprs, lastHotLoop = -1;
  /// By block, and by instruction: a hazard of a rewritten loop may reach it.
  std::vector<bool> isInLoop, followsLoop;
  RecentInstructions afterLoops;
  std::vector<WovenStretch> woven;
};

} // namespace

std::vector<WovenStretch> weaveStretches(const AsmFile &file, const FunctionContext &function,
                                         const RewriteOptions &options,
                                         std::span<const LoopDecision> loops) {
  TimedPhase phase("straight code");
  return StretchWeaver(file, function, options, loops).run();
}

} // namespace gcnweave
