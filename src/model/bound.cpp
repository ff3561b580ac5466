#include "model/bound.h"

namespace gcnweave {

Bound lowerBound(std::span<const Step> steps, const Scenario &scenario, const Costs &costs) {
  std::array<double, static_cast<size_t>(Unit::None) + 1> busy{};
  double valu = 0, issue = costs.takenBranch - IssueCycles, loads = 0, outsideShadow = 0;
  double transfer = 0;
  for (const Step &step : steps) {
    busy[static_cast<size_t>(step.cost.unit)] +=
        step.cost.unit == Unit::Lds ? scenario.ldsCycles(step.cost) : step.cost.busy;
    transfer += step.cost.transfer;
    valu += step.cost.valu;
    loads += step.cost.unit == Unit::Memory ? 1 : 0;
    if (step.desc->kind() != Kind::Wait && step.desc->kind() != Kind::Nop)
      issue += step.cost.issue;
    outsideShadow += step.cost.needsIdleMatrix ? step.cost.valu : 0;
  }
  auto on = [&](Unit unit) { return busy[static_cast<size_t>(unit)]; };
  // Waves are averaged, so a SIMD's load is the mean over the SIMDs that have any.
  double perSimd = std::max(1.0, static_cast<double>(scenario.waves()) / SimdsPerCu);
  double latency = costs.memoryLatency * scenario.memoryLatencyPercent / 100.0;
  Bound bound{issue, "instruction issue", on(Unit::Matrix) * perSimd};
  auto limit = [&](double cycles, std::string_view resource) {
    if (cycles >= bound.cycles)
      bound = {cycles, resource, bound.matrixCycles};
  };
  limit(on(Unit::Scalar) * perSimd, "scalar unit");
  limit(loads * scenario.waves() * latency / costs.memoryInFlight, "loads in flight");
  limit(on(Unit::Memory) * scenario.waves(), "memory pipe");
  limit(transfer * scenario.waves(), "memory bandwidth");
  limit(on(Unit::Lds) * scenario.waves(), "LDS bandwidth");
  limit(valu * perSimd, "VALU");
  limit((on(Unit::Matrix) + outsideShadow) * perSimd, "matrix unit");
  return bound;
}

} // namespace gcnweave
