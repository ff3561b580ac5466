// LDS against the limit, accesses against the allocation, and near misses of a higher occupancy.
#include "analysis/timing/occupancy.h"
#include "lint/checks.h"

#include <fmt/format.h>

namespace gcnweave {
namespace {

/// "A few" is at most this fraction.
constexpr int NearDivisor = 16;

void noteNearOccupancy(const LintSubject &subject, const Resources &resources, Findings &findings) {
  const Footprint now(resources, {subject.dynamicLds.value_or(0)}, subject.file.target);
  auto groups = [&](const Footprint &f) {
    return f.occupancy(subject.file.target, subject.costs).groups;
  };
  auto note = [&](int64_t fewer, std::string_view what) {
    findings.add(
        "near-occupancy",
        fmt::format("with {} {} fewer, a compute unit would fit {} workgroups of '{}', not {}",
                    fewer, what, groups(now) + 1, subject.analyses.function.name, groups(now)),
        subject.atFunction());
  };
  std::optional<Footprint> less = now.forOneMoreWorkgroup(subject.file.target, subject.costs);
  if (!less)
    return;
  int64_t bytes = now.ldsBytes - less->ldsBytes,
          registers = now.vectorRegisters - less->vectorRegisters;
  if (registers == 0 && bytes <= now.ldsBytes / NearDivisor)
    note(bytes, "bytes of LDS");
  if (bytes == 0 && registers <= now.vectorRegisters / NearDivisor)
    note(registers, "vector registers");
}

} // namespace

void checkSharedMemory(const LintSubject &subject, Findings &findings) {
  const Function &function = subject.analyses.function;
  if (!function.isEntry())
    return;
  Resources resources = resourcesOf(function, subject.file.target);
  uint64_t fixed =
      std::max<int64_t>(0, function.descriptorValue("group_segment_fixed_size").value_or(0));
  uint64_t dynamic = subject.dynamicLds.value_or(0);
  checkLdsLimit(function.name, subject.atFunction(), fixed + dynamic,
                subject.ldsLimit.value_or(subject.costs.ldsBytes),
                {{"static", fixed}, {"dynamic", dynamic}}, findings);
  if (!function.descriptor)
    return;
  noteNearOccupancy(subject, resources, findings);
  for (auto [index, end] : subject.analyses.lds.surelyReaches)
    if (subject.dynamicLds && std::cmp_greater(end, fixed + dynamic))
      findings.add("lds-out-of-bounds",
                   fmt::format("{} reaches byte {} of LDS, but '{}' has {}",
                               subject.code()[index].desc->mnemonic, end, function.name,
                               fixed + dynamic),
                   subject.at(index));
}

} // namespace gcnweave
