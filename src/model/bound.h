// The cycles that no order of a loop's instructions can beat.
#pragma once

#include "model/simulator.h"

namespace gcnweave {

struct Bound {
  double cycles = 0;
  /// The resource that sets it.
  std::string_view resource;
  /// Cycles for which a SIMD's matrix unit works while each of its waves runs one iteration.
  double matrixCycles = 0;
};

Bound lowerBound(std::span<const Step> steps, const Scenario &scenario, const Costs &costs);

} // namespace gcnweave
