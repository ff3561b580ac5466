// A wave that is not full has lanes with no thread. EXEC never has them on, so most instructions
// pass them by, but `v_writelane` and `v_readlane` reach them. Each register that a `v_writelane`
// names therefore has a further location, for what those lanes hold.
#pragma once

#include "analysis/analyses.h"

namespace gcnweave {

class EmptyLanes {
public:
  EmptyLanes(const Analyses &before, const Analyses &after, int firstLocation)
      : firstLocation(firstLocation) {
    for (const Analyses *analyses : {&before, &after})
      for (const Instruction &instruction : analyses->function.code)
        if (before.fullExec[0] && instruction.desc->is(Opcode::WriteLane) &&
            !locationOf(instruction.operands[0].regs.first))
          registers.push_back(instruction.operands[0].regs.first);
  }

  int count() const { return static_cast<int>(registers.size()); }
  RegRange locations() const { return {firstLocation, count()}; }
  int registerAt(int location) const { return registers[location - firstLocation]; }
  /// Empty if those lanes of the register never hold data.
  std::optional<int> locationOf(int r) const {
    auto found = std::ranges::find(registers, r);
    if (found == registers.end())
      return std::nullopt;
    return firstLocation + static_cast<int>(found - registers.begin());
  }

private:
  int firstLocation;
  std::vector<int> registers;
};

} // namespace gcnweave
