// A result that outlives the skip keeps its old value where the work is left out. So it counts as
// read too, which ties the two values to one register.
#include "region/enclose.h"

#include "analysis/cfg/skips.h"
#include "mc/builder.h"

namespace gcnweave {

std::vector<Guard> encloseSkips(const Analyses &analyses, const Liveness &liveness,
                                const Loop &loop) {
  std::vector<Guard> enclosed;
  for (int open = 0; open < std::ssize(loop.path); ++open) {
    std::optional<Skip> skip = skipAt(analyses.cfg, loop.path[open]);
    if (!skip)
      continue;
    // The heaviest path has the work, unless that lies outside the loop.
    std::span<const int> rest = std::span(loop.path).subspan(open + 1);
    if (std::ranges::mismatch(skip->work, rest).in1 != skip->work.end())
      continue;
    Condition condition = analyses.cfg.code[loop.path[open]].desc->branch().condition;
    Guard guard{open, open, {{makeBranch(condition, skip->ifZero), open, bundleAt(open)}}};
    RegSet outliving = liveness.before(skip->join);
    for (int index : skip->work) {
      Instruction instruction = analyses.cfg.code[index];
      for (Operand &operand : instruction.operands)
        operand.reads = operand.reads || (operand.writes && outliving.hasAny(operand.regs));
      ++guard.close;
      if (instruction.desc->isAlu())
        guard.parts.push_back({instruction, guard.close, bundleAt(open)});
    }
    enclosed.push_back(std::move(guard));
  }
  return enclosed;
}

} // namespace gcnweave
