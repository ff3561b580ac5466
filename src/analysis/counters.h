// Which memory accesses may still be in flight, and the wait that completes each.
#pragma once

#include "analysis/cfg.h"

namespace gcnweave {

/// The age of an access on a counter that it does not, or no longer, count on.
constexpr int Landed = -1;

struct InFlight {
  const Instruction *access = nullptr;
  /// How many accesses that retire in order were issued after it: the least over all paths.
  WaitCounts age = {Landed, Landed};
  /// The most over all paths.
  WaitCounts oldest = {0, 0};
  /// The caller's, to tell apart several issues of one instruction.
  int tag = 0;

  /// Whether `next` touches a register that this access has yet to write.
  bool blocks(const Instruction &next) const;
};

struct Counters {
  std::vector<InFlight> pending;
  /// Counts as LLVM 22 does, which wrongly has `global_load_lds_*` on lgkmcnt too.
  bool likeLlvm22 = false;

  void step(const Instruction &instruction, int tag = 0);
  void wait(WaitCounts counts);
  /// The weakest wait that completes the access.
  WaitCounts waitFor(const InFlight &entry) const;
  bool join(const Counters &other);

private:
  bool outOfOrder(Counter counter) const;
};

WaitCounts stricter(WaitCounts a, WaitCounts b);
BlockStates<Counters> solveCounters(const Cfg &cfg, bool likeLlvm22 = false);

/// An instruction that uses a register while its load may be in flight.
struct MissingWait {
  int user;
  int load;
  WaitCounts needed;
};
std::vector<MissingWait> findMissingWaits(const Cfg &cfg, const BlockStates<Counters> &states);

} // namespace gcnweave
