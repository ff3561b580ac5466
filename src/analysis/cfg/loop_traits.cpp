#include "analysis/cfg/loop_traits.h"

namespace gcnweave {
namespace {

bool isBarrier(const Instruction &instruction) { return instruction.desc->isHardwareBarrier(); }

/// Whether a branch on each way in skips the block, and the block does nothing but meet other
/// waves.
bool isOptionalBarrier(const Cfg &cfg, int id) {
  const Block &block = cfg.blocks[id];
  std::span<const Instruction> code = cfg.code.subspan(block.begin, block.end - block.begin);
  auto branches = [&](int from) { return cfg.blocks[from].successors.size() == 2; };
  return !block.predecessors.empty() && std::ranges::all_of(block.predecessors, branches) &&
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

} // namespace gcnweave
