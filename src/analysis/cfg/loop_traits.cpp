#include "analysis/cfg/loop_traits.h"

namespace gcnweave {
namespace {

bool isBarrier(const Instruction &instruction) { return instruction.desc->isHardwareBarrier(); }

/// Whether a branch skips the block, and the block does nothing but meet other waves.
bool isOptionalBarrier(const Cfg &cfg, int id) {
  const Block &block = cfg.blocks[id];
  std::span<const Instruction> code = cfg.code.subspan(block.begin, block.end - block.begin);
  return block.predecessors.size() == 1 &&
         cfg.blocks[block.predecessors[0]].successors.size() == 2 &&
         std::ranges::count_if(code, isBarrier) == 1 &&
         std::ranges::none_of(code, [](const Instruction &instruction) {
           return instruction.desc->isMemory() || instruction.kind() == Kind::Mfma;
         });
}

} // namespace

bool isStaggered(const Analyses &analyses, const Loop &loop) {
  const Cfg &cfg = analyses.cfg;
  if (std::ranges::count_if(loop.path, [&](int i) { return isBarrier(cfg.code[i]); }) < 2)
    return false;
  int before = 0, after = 0;
  for (int id : cfg.order)
    if (!loop.contains(id) && isOptionalBarrier(cfg, id))
      ++(cfg.rank[id] < cfg.rank[loop.header] ? before : after);
  return before % 2 == 1 && after > 0;
}

bool isCold(const Analyses &analyses, const Loop &loop) {
  return loop.mfmas == 0 && !analyses.function.isEntry() &&
         std::ranges::any_of(analyses.function.code,
                             [](const Instruction &i) { return i.desc->has(Message); });
}

std::optional<int> tripCount(const Analyses &analyses, const Loop &loop, int most) {
  const Cfg &cfg = analyses.cfg;
  if (most < 1 || loop.blocks.size() > 1)
    return std::nullopt;
  const Instruction &last = cfg.code[loop.path.back()];
  if (last.desc->branch().condition != Condition::Scc)
    return std::nullopt;
  auto step = [&](ThreadValues &values, int i) { values.step(cfg.code[i], analyses.fullExec[i]); };
  ThreadValues values = stateOnEntry(cfg, analyses.constants(), step, ThreadValues(0), loop.header,
                                     [&](int from) { return loop.contains(from); });
  for (int trips = 1; trips <= most; ++trips) {
    for (int index : loop.path)
      step(values, index);
    if (!values[reg::Scc].known())
      break;
    if ((values[reg::Scc].at(0) == 0) != last.desc->branch().takenIfZero)
      return trips;
  }
  return std::nullopt;
}

} // namespace gcnweave
