#include "analysis/cfg/idle_work.h"

namespace gcnweave {

bool isIdleWithoutLanes(const Instruction &instruction) {
  const InstructionDesc &desc = *instruction.desc;
  if (desc.kind() == Kind::Valu)
    return !desc.has(CrossesLanes) && !desc.is(Opcode::WriteLane) && !instruction.writes(ExecPair);
  if (desc.kind() == Kind::VectorMemory)
    return desc.memory().spaces() != 0 && !desc.has(Atomic) && !desc.has(CacheControl) &&
           !desc.memory().directToLds;
  if (desc.kind() == Kind::Salu)
    return !instruction.writes(ExecPair) && !instruction.reads({reg::Scc, 1}) &&
           desc.symbolUse == SymbolUse::None;
  return desc.kind() == Kind::Wait || desc.kind() == Kind::Nop;
}

std::optional<std::vector<int>> idleWorkSkippedBy(const Cfg &cfg, int branch) {
  constexpr int LongestSkip = 256;
  if (!cfg.code[branch].desc->isConditionalBranch() ||
      cfg.code[branch].desc->branch().condition != Condition::Exec)
    return std::nullopt;
  int join = cfg.code[branch].successor(branch, true);
  int index = cfg.code[branch].successor(branch, false);
  std::vector<int> work;
  for (int steps = 0; index != join; ++steps) {
    if (steps == LongestSkip || index < 0 || index >= std::ssize(cfg.code))
      return std::nullopt;
    if (cfg.code[index].desc->is(Opcode::Branch))
      index = cfg.code[index].target;
    else if (isIdleWithoutLanes(cfg.code[index]))
      work.push_back(index++);
    else
      return std::nullopt;
  }
  // Where no load is held up, nothing is gained without the branch, so the proof need not look.
  auto has = [&](Trait trait) {
    return std::ranges::any_of(work, [&](int i) { return cfg.code[i].desc->has(trait); });
  };
  if (has(Stores) && !has(Loads))
    return std::nullopt;
  return work;
}

} // namespace gcnweave
