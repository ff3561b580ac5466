#include "verify/registers.h"

#include "analysis/timing/occupancy.h"
#include "formats/assembly/coverage.h"
#include "support/settings.h"

#include <fmt/format.h>

namespace gcnweave {
namespace {

/// A register past the allocation is no location of its own: it reads as v0, or is an AGPR.
void checkShortfalls(const Function &before, const Function &after, const Target &target,
                     bool sameCode, std::vector<RegisterFailure> &failures) {
  std::set<std::string> excused;
  for (const Shortfall &shortfall : findShortfalls(before, target))
    if (sameCode || shortfall.inMetadata)
      excused.insert(shortfall.message());
  for (const Shortfall &shortfall : findShortfalls(after, target))
    if (!excused.contains(shortfall.message()))
      failures.push_back({"descriptor", shortfall.message(), shortfall.span.begin});
  Resources old = resourcesOf(before, target);
  bool aliased =
      target.unifiedRegisters() && old.used.agprs > 0 && old.used.vgprs > old.allocated.vgprs;
  if (aliased && failures.empty() &&
      (!sameCode ||
       before.descriptorValue("accum_offset") != after.descriptorValue("accum_offset")))
    failures.push_back(
        {"descriptor", "the original names AGPRs as VGPRs past accum_offset", after.span.begin});
}

void checkCallerRegisters(const Function &before, const Function &after,
                          std::vector<RegisterFailure> &failures) {
  RegSet written = before.writtenRegisters();
  for (const Instruction &instruction : after.code)
    for (const Operand &operand : instruction.operands)
      if (operand.writes && written.merge(RegSet::of(operand.regs)))
        failures.push_back({"caller-register",
                            fmt::format("{} may hold a caller's value", registerName(operand.regs)),
                            instruction.span.begin});
}

} // namespace

std::vector<RegisterFailure> checkRegisters(const Function &before, const Function &after,
                                            const Target &target, bool sameCode) {
  std::vector<RegisterFailure> failures;
  checkShortfalls(before, after, target, sameCode, failures);
  auto failIf = [&](bool wrong, const std::string &message) {
    if (wrong)
      failures.push_back({"descriptor", message, after.span.begin});
  };
  Resources old = resourcesOf(before, target), now = resourcesOf(after, target);
  Costs costs(target, Settings::defaults());
  Footprint was(old, {}, target), is(now, {}, target);
  failIf(was.occupancy(target, costs).groups > 0 &&
             (is.workgroupSize < was.workgroupSize || is.occupancy(target, costs).groups == 0),
         "a workgroup no longer fits on a compute unit");
  failIf(now.scratchBytes < old.scratchBytes, "it has less scratch");
  failIf(now.scratchBytes > old.scratchBytes && (old.runsOtherCode || !usesScratch(after)),
         "it has more scratch, which is not enabled or holds its callees' stack");
  failIf(usesScratch(before) && !usesScratch(after), "scratch is no longer enabled");
  // The runtime sets scratch aside by the metadata, which may ask for more than the descriptor.
  failIf(metadataValue(after, ".private_segment_fixed_size") <
             metadataValue(before, ".private_segment_fixed_size"),
         "its metadata asks for less scratch");
  failIf((old.runsOtherCode || !before.obstacle.empty()) &&
             (now.allocated.vgprs < old.allocated.vgprs ||
              now.allocated.agprs < old.allocated.agprs || now.sgprsDeclared < old.sgprsDeclared),
         "it has fewer registers, which code that the proof does not see may need");
  failIf(!before.descriptorValue("next_free_vgpr") &&
             (now.used.vgprs > old.used.vgprs || now.used.agprs > old.used.agprs ||
              now.sgprsUsed > old.sgprsUsed),
         "it uses more registers, and no descriptor shows that they exist");
  failIf(after.isLifted && now.sgprsUsed > old.sgprsUsed &&
             now.sgprsUsed + MostReservedSgprs > now.sgprsDeclared,
         "it uses SGPRs that the hardware may have reserved");
  if (!before.isEntry())
    checkCallerRegisters(before, after, failures);
  return failures;
}

} // namespace gcnweave
