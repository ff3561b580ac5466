// Code that a branch skips when no lane is on, though it would do nothing then.
#pragma once

#include "analysis/cfg/dataflow.h"

namespace gcnweave {

/// With no lane on it changes no vector register and no memory, and it leaves EXEC alone.
bool isIdleWithoutLanes(const Instruction &instruction);

/// The instructions that a branch on EXEC skips, in order and without jumps, if all are idle
/// without lanes. They may still write scalar registers, as a carry does.
std::optional<std::vector<int>> idleWorkSkippedBy(const Cfg &cfg, int branch);

} // namespace gcnweave
