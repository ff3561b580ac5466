// Which orders between a wave's accesses another wave or agent could see.
#pragma once

#include "analysis/memory/access.h"

namespace gcnweave {

/// Both are by instruction, and need a whole kernel whose waves all pass the same barriers.
class DelaySet {
public:
  /// With `disjointLds`, a read and a write in one loop's section are promised not to overlap.
  DelaySet(const Analyses &analyses, std::span<const Access> accesses, bool disjointLds);

  /// As in `Access`.
  std::optional<int> cycleOf(int index) const;
  bool reachesOutside(int index) const;
  /// The kernel was too large to follow, and the answers mean nothing.
  bool gaveUp() const { return stepsLeft < 0; }

private:
  int addNode();
  void addConflict(int a, int b);
  void addSection(int barrier, std::vector<SectionMember> members,
                  const std::set<SectionMember> &inFlight);
  bool addGlobalConflicts(int barrier, std::span<const SectionMember> members);
  void addLdsConflicts(int barrier, std::span<const SectionMember> members, size_t firstInFlight);
  bool mayConflictInLds(SectionMember a, SectionMember b) const;
  void letCyclesCross(int barrier);

  const Analyses &analyses;
  std::span<const Access> accesses;
  bool disjointLds, hasOtherWaves;
  int64_t stepsLeft;
  /// The instructions, the end of a wave, and then a node for each section's global memory.
  Digraph graph;
  int waveEnd;
  std::vector<int> globalNodes;
  /// These two are by node.
  std::vector<bool> conflicts;
  std::vector<int> component;
  std::set<int> componentsWithOutside, barriersBeforeOutside;
};

} // namespace gcnweave
