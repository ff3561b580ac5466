#include "analysis/values/wave_walk.h"

#include "analysis/memory/scratch_slots.h"
#include "analysis/values/lane_values.h"

namespace gcnweave {
namespace {

/// Enough to come round to the first of three buffers again.
constexpr int TripsOfALoop = 4;
constexpr int MostSteps = 40'000, MostTouches = 4'000;

class Walker {
public:
  Walker(const Analyses &analyses, const Resources &resources, int wave, const Detours &detours)
      : analyses(analyses), cfg(analyses.cfg), detours(detours), forest(cfg),
        loopOf(cfg.blocks.size()), trips(forest.nodes.size()), accessesAhead(cfg.blocks.size()),
        slotCount(countSlots(analyses).value_or(0)), values(slotCount) {
    for (size_t loop = 0; loop < forest.nodes.size(); ++loop)
      for (int block : forest.nodes[loop].ownBlocks)
        loopOf[block] = loop;
    for (int id : std::views::reverse(cfg.order)) {
      for (int next : cfg.blocks[id].successors)
        accessesAhead[id] = std::max(accessesAhead[id], accessesAhead[next]);
      for (int i = cfg.blocks[id].begin; i < cfg.blocks[id].end; ++i)
        accessesAhead[id] +=
            cfg.code[i].desc->hasLdsAddress() || cfg.code[i].kind() == Kind::Barrier ? 1 : 0;
    }
    numberThreads(resources, wave);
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
      if (std::optional<size_t> loop = next ? loopOf[*next] : std::nullopt;
          loop && forest.nodes[*loop].header == next)
        trips[*loop] = isIn(*id, *loop) ? trips[*loop] + 1 : 1;
      id = next;
    }
    return std::move(walk);
  }

private:
  void numberThreads(const Resources &resources, int wave) {
    constexpr int PackedIdBits = 10;
    auto [width, height, depth] = resources.workgroupSizeRequired
                                      ? resources.workgroupShape
                                      : std::array{resources.workgroupSize, 1, 1};
    int axes =
        1 + static_cast<int>(
                analyses.function.descriptorValue("system_vgpr_workitem_id").value_or(0) & 3);
    int lanes = std::min(WaveLanes, resources.workgroupSize - wave * WaveLanes);
    uint64_t exec = UINT64_MAX >> (WaveLanes - lanes);
    values[reg::Exec] = LaneValue::scalar(static_cast<uint32_t>(exec));
    values[reg::Exec + 1] = LaneValue::scalar(static_cast<uint32_t>(exec >> 32));
    if (axes > 1 && !resources.workgroupSizeRequired)
      return;
    bool isPacked = analyses.target.unifiedRegisters();
    for (int axis = 0; axis < std::min(axes, 3); ++axis) {
      LaneValue &ids = values[reg::Vgpr0 + (isPacked ? 0 : axis)];
      ids.isScalar = false;
      ids.known = UINT64_MAX;
      for (int lane = 0; lane < WaveLanes; ++lane) {
        int thread = wave * WaveLanes + lane;
        std::array place = {thread % width, thread / width % height, thread / width / height};
        ids.words[lane] |= place[axis] << (isPacked ? axis * PackedIdBits : 0);
      }
    }
  }

  void record(int index) {
    const MemoryDesc &memory = cfg.code[index].desc->memory();
    const LaneValue &base =
        values[memory.directToLds ? reg::M0 : cfg.code[index].vectorAddress()->regs.first];
    int barriers = static_cast<int>(walk.isGuessed.size()) - 1;
    LdsTouch &touch = walk.touches.emplace_back(
        LdsTouch{index, barriers, barriers, values.maskOf(ExecPair).on & base.knownLanes()});
    for (int lane = 0; lane < WaveLanes; ++lane)
      touch.addresses[lane] = base.at(lane) + (memory.directToLds ? lane * memory.laneBytes : 0);
    pending.emplace_back(walk.touches.size() - 1, agesAtIssue(*cfg.code[index].desc));
  }

  void step(int index) {
    const InstructionDesc &desc = *cfg.code[index].desc;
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
      walk.isGuessed.push_back(false);
      for (const auto &[touch, age] : pending)
        ++walk.touches[touch].landedAfter;
    }
    if (desc.hasLdsAddress())
      record(index);
    if (std::optional<RegRange> slots = slotCount > 0 ? slotsOf(analyses, index) : std::nullopt)
      values.step(cfg.code[index], *slots);
    else
      values.step(cfg.code[index]);
  }

  bool isIn(int block, size_t loop) const {
    std::optional<size_t> around = loopOf[block];
    while (around && around != loop)
      around = forest.nodes[*around].parent;
    return around.has_value();
  }

  std::optional<int> successorOf(int id) {
    const std::vector<int> &ways = cfg.blocks[id].successors;
    if (ways.size() < 2)
      return ways.empty() ? std::nullopt : std::optional(ways[0]);
    const Instruction &branch = cfg.code[cfg.blocks[id].end - 1];
    const BranchForm &desc = branch.desc->branch();
    auto wayIf = [&](bool isZero) { return ways[isZero == desc.takenIfZero ? 0 : 1]; };
    LaneMask tested = values.maskOf(branch.operands[0].regs);
    if (tested.on != 0 || tested.off == UINT64_MAX)
      return wayIf(tested.on == 0);
    // A loop may well go round a few times, or end.
    if (std::optional<size_t> loop = loopOf[id];
        loop && isIn(ways[0], *loop) != isIn(ways[1], *loop))
      return ways[isIn(ways[0], *loop) == (trips[*loop] < TripsOfALoop) ? 0 : 1];
    // Code that a mask guards does nothing if it is entered with no lane on.
    if (desc.condition == Condition::Exec && cfg.rank[wayIf(false)] > cfg.rank[id])
      return wayIf(false);
    walk.isGuessed.back() = true;
    walk.guesses.insert(id);
    bool isFirstBusier = accessesAhead[ways[0]] > accessesAhead[ways[1]];
    return ways[isFirstBusier != detours.contains(id) ? 0 : 1];
  }

  const Analyses &analyses;
  const Cfg &cfg;
  const Detours &detours;
  LoopForest forest;
  /// By block: the innermost loop that holds it.
  std::vector<std::optional<size_t>> loopOf;
  std::vector<int> trips;
  /// By block: the most on any way to the end.
  std::vector<int> accessesAhead;
  int slotCount;
  LaneValues values;
  std::vector<std::pair<size_t, Ages>> pending;
  WaveWalk walk;
};

} // namespace

WaveWalk walkWave(const Analyses &analyses, const Resources &resources, int wave,
                  const Detours &detours) {
  return Walker(analyses, resources, wave, detours).run();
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
