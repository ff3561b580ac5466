// What runs between one barrier and the next.
#pragma once

#include "analysis/analyses.h"

namespace gcnweave {

struct SectionMember {
  int index;
  /// How many iterations after the barrier it is issued; empty unless both are in one run of an
  /// innermost loop.
  Iterations later;

  auto operator<=>(const SectionMember &) const = default;
};

/// Stands for the start of the kernel, which all waves pass as they do a barrier.
constexpr int KernelStart = -1;

class Sections {
public:
  explicit Sections(const Analyses &analyses);

  /// Every access, fence and call that can run after this `s_barrier` and before another.
  std::vector<SectionMember> after(int barrier) const;
  /// By barrier: the accesses to LDS that a wave may have in flight as it passes.
  std::map<int, std::set<SectionMember>> ldsInFlight() const;

private:
  /// The count of iterations on entering a block, for a walk that began in the loop `own`.
  Iterations onEntering(int block, const Loop *own, Iterations sofar, int most) const;
  void followFlight(int access, std::map<int, std::set<SectionMember>> &found) const;

  const Analyses &analyses;
  /// By block: its loop, if that is an innermost one.
  std::vector<const Loop *> loopOf;
};

} // namespace gcnweave
