#include "model/bound.h"

namespace gcnweave {

void Demand::add(const Step &step, double times) {
  const Cost &cost = step.cost;
  busy[static_cast<size_t>(cost.unit)] +=
      times * (cost.unit == Unit::Lds ? scenario.ldsCycles(cost) : cost.busy);
  transfer += times * cost.transfer;
  valu += times * cost.valu;
  loads += cost.unit == Unit::Memory && !cost.isSpill ? times : 0;
  if (step.desc->kind() != Kind::Wait && step.desc->kind() != Kind::Nop)
    issue += times * cost.issue;
  outsideShadow += cost.needsIdleMatrix ? times * cost.valu : 0;
}

Bound Demand::boundOfUnits() const {
  // Waves are averaged, so a SIMD's load is the mean over the SIMDs that have any.
  double perSimd = std::max(1.0, static_cast<double>(scenario.waves()) / SimdsPerCu);
  Bound bound{issue, "instruction issue", on(Unit::Matrix) * perSimd};
  auto limit = [&](double cycles, std::string_view resource) {
    if (cycles >= bound.cycles)
      bound = {cycles, resource, bound.matrixCycles};
  };
  limit(on(Unit::Scalar) * perSimd, "scalar unit");
  limit(on(Unit::Memory) * scenario.waves(), "memory pipe");
  limit(on(Unit::Lds) * scenario.waves(), "LDS bandwidth");
  limit(valu * perSimd, "VALU");
  limit((on(Unit::Matrix) + outsideShadow) * perSimd, "matrix unit");
  return bound;
}

Bound Demand::bound() const {
  Bound bound = boundOfUnits();
  auto limit = [&](double cycles, std::string_view resource) {
    if (cycles > bound.cycles)
      bound = {cycles, resource, bound.matrixCycles};
  };
  double latency = scenario.latency(costs) * scenario.memoryLatencyPercent / 100.0;
  limit(transfer * scenario.waves(), "memory bandwidth");
  limit(loads * scenario.waves() * latency / costs.memoryInFlight, "loads in flight");
  return bound;
}

Bound lowerBound(std::span<const Step> steps, const Scenario &scenario, const Costs &costs) {
  return lowerBound(std::array{WaveProgram{steps}}, scenario, costs);
}

Bound lowerBound(std::span<const WaveProgram> programs, const Scenario &scenario,
                 const Costs &costs) {
  Demand demand(scenario, costs);
  demand.issue = costs.takenBranch - IssueCycles;
  for (const WaveProgram &program : programs)
    for (const Step &step : program.steps)
      demand.add(step, 1.0 / static_cast<double>(programs.size()));
  return demand.bound();
}

} // namespace gcnweave
