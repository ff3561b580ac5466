// Which memory accesses and barriers may change places, and which waits between them must stay.
// docs/proof.md states these rules and what they assume.
#pragma once

#include "analysis/sections.h"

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

/// What the rules know of one memory access, barrier or fence. It says nothing of how the
/// instruction is spelled, so a transform can give one to an access that it makes.
struct Access {
  Kind kind = Kind::Fence;
  /// Sets of address spaces.
  uint8_t loads = 0;
  uint8_t stores = 0;
  /// `s_setprio` changes only timing.
  bool setsPriority = false;
  bool coherent = false;
  bool unordered = false;
  bool directToLds = false;
  bool mayAcquire = false;
  bool mayRelease = false;
  /// A barrier ahead of which the original empties the counters, on a target that needs that.
  bool drainedBarrier = false;
  /// What the workgroup did to global memory was complete by the barrier before, so the next one
  /// has nothing to make visible.
  bool seesNoWrites = false;
  /// How many barriers precede it on its loop's path, if it is on one.
  std::optional<int> section;
  LdsBytes lds;
  /// Of a barrier that all waves pass together: all that any of them does before the next.
  std::optional<std::vector<SectionMember>> opens = {};

  bool isMemory() const {
    return kind == Kind::Lds || kind == Kind::VectorMemory || kind == Kind::ScalarMemory;
  }
  bool synchronizes() const { return coherent || mayAcquire || mayRelease; }
  /// A global or scratch load into registers, of data and not of a flag.
  bool isPlainLoad() const {
    return loads != 0 && (loads & LdsSpace) == 0 && stores == 0 && !synchronizes();
  }
  bool isScratch() const { return (loads | stores) == ScratchSpace; }
};

/// In each question, `first` is the earlier in the original program.
class MemoryOrder {
public:
  MemoryOrder(const Facts &facts, Assumptions assumptions);

  /// By its index in the function.
  const Access &accessAt(int index) const { return accesses[index]; }

  /// Why the two must issue in this order; empty if they need not.
  std::string_view orderRule(const Access &first, const Access &second, Iterations apart) const;
  /// Whether a wait that completed `first` before `second` must still do so.
  bool keepsWait(const Access &first, const Access &second, Iterations apart) const;

private:
  void describeAccesses();
  void markSynchronization();
  void findSections();
  std::vector<bool> varyingLoads() const;
  void markWhatSeesNoWrites();
  bool mayLandAfter(const Access &load, const Access &barrier, Iterations apart) const;
  bool separateInLds(const Access &first, const Access &second, Iterations apart) const;

  const Facts &facts;
  Assumptions assumptions;
  std::vector<Access> accesses;
  /// The spaces in which some load may be an acquire.
  uint8_t flagSpaces = 0;
};

} // namespace gcnweave
