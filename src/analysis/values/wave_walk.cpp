#include "analysis/values/wave_walk.h"

#include "analysis/memory/constant_loads.h"
#include "analysis/memory/scratch_slots.h"

namespace gcnweave {
namespace {

/// Enough to come round to the first of three buffers again.
constexpr int TripsOfALoop = 4;
constexpr int MostSteps = 40'000, MostTouches = 4'000;

class Walker {
public:
  Walker(const Analyses &analyses, const Resources &resources, int wave, const Detours &detours,
         const WalkHooks &hooks)
      : analyses(analyses), cfg(analyses.cfg), detours(detours), hooks(hooks), forest(cfg.forest),
        trips(forest.nodes.size()), accessesAhead(cfg.blocks.size()),
        followsSpills(countSlots(analyses).has_value()),
        values(startOfWave(analyses.function, analyses.target,
                           resources.workgroupSizeRequired
                               ? resources.workgroupShape
                               : std::array{resources.workgroupSize, 1, 1},
                           resources.workgroupSizeRequired, wave)) {
    for (int id : std::views::reverse(cfg.order)) {
      for (int next : cfg.blocks[id].successors)
        accessesAhead[id] = std::max(accessesAhead[id], accessesAhead[next]);
      for (int i = cfg.blocks[id].begin; i < cfg.blocks[id].end; ++i)
        accessesAhead[id] +=
            cfg.code[i].desc->hasLdsAddress() || cfg.code[i].kind() == Kind::Barrier ? 1 : 0;
    }
  }

  WaveWalk run() {
    int steps = 0;
    for (std::optional<int> id = 0;
         id && id != cfg.outside() && steps < MostSteps && walk.touches.size() < MostTouches;) {
      for (int i = cfg.blocks[*id].begin; i < cfg.blocks[*id].end; ++i, ++steps) {
        if (cfg.code[i].kind() == Kind::Call)
          return std::move(walk);
        step(i);
      }
      std::optional<int> next = successorOf(*id);
      if (std::optional<size_t> loop = next ? forest.headedBy(*next) : std::nullopt)
        trips[*loop] = forest.holds(*loop, *id) ? trips[*loop] + 1 : 1;
      id = next;
    }
    return std::move(walk);
  }

private:
  void record(int index) {
    const MemoryDesc &memory = cfg.code[index].desc->memory();
    const LaneValue &base =
        values[memory.directToLds ? reg::M0 : cfg.code[index].vectorAddress()->regs.first];
    int barriers = static_cast<int>(walk.barriers.size());
    LdsTouch &touch = walk.touches.emplace_back(
        LdsTouch{index, barriers, barriers, values.maskOf(ExecPair).on & base.knownLanes()});
    for (int lane = 0; lane < WaveLanes; ++lane)
      touch.addresses[lane] = base.at(lane) + (memory.directToLds ? lane * memory.laneBytes : 0);
    walk.hasUnknownAddresses = walk.hasUnknownAddresses || base.knownLanes() == 0;
    pending.emplace_back(walk.touches.size() - 1, agesAtIssue(*cfg.code[index].desc));
  }

  void step(int index) {
    const InstructionDesc &desc = *cfg.code[index].desc;
    if (hooks.before)
      hooks.before({index, values, guesses, std::exchange(hasLeftMaskedLoop, false)});
    if (desc.kind() == Kind::Wait || desc.memory().isCounted()) {
      for (auto &[touch, age] : pending) {
        land(age, desc.waits());
        growOlder(age, desc);
        for (Counter counter : AllCounters)
          age[counter] = age[counter] >= NoWait[counter] ? Landed : age[counter];
      }
      std::erase_if(pending, [](const auto &entry) { return entry.second == Complete; });
    }
    if (desc.isHardwareBarrier()) {
      walk.barriers.push_back(index);
      walk.isGuessed.push_back(false);
      for (const auto &[touch, age] : pending)
        ++walk.touches[touch].landedAfter;
    }
    if (desc.hasLdsAddress())
      record(index);
    if (std::optional<RegRange> slots = followsSpills ? slotsOf(analyses, index) : std::nullopt)
      values.step(cfg.code[index], *slots);
    else
      values.step(cfg.code[index]);
    if (hooks.after)
      hooks.after(cfg.code[index], values);
  }

