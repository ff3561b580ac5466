// How many workgroups fit on a compute unit, and how many registers keep it so.
#pragma once

#include "analysis/paths/dispatch.h"
#include "analysis/timing/costs.h"
#include "formats/assembly/resources.h"

namespace gcnweave {

struct Occupancy {
  int groups = 0;
  int wavesPerGroup = 1;
  /// Each of "waves", "lds", "vgprs" and "sgprs" that allows no more.
  std::vector<std::string_view> limits;

  int wavesPerSimd() const { return (groups * wavesPerGroup + SimdsPerCu - 1) / SimdsPerCu; }
};

/// What only the user knows of how a kernel is started.
struct Launch {
  int dynamicLds = 0;
  /// Threads; 0 means the most that the kernel allows.
  int workgroupSize = 0;
};

struct Analyses;

/// The same for each kernel of a file.
struct Launches {
  /// Empty if the user did not say. The last pattern that matches counts.
  std::optional<int> dynamicLdsOf(const std::string &kernel) const;
  /// Where the user did not say, it has the least dynamic LDS that its addresses need.
  Launch of(const Analyses &kernel) const;

  std::optional<int> dynamicLds;
  std::vector<std::pair<std::string, int>> dynamicLdsByPattern;
  int workgroupSize = 0;
  Dispatch dispatch;
  /// The card, if the user named one.
  std::string gpu;
};

/// What a kernel asks of a compute unit.
struct Footprint {
  /// The workgroup is cut down to the largest that its registers leave room for.
  Footprint(const Resources &resources, Launch launch, const Target &target);

  Occupancy occupancy(const Target &target, const Costs &costs) const;
  /// With just so much less LDS and so many fewer vector registers. Empty if that cannot do it.
  std::optional<Footprint> forOneMoreWorkgroup(const Target &target, const Costs &costs) const;

  int vectorRegisters;
  int sgprs;
  int64_t ldsBytes;
  int workgroupSize;
};

/// The most VGPRs and AGPRs that keep the kernel's resident workgroups, or, if `leastWaves` is
/// not 0, that many waves per SIMD.
RegisterCounts registerBudget(const Resources &resources, Launch launch, int leastWaves,
                              const Target &target, const Costs &costs);
/// The most SGPRs that the code can name with no loss of occupancy.
int scalarBudget(const Resources &resources, const Target &target);

} // namespace gcnweave
