#include "analysis/paths/steering.h"

#include "analysis/values/lane_values.h"

namespace gcnweave {
namespace {

/// Goes back over an instruction, and returns whether it writes something that is needed.
bool stepBack(RegSet &needed, const Instruction &instruction, bool fullExec) {
  bool steers = std::ranges::any_of(instruction.operands, [&](const Operand &operand) {
    return operand.writes && needed.hasAny(operand.regs);
  });
  if (!steers && instruction.kind() != Kind::Branch)
    return false;
  for (const Operand &operand : instruction.operands)
    if (operand.writes && (fullExec || !operand.isVector()))
      needed.remove(operand.regs);
  if (instruction.kind() == Kind::Branch || instruction.kind() == Kind::ScalarMemory ||
      canCompute(*instruction.desc))
    for (const Operand &operand : instruction.operands)
      if (operand.reads)
        needed.add(operand.regs);
  return steers;
}

} // namespace

std::vector<std::vector<int>> findSteering(const Analyses &analyses) {
  const Cfg &cfg = analyses.cfg;
  std::vector<std::vector<int>> steering(cfg.blocks.size());
  std::vector<RegSet> neededAtEnd(cfg.blocks.size());
  std::set<int> ranks;
  for (int id : cfg.order)
    ranks.insert(ranks.end(), cfg.rank[id]);
  while (!ranks.empty()) {
    int id = cfg.order[ranks.extract(std::prev(ranks.end())).value()];
    RegSet needed = neededAtEnd[id];
    steering[id].clear();
    for (int i = cfg.blocks[id].end - 1; i >= cfg.blocks[id].begin; --i)
      if (stepBack(needed, cfg.code[i], analyses.fullExec[i]))
        steering[id].push_back(i);
    std::ranges::reverse(steering[id]);
    for (int from : cfg.blocks[id].predecessors)
      if (neededAtEnd[from].merge(needed))
        ranks.insert(cfg.rank[from]);
  }
  return steering;
}

} // namespace gcnweave
