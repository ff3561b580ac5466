#include "analysis/idle_work.h"

namespace gcnweave {

bool isIdleWithoutLanes(const Instruction &instruction) {
  const Form &form = *instruction.form;
  if (form.kind() == Kind::Valu)
    return !form.has(CrossesLanes) && !form.is(Opcode::WriteLane) && !instruction.writes(ExecPair);
  if (form.kind() == Kind::VectorMemory)
    return form.memory().loads != 0 && form.memory().stores == 0 && !form.has(CacheControl);
  return form.kind() == Kind::Wait || form.kind() == Kind::Nop;
}

std::optional<std::vector<int>> idleWorkSkippedBy(const Cfg &cfg, int branch) {
  constexpr int LongestSkip = 256;
  if (!cfg.code[branch].form->isConditionalBranch() ||
      cfg.code[branch].form->branch().condition != Condition::Exec)
    return std::nullopt;
  int join = cfg.code[branch].successor(branch, true);
  int index = cfg.code[branch].successor(branch, false);
  std::vector<int> work;
  for (int steps = 0; index != join; ++steps) {
    if (steps == LongestSkip || index < 0 || index >= std::ssize(cfg.code))
      return std::nullopt;
    if (cfg.code[index].form->is(Opcode::Branch))
      index = cfg.code[index].target;
    else if (isIdleWithoutLanes(cfg.code[index]))
      work.push_back(index++);
    else
      return std::nullopt;
  }
  return work;
}

} // namespace gcnweave
