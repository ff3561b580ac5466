#include "model/simulator.h"

#include "model/bound.h"
#include "support/timed_phase.h"

#include <cmath>

namespace gcnweave {
namespace {

/// The iterations that are simulated.
struct Window {
  int warmUp, measured;
};

/// Groups drift against each other, so short loops are averaged over more iterations.
Window windowFor(size_t steps, const Scenario &scenario) {
  constexpr int AffordableSteps = 1200;
  if (scenario.groups == 1)
    return {2, scenario.folded ? 2 : 4};
  int measured = std::clamp(AffordableSteps / static_cast<int>(steps), 4, 12);
  return {(2 + measured / 6) * scenario.patience, measured * scenario.patience};
}

/// Many workgroups at once are spread over many phases already.
int startsFor(const Scenario &scenario) {
  constexpr int FewGroups = 3;
  if (scenario.groups <= FewGroups)
    return scenario.groups > 1 ? scenario.starts : 1;
  return std::max(1, scenario.starts * FewGroups * FewGroups / scenario.groups / scenario.groups);
}

std::vector<WaveProgram> programsFor(std::span<const Step> steps, const Scenario &scenario) {
  int waves = scenario.staggered ? scenario.simulatedWavesPerGroup() : 1;
  std::vector<WaveProgram> programs;
  programs.reserve(waves);
  for (int wave = 0; wave < waves; ++wave)
    programs.push_back({steps, wave >= (waves + 1) / 2});
  return programs;
}

} // namespace

int64_t simulationWork(size_t steps, const Scenario &scenario) {
  Window window = windowFor(steps, scenario);
  return static_cast<int64_t>(steps) * (window.warmUp + window.measured) * startsFor(scenario) *
         (scenario.folded ? scenario.wavesPerSimd() : scenario.waves());
}

double simulate(std::span<const Step> steps, const Scenario &scenario, const Costs &costs,
                const Observer &observe) {
  return simulate(programsFor(steps, scenario), scenario, costs, observe);
}

double simulate(std::span<const WaveProgram> programs, const Scenario &scenario, const Costs &costs,
                const Observer &observe) {
  TimedPhase phase("the model");
  constexpr double SteadyError = 0.002;
  constexpr int FewestStarts = 4;
  double bound = lowerBound(programs, scenario, costs).cycles;
  Window window = windowFor(programs.front().steps.size(), scenario);
  // Workgroups can lock into a lucky or an unlucky phase, so starts at well spread lags are
  // averaged, until their mean is steady.
  double cycles = bound, sum = 0, squares = 0;
  for (int starts = 1; starts <= startsFor(scenario); ++starts) {
    double one = runRepeatedly(
        {programs, scenario, window.warmUp, window.measured, starts, cycles, observe}, costs);
    sum += one;
    squares += one * one;
    cycles = sum / starts;
    double variance = std::max(0.0, squares / starts - cycles * cycles);
    if (starts >= FewestStarts && std::sqrt(variance / (starts - 1)) < SteadyError * cycles)
      break;
  }
  // Where groups take turns on a saturated unit, a finite window is off by a little either way.
  constexpr double WindowError = 1.005;
  return cycles <= bound * (scenario.groups > 1 ? WindowError : 1) ? bound : cycles;
}

double simulateOnce(std::span<const Step> steps, const Scenario &scenario, const Costs &costs) {
  return runRepeatedly({programsFor(steps, scenario), scenario}, costs);
}

} // namespace gcnweave
