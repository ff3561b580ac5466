// The wait states that the hardware needs between two instructions, and does not insert itself.
#pragma once

#include "isa/instruction.h"
#include "isa/target.h"

namespace gcnweave {

struct HazardNeed {
  int waitStates = 0;
  std::string_view rule;
  /// How many of them LLVM 22 asks for too. The rest come from AMD's guides and public reports.
  int confirmed = 0;
};

HazardNeed hazardBetween(const Instruction &first, const Instruction &second, Arch arch);

/// After this many wait states nothing can conflict with the instruction.
int hazardReach(const Instruction &first);

} // namespace gcnweave
