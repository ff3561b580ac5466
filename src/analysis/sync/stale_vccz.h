// The hardware updates the flag that says whether VCC is zero only when VCC is written as a whole.
#pragma once

#include "analysis/cfg/dataflow.h"

namespace gcnweave {

struct StaleVccz {
  int branch;
  /// An instruction that wrote half of VCC.
  int write;
};

std::vector<StaleVccz> findStaleVccz(const Cfg &cfg);

} // namespace gcnweave
