// Which sets of registers a value competes for, and how large each is. Both schedulers count
// register pressure with this.
#pragma once

#include "region/limits.h"
#include "region/lowered.h"

namespace gcnweave {

struct RegisterLoad {
  /// Those that must be VGPRs, and all.
  int vgprs = 0, all = 0;
  /// Scalar temporaries, by width.
  int singles = 0, pairs = 0;

  void add(RegisterLoad other, int times) {
    vgprs += other.vgprs * times;
    all += other.all * times;
    singles += other.singles * times;
    pairs += other.pairs * times;
  }
};

/// By register. Where the two banks share a file, a value that may be in either needs no VGPR.
std::vector<RegisterLoad> loadsOf(const MachineLimits &machine, const LoweredBody &body);
RegisterLoad capacityOf(const MachineLimits &machine, const LoweredBody &body);

} // namespace gcnweave
