// One memory access, barrier or fence, as the memory rules see it.
#pragma once

#include "analysis/memory/base_offsets.h"
#include "analysis/memory/sections.h"

namespace gcnweave {

/// It says nothing of how the instruction is spelled, so a transform can give one to an access that
/// it makes.
struct Access {
  Kind kind = Kind::Fence;
  /// Sets of address spaces.
  uint8_t loads = 0;
  uint8_t stores = 0;
  /// `s_setprio` changes only timing.
  bool setsPriority = false;
  /// It is of a form that meets other agents: an atomic, or one that passes the CU's cache.
  bool coherent = false;
  bool unordered = false;
  bool directToLds = false;
  /// It reads what the ABI keeps constant, such as the kernel's arguments.
  bool readsConstants = false;
  /// The pointer argument that it goes through, if that is known.
  std::optional<int> argument = {};
  /// What is written of that argument's buffer is reached through no other argument.
  bool hasOwnBuffer = false;
  std::optional<OffsetFromBase> offset = {};
  /// A barrier ahead of which the original empties the counters, on a target that needs that.
  bool drainedBarrier = false;
  /// What the workgroup did to global memory was complete by the barrier before, so the next one
  /// has nothing to make visible.
  bool seesNoWrites = false;
  /// Set if another wave or agent may race with it. Two accesses that share the number may lie on
  /// one cycle, so that their order can be seen.
  std::optional<int> cycle;
  /// Other agents may learn that a wave has come this far. For a barrier: that all have.
  bool reachesOutside = false;
  /// How many barriers precede it in its loop's blocks, in their reverse post-order.
  std::optional<int> section;
  LdsBytes lds;
  /// Of a barrier that all waves pass together: all that any of them does before the next.
  std::optional<std::vector<SectionMember>> opens = {};

  /// In a function that has been rewritten: what it stands for in the source.
  const Access *source = nullptr;

  bool isMemory() const {
    return kind == Kind::Lds || kind == Kind::VectorMemory || kind == Kind::ScalarMemory;
  }
  bool touches(Space space) const { return ((loads | stores) & space) != 0; }
  bool mayRace() const { return coherent || cycle.has_value(); }
  /// A global or scratch load into registers, through the CU's cache.
  bool isPlainLoad() const { return loads != 0 && !touches(LdsSpace) && stores == 0 && !coherent; }
  bool isInOtherBuffer(const Access &other) const {
    return argument && other.argument && argument != other.argument &&
           (hasOwnBuffer || other.hasOwnBuffer);
  }
  bool isScratch() const { return (loads | stores) == ScratchSpace; }
};

} // namespace gcnweave
