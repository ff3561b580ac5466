#include "search/stretches.h"

#include "formats/assembly/layout.h"
#include "mc/builder.h"
#include "model/simulator.h"
#include "region/obstacles.h"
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
    for (const Hazard &hazard : findHazards(cfg, analyses.target))
      openHazards.emplace_back(analyses.indexOf(hazard.first), analyses.indexOf(hazard.second));
  }

  std::vector<WovenStretch> run() {
    int longest = std::max(1, options.settings.number("rule.straight-line.most-instructions"));
    for (int id = 0; id < cfg.outside(); ++id) {
      if (cfg.rank[id] < 0 || isInLoop[id])
        continue;
      for (int begin = cfg.blocks[id].begin, end = begin; begin < cfg.blocks[id].end;
           begin = std::max(end, begin + 1)) {
        for (end = begin; end < cfg.blocks[id].end && end - begin < longest && canMove(end) &&
                          (end == begin || !hasDirectiveBefore(end));)
          ++end;
        weave(begin, end);
      }
    }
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

  bool canMove(int index) const {
    const Instruction &instruction = cfg.code[index];
    const InstructionDesc &desc = *instruction.desc;
    bool isPlain = desc.isAlu() || desc.isMemory() || desc.isHardwareBarrier() ||
                   desc.kind() == Kind::Wait || desc.kind() == Kind::Nop;
    bool isInHeader = hasPreloadEntry(analyses.function) && instruction.address < PreloadEntry;
    return isPlain && !isInHeader && !instruction.expanded && instruction.asmBlock == 0 &&
           desc.symbolUse == SymbolUse::None;
  }

  bool hasDirectiveBefore(int index) const {
    return !findTextObstacle(file, analyses, index - 1, index + 1).empty();
  }

  /// The proof excuses a hazard of the original only where all between its two ends is unchanged.
  bool cutsAHazard(int begin, int end) const {
    auto isInside = [&](int index) { return begin <= index && index < end; };
    return std::ranges::any_of(openHazards, [&](auto hazard) {
      auto [first, second] = hazard;
      bool isNear = std::min(first, second) < end && begin <= std::max(first, second);
      return isNear && !(isInside(first) && isInside(second) && first < second);
    });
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
    return simulateOnce(list.steps, {.folded = true}, function.costs);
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

  void weave(int begin, int end) {
    std::span<const Instruction> code = cfg.code.subspan(begin, end - begin);
    auto stalls = [](const Instruction &i) {
      return i.kind() == Kind::Wait || i.kind() == Kind::Nop;
    };
    if (std::ranges::none_of(code, stalls) || std::ranges::all_of(code, stalls) ||
        cutsAHazard(begin, end) || !findTextObstacle(file, analyses, begin, end).empty() ||
        (end < std::ssize(cfg.code) && file.lineOf(cfg.code[end]) == file.lineOf(code.back())))
      return;
    Stretch stretch(function, begin, end);
    if (stretch.countersAtStart.hasUnlistedStores())
      return;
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
    if (options.renamesOutsideLoops) {
      renameForLoads(stretch, vgprs, function.mostSgprs);
      tryOrder(scheduleStretch(stretch));
    }
    if (hasGained)
      woven.push_back(std::move(best));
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
  std::vector<std::pair<int, int>> openHazards;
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
