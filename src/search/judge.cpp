#include "search/judge.h"

#include "model/bound.h"

namespace gcnweave {
namespace {

/// A what-if makes do with this share of the starts.
constexpr int WhatIfDivisor = 8;
constexpr int MostStartsWhenBusy = 8;

} // namespace

Judge::Judge(std::span<const Step> original, Scenario nominal, const Costs &costs, Company company)
    : costs(costs) {
  bool leadsAlone = company == Company::Seldom;
  auto addCase = [&](Scenario scenario, const std::string &name) {
    auto timeOriginal = [original, scenario, &costs] {
      return simulate(original, scenario, costs);
    };
    // The figure that reports show may not grow at all.
    double mostAllowed = cases.empty() ? 1 : ModelResolution;
    cases.push_back({scenario, name, std::async(std::launch::deferred, timeOriginal), mostAllowed});
  };
  auto add = [&](const std::string &name, int latencyPercent, int conflictWays) {
    Scenario scenario = nominal;
    scenario.memoryLatencyPercent = latencyPercent;
    scenario.bankConflictWays = conflictWays;
    if (!cases.empty())
      scenario.starts = std::max(1, scenario.starts / WhatIfDivisor);
    addCase(scenario, name);
    if (std::exchange(scenario.groups, 1) == 1 || (company == Company::Always && cases.size() > 1))
      return;
    addCase(scenario, name + " and one workgroup");
    if (company == Company::Always)
      cases.back().mostAllowed = std::numeric_limits<double>::infinity();
  };
  auto uses = [&](Unit unit) {
    return std::ranges::any_of(original, [&](const Step &step) { return step.cost.unit == unit; });
  };
  add("nominal memory", 100, 1);
  lead = leadsAlone ? 1 : 0;
  if (uses(Unit::Memory) && costs.busyLatency != costs.memoryLatency) {
    Scenario busy = cases[lead].scenario;
    busy.isCardBusy = true;
    busy.starts = std::min(busy.starts, MostStartsWhenBusy);
    lead = cases.size();
    addCase(busy, leadsAlone ? "the card's memory and one workgroup" : "the card's memory");
  }
  if (std::ranges::any_of(original, [](const Step &step) { return step.cost.conflictsUnknown; }))
    add("two-way bank conflicts", 100, 2);
  if (uses(Unit::Memory)) {
    add("slow memory", 200, 1);
    add("fast memory", 50, 1);
  }
}

double Judge::before(size_t index) const {
  // Each thread needs a copy of its own.
  return std::shared_future(cases[index].before).get();
}

double Judge::ratio(size_t index, std::span<const Step> steps, int groups) const {
  Scenario scenario = cases[index].scenario;
  scenario.groups = std::min(scenario.groups, groups);
  double cycles = simulate(steps, scenario, costs);
  return cycles / before(index) * cases[index].scenario.groups / scenario.groups;
}

double Judge::bestPossible(size_t index, std::span<const Step> steps) const {
  return lowerBound(steps, cases[index].scenario, costs).cycles / before(index);
}

} // namespace gcnweave
