// Which memory accesses may still be in flight, and the wait that completes each.
#pragma once

#include "analysis/cfg/dataflow.h"
#include "analysis/sync/ages.h"

namespace gcnweave {

enum class Counting : uint8_t {
  /// A callee waits for everything, as compilers have it do.
  Hardware,
  /// A callee waits only for what it is seen to.
  Certain,
  /// Nor does it trust a counted wait while an access that finishes out of order is pending, as
  /// LLVM does not.
  Cautious,
  /// As `Hardware`, and cache operations count too. Only lint trusts that, so no wait is ever
  /// loosened for it.
  WithCacheOperations,
  /// As LLVM 22 does, which wrongly has `global_load_lds_*` on lgkmcnt too.
  Llvm22,
};

constexpr int Untagged = -1;

struct InFlight {
  const Instruction *access = nullptr;
  /// The least and the most over all paths.
  Ages age = Complete;
  Ages oldest = {0, 0};
  /// The caller's, to tell apart several issues of one instruction.
  int tag = Untagged;

  /// Whether `next` touches a register that this access has yet to write.
  bool blocks(const Instruction &next) const;
};

struct Counters {
  std::vector<InFlight> pending;
  Counting counting = Counting::Hardware;
  /// Guarded stores can pile up without end, so only the latest are listed. This is the least age
  /// of the others, which write no register and no LDS.
  Ages unlistedStores = Complete;

  bool hasUnlistedStores() const { return unlistedStores != Complete; }
  void step(const Instruction &instruction, int tag = Untagged);
  void wait(WaitCounts counts);
  /// The weakest wait that completes the access, counting cautiously.
  WaitCounts waitFor(const InFlight &entry) const;
  /// Likewise for all those that are `wanted`.
  template <class Predicate> WaitCounts waitForAll(Predicate wanted) const {
    WaitCounts needed = NoWait;
    for (const InFlight &entry : pending)
      if (wanted(entry))
        needed = stricter(needed, waitFor(entry));
    return needed;
  }
  /// For the loads whose registers an instruction uses.
  WaitCounts waitBefore(const Instruction &next) const {
    return waitForAll([&](const InFlight &entry) { return entry.blocks(next); });
  }
  bool join(const Counters &other);

private:
  bool outOfOrder(Counter counter) const;
  void unlistOldStores();
};

BlockStates<Counters> solveCounters(const Cfg &cfg, Counting counting = Counting::Hardware);

/// An instruction that uses a register while its load may be in flight.
struct MissingWait {
  int user;
  int load;
  WaitCounts needed;
};
std::vector<MissingWait> findMissingWaits(const Cfg &cfg, const BlockStates<Counters> &states);

} // namespace gcnweave
