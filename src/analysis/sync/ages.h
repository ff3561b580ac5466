// How an access grows older on the counters, and which wait completes it. The dataflow of waits,
// the rewriter and the proof all count with these.
#pragma once

#include "ir/instruction_desc.h"

namespace gcnweave {

/// An age is the number of accesses that retire in order and were issued later, or one of these.
constexpr int Landed = -1;
/// Only a wait for zero covers an access that finishes out of order, so it never grows older.
constexpr int Ageless = -2;
using Ages = std::array<int, 2>;
constexpr Ages Complete = {Landed, Landed};

inline bool retiresInOrder(const InstructionDesc &desc, Counter counter) {
  return desc.memory().counts[counter] && !desc.memory().unordered;
}

inline Ages agesAtIssue(const InstructionDesc &desc) {
  const MemoryDesc &memory = desc.memory();
  int age = memory.unordered ? Ageless : 0;
  return {memory.counts[Vmcnt] ? age : Landed, memory.counts[Lgkmcnt] ? age : Landed};
}

inline void growOlder(Ages &ages, Counter counter) {
  if (ages[counter] >= 0 && ages[counter] < NoWait[counter])
    ++ages[counter];
}

inline void growOlder(Ages &ages, const InstructionDesc &issued) {
  for (Counter counter : AllCounters)
    if (retiresInOrder(issued, counter))
      growOlder(ages, counter);
}

/// If the access were pending, all the younger ones would be too. So accesses that finish out of
/// order make no difference here.
constexpr bool waitCovers(Counter counter, int count, int age) {
  return count == 0 || (count < NoWait[counter] && age >= count);
}

inline void land(Ages &ages, WaitCounts counts) {
  for (Counter counter : AllCounters)
    if (waitCovers(counter, counts[counter], ages[counter]))
      ages[counter] = Landed;
}

/// Every wait that covers the second age also covers the first.
constexpr bool landsNoLater(int first, int second) {
  return first == Landed || (second != Landed && first >= second);
}

constexpr bool landsNoLater(Ages first, Ages second) {
  return landsNoLater(first[Vmcnt], second[Vmcnt]) && landsNoLater(first[Lgkmcnt], second[Lgkmcnt]);
}

} // namespace gcnweave
