// Both versions are simulated from an idle machine for the fewest trips that reach the new steady
// state. Each trip more or less changes the difference by the steady state's gain.
#include "search/payback.h"

#include <cmath>

namespace gcnweave {

int tripsToPay(const Planner &planner, const Code &code, Scenario scenario, double speedup) {
  const LoopContext &context = planner.context;
  scenario.folded = true;
  scenario.starts = 1;
  std::vector<Step> trip =
      stepsAlong(context.code(), context.loop.path, context.costs, context.shapes);
  int trips = code.depth + 1;
  std::vector<Step> original;
  for (int i = 0; i < trips; ++i)
    original.insert(original.end(), trip.begin(), trip.end());
  original.back().penalty = 0;
  double loss = simulateOnce(planner.shortestRunSteps(code), scenario, context.costs) -
                simulateOnce(original, scenario, context.costs);
  double gainPerTrip = simulate(trip, scenario, context.costs) * (1 - 1 / speedup);
  return std::max(1, context.copies * (trips + static_cast<int>(std::ceil(loss / gainPerTrip))));
}

} // namespace gcnweave
