#include "analysis/cfg/liveness.h"

#include <ranges>

namespace gcnweave {

Liveness::Liveness(const Cfg &cfg, const std::vector<bool> &fullExec)
    : cfg(cfg), fullExec(fullExec), atStart(cfg.blocks.size()) {
  atStart[cfg.outside()] = {RegSet::all(), RegSet::all()};
  for (bool changed = true; changed;) {
    changed = false;
    for (int id : std::views::reverse(cfg.order)) {
      Live live = walkBackTo(cfg.blocks[id].begin);
      changed = atStart[id].on.merge(live.on) || changed;
      changed = atStart[id].off.merge(live.off) || changed;
    }
  }
}

Liveness::Live Liveness::walkBackTo(int index, std::vector<RegSet> *passed) const {
  if (cfg.blockOf[index] == cfg.outside())
    return atStart[cfg.outside()];
  const Block &block = cfg.blocks[cfg.blockOf[index]];
  Live live;
  for (int next : block.successors) {
    live.on.merge(atStart[next].on);
    live.off.merge(atStart[next].off);
  }
  for (int i = block.end - 1; i >= index; --i) {
    const Instruction &instruction = cfg.code[i];
    if (instruction.kind() == Kind::Call || instruction.kind() == Kind::Return)
      live = {RegSet::all(), RegSet::all()};
    if (instruction.writes(ExecPair)) {
      live.on.merge(live.off);
      live.off = live.on;
    }
    for (const Operand &operand : instruction.operands) {
      if (operand.writes)
        live.on.remove(operand.regs);
      if (operand.writes && !operand.isVector())
        live.off.remove(operand.regs);
    }
    for (const Operand &operand : instruction.operands) {
      if (operand.reads)
        live.on.add(operand.regs);
      if (operand.reads && instruction.desc->has(CrossesLanes))
        live.off.add(operand.regs);
    }
    if (fullExec[i])
      live.off = {};
    if (passed)
      passed->emplace_back(live.on).merge(live.off);
  }
  return live;
}

RegSet Liveness::before(int index) const {
  Live live = walkBackTo(index);
  live.on.merge(live.off);
  return live.on;
}

std::vector<RegSet> Liveness::fromOn(int index) const {
  std::vector<RegSet> live;
  walkBackTo(index, &live);
  std::ranges::reverse(live);
  return live;
}

std::string findLeakedAddress(const Function &function, const Cfg &cfg,
                              const std::vector<bool> &fullExec) {
  if (function.farJumps.empty())
    return "";
  Liveness liveness(cfg, fullExec);
  for (const FarJump &jump : function.farJumps) {
    RegSet live = liveness.before(jump.target);
    for (int i = jump.begin; i < jump.end; ++i)
      for (const Operand &operand : function.code[i].operands)
        if (operand.writes && live.hasAny(operand.regs))
          return registerName(operand.regs) + " is read after a far jump has computed with it";
  }
  return "";
}

} // namespace gcnweave
