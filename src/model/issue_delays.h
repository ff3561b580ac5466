// How a wave's own recent instructions hold up its next one. The simulator and both schedulers
// count with this.
#pragma once

#include "analysis/timing/costs.h"

#include <algorithm>
#include <limits>

namespace gcnweave {

template <class Time> class IssueDelays {
public:
  Time heldUntil(const Cost &next) const {
    bool isAccess = next.unit == Unit::Lds || next.unit == Unit::Memory;
    return std::max({next.afterMfma ? mfmaDone + *next.afterMfma : 0,
                     next.isScalar ? scalarReady : 0, isAccess ? accessReady : 0});
  }

  bool isHeldByMfma(const Cost &next, Time start) const {
    return next.afterMfma && start == mfmaDone + *next.afterMfma;
  }

  void issue(const Cost &cost, Time start) {
    accessReady = std::max(accessReady, start + cost.delaysAccess);
    scalarReady = std::max(scalarReady, start + cost.delaysScalar);
    if (cost.unit == Unit::Matrix)
      mfmaDone = start + cost.busy;
  }

private:
  Time mfmaDone = std::numeric_limits<Time>::min() / 2, accessReady = 0, scalarReady = 0;
};

} // namespace gcnweave
