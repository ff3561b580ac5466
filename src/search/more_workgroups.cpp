#include "search/more_workgroups.h"

#include "codegen/allocate/compact.h"
#include "support/timed_phase.h"

namespace gcnweave {
namespace {

/// A compiler's allocation wastes no more than one register in so many.
constexpr int OneWastedIn = 6;
constexpr int AccumOffsetStep = 4;

/// Who asks for more registers than the code names wants fewer waves. A linker adds up the counts
/// in its records, and a binary's callers may know its own.
bool mayLowerDescriptor(const AsmFile &file, const Function &kernel, const Resources &resources) {
  return resources.canGrow && resources.declared == resources.used.demand(file.target) &&
         !kernel.isLifted && !file.listing.linkRecords.contains(kernel.name);
}

} // namespace

std::optional<FunctionEdits> fitOneMoreWorkgroup(const AsmFile &file, const Analyses &analyses,
                                                 const RewriteOptions &options) {
  TimedPhase phase("compact");
  const Target &target = analyses.target;
  Costs costs(target, options.settings);
  Resources resources = resourcesOf(analyses.function, target);
  Footprint now(resources, options.launches.of(analyses), target);
  std::optional<Footprint> less = now.forOneMoreWorkgroup(target, costs);
  if (!less || less->ldsBytes < now.ldsBytes ||
      !mayLowerDescriptor(file, analyses.function, resources))
    return std::nullopt;
  RegisterCounts fewer{less->vectorRegisters, resources.used.agprs};
  if (target.unifiedRegisters())
    fewer.vgprs = (fewer.vgprs - fewer.agprs) / AccumOffsetStep * AccumOffsetStep;
  if (fewer.demand(target) > less->vectorRegisters ||
      (resources.used.vgprs - fewer.vgprs) * OneWastedIn > resources.used.vgprs)
    return std::nullopt;
  std::optional<std::vector<Instruction>> renamed =
      compactRegisters(contextFor(analyses, options), fewer.vgprs);
  if (!renamed)
    return std::nullopt;
  return editsFor(file, analyses, *renamed, less->occupancy(target, costs).wavesPerSimd());
}

} // namespace gcnweave
