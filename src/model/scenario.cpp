#include "model/scenario.h"

namespace gcnweave {

Scenario nominalScenario(const Occupancy &occupancy, int waves, bool staggered) {
  // With this many, one nop moves most results by less than the resolution.
  constexpr int NominalStarts = 32;
  Scenario scenario{.groups = std::max(occupancy.groups, 1),
                    .wavesPerGroup = occupancy.wavesPerGroup,
                    .staggered = staggered,
                    .starts = NominalStarts};
  if (waves == 0)
    return scenario;
  int all = waves * SimdsPerCu;
  if (all % occupancy.wavesPerGroup != 0)
    scenario.wavesPerGroup = SimdsPerCu;
  scenario.groups = all / scenario.wavesPerGroup;
  scenario.staggered = staggered && scenario.wavesPerGroup == occupancy.wavesPerGroup;
  return scenario;
}

} // namespace gcnweave
