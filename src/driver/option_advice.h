// What `opt` and its options would gain, found by running its search.
#pragma once

#include "driver/study.h"

namespace gcnweave {

/// For the hottest few loops, since a search takes far longer than the rest of an analysis.
void adviseOnOptions(const Study &study, Report &report);

Advice adviceToIgnorePins(double speedup);

} // namespace gcnweave
