// How the addresses of one wave's lanes lie to each other. An address mostly has a part that all
// lanes share and that only the launch knows. So the wave runs twice, with other guesses for the
// unknown scalars, and an access counts if its lanes lie equally far apart both times.
#pragma once

#include "ir/cfg.h"
#include "ir/function.h"
#include "target/target.h"

namespace gcnweave {

using LaneAddresses = std::array<uint32_t, WaveLanes>;

/// By instruction: those of the first wave, the first time that it gets there.
std::map<int, LaneAddresses> findLaneAddresses(const Function &function, const Target &target,
                                               const Cfg &cfg);

} // namespace gcnweave
