#include "rewrite/schedule/judge.h"

#include "model/bound.h"

namespace gcnweave {

Scenario nominalScenario(const Occupancy &occupancy, int waves) {
  if (waves == 0)
    return {std::max(occupancy.groups, 1), occupancy.wavesPerGroup};
  int all = waves * SimdsPerCu;
  int perGroup = all % occupancy.wavesPerGroup == 0 ? occupancy.wavesPerGroup : SimdsPerCu;
  return {all / perGroup, perGroup};
}

Judge::Judge(std::span<const Step> original, Scenario nominal, const Costs &costs) : costs(costs) {
  auto add = [&](const std::string &name, int latencyPercent, int conflictWays) {
    Scenario scenario = nominal;
    scenario.memoryLatencyPercent = latencyPercent;
    scenario.bankConflictWays = conflictWays;
    cases.push_back({scenario, name, simulate(original, scenario, costs)});
    if (std::exchange(scenario.groups, 1) > 1)
      cases.push_back({scenario, name + " and one workgroup", simulate(original, scenario, costs)});
  };
  auto uses = [&](Unit unit) {
    return std::ranges::any_of(original, [&](const Step &step) { return step.cost.unit == unit; });
  };
  add("nominal memory", 100, 1);
  if (uses(Unit::Lds))
    add("two-way bank conflicts", 100, 2);
  if (uses(Unit::Memory)) {
    add("slow memory", 200, 1);
    add("fast memory", 50, 1);
  }
}

double Judge::ratio(size_t index, std::span<const Step> steps, int groups) const {
  Scenario scenario = cases[index].scenario;
  scenario.groups = std::min(scenario.groups, groups);
  return simulate(steps, scenario, costs) / cases[index].before * cases[index].scenario.groups /
         scenario.groups;
}

double Judge::bestPossible(size_t index, std::span<const Step> steps) const {
  return lowerBound(steps, cases[index].scenario, costs).cycles / cases[index].before;
}

} // namespace gcnweave
