#include "analysis/timing/occupancy.h"

#include "analysis/analyses.h"
#include "support/names.h"

#include <algorithm>
#include <ranges>

namespace gcnweave {
namespace {

constexpr int MostGroupsWithBarriers = 16;
/// What a kernel without launch bounds often gets.
constexpr int UsualWorkgroup = 256;

int wavesByRegisters(int registers, const Target &target) {
  return SimdsPerCu * (target.facts().registerFile /
                       roundUp(std::max(registers, 1), target.facts().registerGranule));
}

int wavesByScalars(int sgprs) {
  return SimdsPerCu * (sgprs <= 80 ? 10 : sgprs <= 88 ? 9 : sgprs <= 100 ? 8 : 7);
}

} // namespace

std::optional<int> Launches::dynamicLdsOf(const std::string &kernel) const {
  for (const auto &[pattern, bytes] : std::views::reverse(dynamicLdsByPattern))
    if (matchesPattern(pattern, kernel))
      return bytes;
  return dynamicLds;
}

Launch Launches::of(const Analyses &kernel) const {
  int64_t fixed = kernel.function.descriptorValue("group_segment_fixed_size").value_or(0);
  int64_t least =
      kernel.function.descriptor ? std::max<int64_t>(0, kernel.lds.leastSize - fixed) : 0;
  return {dynamicLdsOf(kernel.function.name).value_or(static_cast<int>(least)), workgroupSize};
}

Footprint::Footprint(const Resources &resources, Launch launch, const Target &target)
    : vectorRegisters(resources.declared), sgprs(resources.sgprsDeclared),
      ldsBytes(int64_t{resources.staticLds} + launch.dynamicLds),
      workgroupSize(resources.workgroupSize) {
  if (resources.workgroupSizeRequired)
    return;
  if (launch.workgroupSize > 0)
    workgroupSize = resources.workgroupSizeKnown ? std::min(workgroupSize, launch.workgroupSize)
                                                 : launch.workgroupSize;
  if (int waves = wavesByRegisters(vectorRegisters, target); waves > 0)
    workgroupSize = std::min(workgroupSize, waves * WaveLanes);
}

Occupancy Footprint::occupancy(const Target &target, const Costs &costs) const {
  int waves = (workgroupSize + WaveLanes - 1) / WaveLanes;
  Occupancy result{SimdsPerCu * target.facts().mostWavesPerSimd / waves, waves, {"waves"}};
  if (waves > 1)
    result.groups = std::min(result.groups, MostGroupsWithBarriers);
  auto limit = [&](int64_t groups, std::string_view cause) {
    if (groups < result.groups)
      result = {static_cast<int>(groups), waves, {}};
    if (groups == result.groups)
      result.limits.push_back(cause);
  };
  if (ldsBytes > 0)
    limit(costs.ldsBytes / costs.ldsGranule / ((ldsBytes - 1) / costs.ldsGranule + 1), "lds");
  limit(wavesByRegisters(vectorRegisters, target) / waves, "vgprs");
  limit(wavesByScalars(sgprs) / waves, "sgprs");
  return result;
}

std::optional<Footprint> Footprint::forOneMoreWorkgroup(const Target &target,
                                                        const Costs &costs) const {
  Occupancy now = occupancy(target, costs);
  Footprint less = *this;
  less.ldsBytes = std::min(ldsBytes, int64_t{costs.ldsBytes} / costs.ldsGranule / (now.groups + 1) *
                                         costs.ldsGranule);
  while (less.vectorRegisters > 0 &&
         wavesByRegisters(less.vectorRegisters, target) / now.wavesPerGroup <= now.groups)
    --less.vectorRegisters;
  return now.groups > 0 && less.occupancy(target, costs).groups > now.groups ? std::optional(less)
                                                                             : std::nullopt;
}

int scalarBudget(const Resources &resources, const Target &target) {
  if (!resources.canGrowSgprs)
    return resources.sgprsUsed;
  int waves = std::min({wavesByScalars(resources.sgprsDeclared),
                        wavesByRegisters(resources.declared, target),
                        SimdsPerCu * target.facts().mostWavesPerSimd});
  int most = std::max(resources.sgprsUsed, reg::SgprCount - MostReservedSgprs);
  while (most > resources.sgprsUsed && wavesByScalars(most + MostReservedSgprs) < waves)
    --most;
  return most;
}

RegisterCounts registerBudget(const Resources &resources, Launch launch, int leastWaves,
                              const Target &target, const Costs &costs) {
  if (!resources.canGrow)
    return resources.used;
  auto keepsOccupancy = [&](int registers, int workgroupSize) {
    Footprint footprint(resources, {launch.dynamicLds, workgroupSize}, target);
    Occupancy now = footprint.occupancy(target, costs);
    footprint.vectorRegisters = registers;
    Occupancy then = footprint.occupancy(target, costs);
    return then.groups > 0 &&
           (then.groups >= now.groups || (leastWaves > 0 && then.wavesPerSimd() >= leastWaves));
  };
  int likelySize = launch.workgroupSize == 0 && resources.workgroupSize == UnboundedWorkgroup
                       ? UsualWorkgroup
                       : launch.workgroupSize;
  int most = roundUp(std::max(resources.declared, 1), target.facts().registerGranule);
  for (int next = most + target.facts().registerGranule; next <= target.facts().registerFile;
       next += target.facts().registerGranule)
    if (keepsOccupancy(next, likelySize) && keepsOccupancy(next, 0))
      most = next;
  if (!target.unifiedRegisters())
    return {std::min(most, reg::BankSize),
            target.facts().hasAgprs ? std::min(most, reg::BankSize) : 0};
  int vgprs = std::min(reg::BankSize, (most - resources.used.agprs) / 4 * 4);
  vgprs = std::max({vgprs, resources.allocated.vgprs, resources.used.vgprs});
  return {vgprs, std::clamp(most - vgprs, resources.used.agprs, reg::BankSize)};
}

} // namespace gcnweave
