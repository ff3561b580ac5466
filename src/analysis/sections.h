// What runs between one barrier and the next.
#pragma once

#include "analysis/facts.h"

namespace gcnweave {

struct SectionMember {
  int index;
  /// How many iterations after the barrier; empty unless both are in one run of an innermost loop.
  Iterations later;
};

/// Every access, fence and call that can run after this `s_barrier` and before another.
std::vector<SectionMember> sectionAfter(const Facts &facts, int barrier);

} // namespace gcnweave
