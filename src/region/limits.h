// All that scheduling and the assignment of registers need to know beside the code itself.
#pragma once

#include "analysis/timing/costs.h"
#include "formats/assembly/resources.h"

namespace gcnweave {

struct MachineLimits {
  const Target &target;
  const Costs &costs;
  RegisterCounts budget;
};

} // namespace gcnweave
