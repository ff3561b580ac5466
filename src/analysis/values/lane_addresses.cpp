#include "analysis/values/lane_addresses.h"

#include "analysis/values/lane_values.h"

#include <random>

namespace gcnweave {
namespace {

void stepWithGuesses(LaneValues &values, const Instruction &instruction, std::minstd_rand &random) {
  // A guess is as aligned as a buffer, and small enough for no sum to wrap.
  constexpr uint32_t GuessMask = 0x00ff'ff00;
  // What a guess decides, such as that all lanes are out of bounds, may be the same both times.
  if (instruction.desc->has(Decides))
    values.forgetResultsOf(instruction);
  else {
    for (const Operand &operand : instruction.operands)
      for (int r = operand.regs.first; operand.reads && r < operand.regs.end(); ++r)
        if (!reg::isVector(r) && r != reg::Mode && !values[r].isKnown())
          values.set(r, LaneValue::scalar(random() & GuessMask));
    values.step(instruction);
  }
  if (instruction.writes(ExecPair))
    values.setMask(ExecPair, UINT64_MAX);
}

/// By block: those that go on from its values, since it is the latest of the ways to them.
std::vector<std::vector<int>> findFollowers(const Cfg &cfg) {
  std::vector<std::vector<int>> followers(cfg.blocks.size());
  for (int id : cfg.order | std::views::drop(1)) {
    auto lateness = [&](int from) { return cfg.rank[from] < cfg.rank[id] ? cfg.rank[from] : -1; };
    followers[std::ranges::max(cfg.blocks[id].predecessors, {}, lateness)].push_back(id);
  }
  return followers;
}

std::map<int, LaneAddresses> addressesWith(uint32_t seed, const LaneValues &start, const Cfg &cfg) {
  std::minstd_rand random(seed);
  std::vector<std::vector<int>> followers = findFollowers(cfg);
  std::map<int, LaneAddresses> found;
  for (std::vector<std::pair<int, LaneValues>> work = {{0, start}}; !work.empty();) {
    auto [id, values] = std::move(work.back());
    work.pop_back();
    for (int i = cfg.blocks[id].begin; i < cfg.blocks[id].end; ++i) {
      const Operand *address = cfg.code[i].vectorAddress();
      if (address && values[address->regs.first].isKnown()) {
        LaneAddresses &lanes = found[i];
        for (int lane = 0; lane < WaveLanes; ++lane)
          lanes[lane] = values[address->regs.first].at(lane);
      }
      stepWithGuesses(values, cfg.code[i], random);
    }
    for (int next : std::views::reverse(followers[id]))
      work.emplace_back(next, values);
  }
  return found;
}

bool liesAlike(const LaneAddresses &a, const LaneAddresses &b) {
  for (int lane = 1; lane < WaveLanes; ++lane)
    if (a[lane] - a[0] != b[lane] - b[0])
      return false;
  return true;
}

} // namespace

std::map<int, LaneAddresses> findLaneAddresses(const Function &function, const Target &target,
                                               const Cfg &cfg) {
  if (!function.descriptor)
    return {};
  LaneValues start = startOfWave(function, target, {WaveLanes, 1, 1}, false, 0);
  std::map<int, LaneAddresses> first = addressesWith(1, start, cfg),
                               second = addressesWith(2, start, cfg);
  std::erase_if(first, [&](const auto &entry) {
    return !second.contains(entry.first) || !liesAlike(entry.second, second.at(entry.first));
  });
  return first;
}

} // namespace gcnweave
