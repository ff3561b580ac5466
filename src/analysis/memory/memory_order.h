// Which memory accesses and barriers may change places, and which waits between them must stay.
// An order is binding until it is shown that nobody can see it. docs/memory-order.md has the rules.
#pragma once

#include "analysis/memory/access.h"
#include "analysis/memory/assumptions.h"

namespace gcnweave {

/// In each question, `first` is the earlier in the original program.
class MemoryOrder {
public:
  MemoryOrder(const Analyses &analyses, const Assumptions &assumptions);

  /// For a rewritten function, whose proof will start from its source: all that binds there binds
  /// here too. `origins` leads from this one's instructions to the source's.
  void inherit(const MemoryOrder &ofSource, const std::map<int, int> &origins);

  /// By its index in the function.
  const Access &accessAt(int index) const { return accesses[index]; }

  /// Why the two must issue in this order; empty if they need not.
  std::string_view orderRule(const Access &first, const Access &second, Iterations apart) const;
  /// Whether a wait that completed `first` before `second` must still do so.
  bool keepsWait(const Access &first, const Access &second, Iterations apart) const;
  /// Whether the load reads the same again for as long as its own wave orders nothing in between.
  bool isRepeatable(const Access &load) const;

private:
  void describeAccesses(bool relaxBarrierDrains);
  void findArguments(const Assumptions &assumptions);
  void findOffsets();
  std::string_view ownOrderRule(const Access &first, const Access &second, Iterations apart) const;
  bool keepsOwnWait(const Access &first, const Access &second, Iterations apart) const;
  void findCycles();
  void exposeEverything();
  void findSections();
  std::vector<bool> varyingLoads() const;
  void markWhatSeesNoWrites();
  bool mayLandAfter(const Access &load, const Access &barrier, Iterations apart) const;
  bool separateInLds(const Access &first, const Access &second, Iterations apart) const;

  const Analyses &analyses;
  bool barriersOnly, disjointLds;
  /// No code is out of sight, and the workgroup shares one CU's cache.
  bool isClosed;
  /// Its waves wait at the same `s_barrier`, or have ended.
  bool wavesMeet = false;
  std::vector<Access> accesses;
  const MemoryOrder *inherited = nullptr;
};

} // namespace gcnweave
