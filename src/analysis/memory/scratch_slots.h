// Scratch as a row of locations, so that a value may be spilled, or no longer spilled. That is
// sound only if every access that can reach scratch names its words outright.
#pragma once

#include "analysis/analyses.h"

namespace gcnweave {

/// The words of scratch that an instruction moves, if it is such an access.
std::optional<RegRange> slotsOf(const Analyses &analyses, int index);

/// How many words of scratch the kernel uses. Empty if something else may reach them.
std::optional<int> countSlots(const Analyses &analyses);

/// The slots that some path from that instruction reloads before a spill has set all their lanes.
std::set<int> slotsLiveAt(const Analyses &analyses, int index);

} // namespace gcnweave
