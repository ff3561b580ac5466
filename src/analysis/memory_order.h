// Which memory accesses and barriers may change places, and which waits between them must stay.
// docs/proof.md states these rules and what they assume.
#pragma once

#include "analysis/facts.h"

namespace gcnweave {

class Settings;

/// What a user may promise, beyond what the text shows.
struct Assumptions {
  Assumptions() = default;
  explicit Assumptions(const Settings &settings);

  /// No access faults while its wave waits at a barrier.
  bool relaxBarrierDrains = false;
  /// Between two barriers of a loop, LDS writes touch no byte that is read there.
  bool disjointLds = false;
};

/// Instructions are given by index, `first` being the earlier in the original program. `second`
/// runs `iterations` later in their loop; that is negative if unknown.
class MemoryOrder {
public:
  MemoryOrder(const Facts &facts, Assumptions assumptions);

  /// Why the two must issue in this order; empty if they need not.
  std::string_view orderRule(int first, int second, int iterations) const;
  /// Whether a wait that completed `first` before `second` must still do so.
  bool keepsWait(int first, int second, int iterations) const;
  /// Reading the same address twice in a row gives the same value.
  bool isRepeatable(int load) const;

private:
  struct Access {
    uint8_t loads = 0;
    uint8_t stores = 0;
    /// A global or scratch load into registers that is not coherent.
    bool plainLoad = false;
    bool drainedBarrier = false;
    /// How many barriers precede it on its loop's path, or -1.
    int section = -1;
  };

  void classify();
  bool writesCanReachBarrier() const;
  bool separateInLds(int first, int second, int iterations) const;
  const Form &form(int index) const { return *facts.function.code[index].form; }

  const Facts &facts;
  Assumptions assumptions;
  std::vector<Access> accesses;
  bool loadsIgnoreBarriers;
  bool steeredByLds;
};

} // namespace gcnweave
