#include "analysis/wave_walk.h"

#include "analysis/lane_values.h"
#include "analysis/scratch_slots.h"

namespace gcnweave {
namespace {

/// Enough to come round to the first of three buffers again.
constexpr int TripsOfALoop = 4;
constexpr int MostSteps = 40'000, MostTouches = 4'000;

class Walker {
public:
  Walker(const Facts &facts, const Resources &resources, int wave, const Detours &detours)
      : facts(facts), cfg(facts.cfg), detours(detours), forest(cfg), loopOf(cfg.blocks.size()),
        trips(forest.nodes.size()), accessesAhead(cfg.blocks.size()),
        slotCount(countSlots(facts).value_or(0)), values(slotCount) {
    for (size_t loop = 0; loop < forest.nodes.size(); ++loop)
      for (int block : forest.nodes[loop].ownBlocks)
        loopOf[block] = loop;
    for (int id : std::views::reverse(cfg.order)) {
      for (int next : cfg.blocks[id].successors)
        accessesAhead[id] = std::max(accessesAhead[id], accessesAhead[next]);
      for (int i = cfg.blocks[id].begin; i < cfg.blocks[id].end; ++i)
        accessesAhead[id] +=
            cfg.code[i].form->hasLdsAddress() || cfg.code[i].kind() == Kind::Barrier ? 1 : 0;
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
    int axes = 1 + static_cast<int>(
                       facts.function.descriptorValue("system_vgpr_workitem_id").value_or(0) & 3);
    int lanes = std::min(WaveLanes, resources.workgroupSize - wave * WaveLanes);
    uint64_t exec = UINT64_MAX >> (WaveLanes - lanes);
    values[reg::Exec] = LaneValue::scalar(static_cast<uint32_t>(exec));
    values[reg::Exec + 1] = LaneValue::scalar(static_cast<uint32_t>(exec >> 32));
    if (axes > 1 && !resources.workgroupSizeRequired)
      return;
    bool isPacked = facts.target.unifiedRegisters();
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
    const MemoryForm &memory = cfg.code[index].form->memory();
    const LaneValue &base =
        values[memory.directToLds ? reg::M0 : cfg.code[index].vectorAddress()->regs.first];
    int barriers = static_cast<int>(walk.isGuessed.size()) - 1;
    LdsTouch &touch = walk.touches.emplace_back(
        LdsTouch{index, barriers, barriers, values.maskOf(ExecPair).on & base.knownLanes()});
    for (int lane = 0; lane < WaveLanes; ++lane)
      touch.addresses[lane] = base.at(lane) + (memory.directToLds ? lane * memory.laneBytes : 0);
    pending.emplace_back(walk.touches.size() - 1, agesAtIssue(*cfg.code[index].form));
  }

  void step(int index) {
    const Form &form = *cfg.code[index].form;
    if (form.kind() == Kind::Wait || form.memory().isCounted()) {
      for (auto &[touch, age] : pending) {
        land(age, form.waits());
        growOlder(age, form);
        for (Counter counter : AllCounters)
          age[counter] = age[counter] >= NoWait[counter] ? Landed : age[counter];
      }
      std::erase_if(pending, [](const auto &entry) { return entry.second == Complete; });
    }
    if (form.isHardwareBarrier()) {
      walk.isGuessed.push_back(false);
      for (const auto &[touch, age] : pending)
        ++walk.touches[touch].landedAfter;
    }
    if (form.hasLdsAddress())
      record(index);
    if (std::optional<RegRange> slots = slotCount > 0 ? slotsOf(facts, index) : std::nullopt)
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
    const BranchForm &form = branch.form->branch();
    auto wayIf = [&](bool isZero) { return ways[isZero == form.takenIfZero ? 0 : 1]; };
    LaneMask tested = values.maskOf(branch.operands[0].regs);
    if (tested.on != 0 || tested.off == UINT64_MAX)
      return wayIf(tested.on == 0);
    // A loop may well go round a few times, or end.
    if (std::optional<size_t> loop = loopOf[id];
        loop && isIn(ways[0], *loop) != isIn(ways[1], *loop))
      return ways[isIn(ways[0], *loop) == (trips[*loop] < TripsOfALoop) ? 0 : 1];
    // Code that a mask guards does nothing if it is entered with no lane on.
    if (form.condition == Condition::Exec && cfg.rank[wayIf(false)] > cfg.rank[id])
      return wayIf(false);
    walk.isGuessed.back() = true;
    walk.guesses.insert(id);
    bool isFirstBusier = accessesAhead[ways[0]] > accessesAhead[ways[1]];
    return ways[isFirstBusier != detours.contains(id) ? 0 : 1];
  }

  const Facts &facts;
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

WaveWalk walkWave(const Facts &facts, const Resources &resources, int wave,
                  const Detours &detours) {
  return Walker(facts, resources, wave, detours).run();
}

std::vector<Detours> findRoutes(const Facts &facts, const Resources &resources) {
  constexpr size_t MostTries = 12, MostRoutes = 3;
  std::set<int> unseen;
  for (int i = 0; i < std::ssize(facts.cfg.code); ++i)
    if (facts.cfg.code[i].form->hasLdsAddress())
      unseen.insert(i);
  std::vector<Detours> routes, tries = {{}};
  for (size_t next = 0;
       next < std::min(tries.size(), MostTries) && routes.size() < MostRoutes && !unseen.empty();
       ++next) {
    WaveWalk walk = walkWave(facts, resources, 0, tries[next]);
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
