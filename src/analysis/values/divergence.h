// Whether the waves of a workgroup can part ways around a barrier.
#pragma once

#include "analysis/analyses.h"

namespace gcnweave {

/// Whether a wave can run one of the `publishing` instructions and end, while another still has a
/// barrier to pass: its end releases that barrier. `varyingLoads` may give waves different values
/// from one address. Both are by instruction.
bool mayEndAheadOfBarrier(const Analyses &analyses, const std::vector<bool> &publishing,
                          const std::vector<bool> &varyingLoads);

/// Whether two waves can wait at different `s_barrier`s, or in different iterations at one.
bool mayMeetAtDifferentBarriers(const Analyses &analyses, const std::vector<bool> &varyingLoads);

} // namespace gcnweave
