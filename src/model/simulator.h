// The steady state of a loop on one compute unit.
#pragma once

#include "model/compute_unit.h"

namespace gcnweave {

/// About how many instructions `simulate` issues.
int64_t simulationWork(size_t steps, const Scenario &scenario);

/// The cycles for one iteration of a wave. `observe` sees the first wave's measured iterations.
double simulate(std::span<const Step> steps, const Scenario &scenario, const Costs &costs,
                const Observer &observe = {});
/// The same where the waves of a workgroup run different loops, with equally many barriers.
double simulate(std::span<const WaveProgram> programs, const Scenario &scenario, const Costs &costs,
                const Observer &observe = {});

/// The cycles in which a wave runs the steps once, on an idle machine.
double simulateOnce(std::span<const Step> steps, const Scenario &scenario, const Costs &costs);

} // namespace gcnweave
