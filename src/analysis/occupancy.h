// How many workgroups fit on a compute unit, and how many registers keep it so.
#pragma once

#include "assembly/resources.h"
#include "isa/costs.h"

namespace gcnweave {

struct Occupancy {
  int groups = 0;
  int wavesPerGroup = 1;
  /// "vgprs", "sgprs", "lds" or "waves".
  std::string_view limitedBy;

  int wavesPerSimd() const { return (groups * wavesPerGroup + SimdsPerCu - 1) / SimdsPerCu; }
};

/// What a kernel asks of a compute unit.
struct Footprint {
  Footprint(const Resources &resources, int dynamicLds);

  Occupancy occupancy(const Target &target, const Costs &costs) const;

  int vectorRegisters;
  int sgprs;
  int64_t ldsBytes;
  int workgroupSize;
};

/// The most VGPRs and AGPRs that keep the kernel's resident workgroups, or, if `leastWaves` is
/// not 0, that many waves per SIMD.
RegisterCounts registerBudget(const Resources &resources, int dynamicLds, int leastWaves,
                              const Target &target, const Costs &costs);

} // namespace gcnweave
