// The cycles that no order of some instructions can beat.
#pragma once

#include "model/simulator.h"

namespace gcnweave {

struct Bound {
  double cycles = 0;
  /// The resource that sets it.
  std::string_view resource;
  /// Cycles for which a SIMD's matrix unit works while each of its waves runs one iteration.
  double matrixCycles = 0;
};

/// What a wave asks of each resource.
class Demand {
public:
  Demand(const Scenario &scenario, const Costs &costs) : scenario(scenario), costs(costs) {}

  void add(const Step &step, double times);
  /// If every wave of the scenario asks as much.
  Bound bound() const;
  /// The same by the compute unit's own pipes, whose rates are facts, and not by the way to memory.
  Bound boundOfUnits() const;

  double issue = 0;

private:
  double on(Unit unit) const { return busy[static_cast<size_t>(unit)]; }

  const Scenario &scenario;
  const Costs &costs;
  std::array<double, static_cast<size_t>(Unit::None) + 1> busy{};
  double valu = 0, loads = 0, outsideShadow = 0, transfer = 0;
};

/// Of one iteration of a loop.
Bound lowerBound(std::span<const Step> steps, const Scenario &scenario, const Costs &costs);
Bound lowerBound(std::span<const WaveProgram> programs, const Scenario &scenario,
                 const Costs &costs);

} // namespace gcnweave
