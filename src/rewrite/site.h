// A loop that is to be rewritten, with all that the passes need to know of its surroundings.
#pragma once

#include "analysis/hazards.h"
#include "analysis/liveness.h"
#include "analysis/memory_order.h"
#include "assembly/resources.h"
#include "rewrite/rule.h"

namespace gcnweave {

struct Site {
  const Facts &facts;
  const Loop &loop;
  const Liveness &liveness;
  const MemoryOrder &memory;
  const Rule &rule;
  const Costs &costs;
  RegisterCounts used, budget;
  /// What may be written, and what the code outside the hot loops names.
  RegSet writable, usedOutside;
  bool ignorePins;
  /// What completes the accesses that the function's caller may have left in flight.
  WaitCounts callerWait;
  Counters countersOnEntry;
  RecentInstructions recentOnEntry;
  /// The loop's other blocks that no exit of the new code leads to.
  std::set<int> deadBlocks;

  const Target &target() const { return facts.target; }
  const std::vector<Instruction> &code() const { return facts.function.code; }
  const Block &header() const { return facts.cfg.blocks[loop.header]; }
};

} // namespace gcnweave