  std::optional<int> successorOf(int id) {
    const std::vector<int> &ways = cfg.blocks[id].successors;
    if (ways.size() < 2)
      return ways.empty() ? std::nullopt : std::optional(ways[0]);
    const Instruction &branch = cfg.code[cfg.blocks[id].end - 1];
    const BranchForm &desc = branch.desc->branch();
    auto wayIf = [&](bool isZero) { return ways[isZero == desc.takenIfZero ? 0 : 1]; };
    LaneMask tested = values.maskOf(branch.operands[0].regs);
    hasLeftMaskedLoop = desc.condition == Condition::Exec && tested.off == UINT64_MAX &&
                        cfg.rank[wayIf(false)] <= cfg.rank[id];
    if (tested.on != 0 || tested.off == UINT64_MAX)
      return wayIf(tested.on == 0);
    // A loop may well go round a few times, or end.
    if (std::optional<size_t> loop = forest.loopOf[id];
        loop && forest.holds(*loop, ways[0]) != forest.holds(*loop, ways[1]))
      return ways[forest.holds(*loop, ways[0]) == (trips[*loop] < TripsOfALoop) ? 0 : 1];
    // Code that a mask guards does nothing if it is entered with no lane on.
    if (desc.condition == Condition::Exec && cfg.rank[wayIf(false)] > cfg.rank[id])
      return wayIf(false);
    walk.isGuessed.back() = true;
    walk.guesses.insert(id);
    ++guesses;
    bool isFirstBusier = accessesAhead[ways[0]] > accessesAhead[ways[1]];
    return ways[isFirstBusier != detours.contains(id) ? 0 : 1];
  }

  const Analyses &analyses;
  const Cfg &cfg;
  const Detours &detours;
  const WalkHooks &hooks;
  const LoopForest &forest;
  std::vector<int> trips;
  /// By block: the most on any way to the end.
  std::vector<int> accessesAhead;
  bool followsSpills;
  int guesses = 0;
  bool hasLeftMaskedLoop = false;
  LaneValues values;
  std::vector<std::pair<size_t, Ages>> pending;
  WaveWalk walk;
};

} // namespace

WalkHooks withPlausibleArguments(const Analyses &analyses) {
  constexpr uint32_t Plausible = 256;
  std::optional<RegRange> pointer = userSgprs(analyses.function, "kernarg_segment_ptr");
  auto fillIn = [&analyses, pointer, readsConstants = findConstantLoads(analyses)](
                    const Instruction &load, LaneValues &values) {
    if (!pointer || !readsConstants[analyses.indexOf(&load)] || !load.reads(*pointer))
      return;
    RegRange result = load.operands[0].regs;
    for (const KernelArgument &argument : analyses.function.arguments) {
      int64_t word = (argument.offset - load.desc->encoding.offset) / WordBytes;
      if (argument.kind == "by_value" && argument.size == WordBytes && word >= 0 &&
          word < result.count)
        values.set(result.first + static_cast<int>(word), LaneValue::scalar(Plausible));
    }
  };
  return {.after = fillIn};
}

WaveWalk walkWave(const Analyses &analyses, const Resources &resources, int wave,
                  const Detours &detours, const WalkHooks &hooks) {
  return Walker(analyses, resources, wave, detours, hooks).run();
}

std::vector<Detours> findRoutes(const Analyses &analyses, const Resources &resources) {
  constexpr size_t MostTries = 12, MostRoutes = 3;
  std::set<int> unseen;
  for (int i = 0; i < std::ssize(analyses.cfg.code); ++i)
    if (analyses.cfg.code[i].desc->hasLdsAddress())
      unseen.insert(i);
  std::vector<Detours> routes, tries = {{}};
  for (size_t next = 0;
       next < std::min(tries.size(), MostTries) && routes.size() < MostRoutes && !unseen.empty();
       ++next) {
    WaveWalk walk = walkWave(analyses, resources, 0, tries[next]);
    size_t newlySeen = 0;
    for (const LdsTouch &touch : walk.touches)
      newlySeen += unseen.erase(touch.index);
    if (newlySeen == 0 && !routes.empty())
      continue;
    routes.push_back(tries[next]);
    for (int block : walk.guesses)
      if (Detours more = routes.back(); more.insert(block).second)
        tries.push_back(std::move(more));
  }
  return routes;
}

} // namespace gcnweave
