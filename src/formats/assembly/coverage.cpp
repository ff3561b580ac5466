#include "formats/assembly/coverage.h"

#include "formats/assembly/resources.h"

#include <fmt/format.h>

namespace gcnweave {

std::string Shortfall::message() const {
  return fmt::format("{} is {}, but the code needs {}", field, declared, needed);
}

std::vector<Shortfall> findShortfalls(const Function &kernel, const Target &target) {
  if (!kernel.descriptor)
    return {};
  Resources resources = resourcesOf(kernel, target);
  RegisterCounts used = resources.used;
  std::vector<Shortfall> found;
  auto check = [&](const KernelMetadata *fields, const std::string &key, int64_t needed) {
    if (!fields || !fields->contains(key))
      return;
    const NumberField &field = fields->at(key);
    bool inMetadata = key.starts_with('.');
    if (field.value && *field.value < needed)
      found.push_back({inMetadata ? key : ".amdhsa_" + key, field.span, *field.value,
                       static_cast<int>(needed), inMetadata});
  };
  int64_t total = used.demand(target);
  if (target.unifiedRegisters() && used.agprs > 0)
    total = std::max(total, std::min<int64_t>(kernel.descriptorValue("accum_offset").value_or(0),
                                              reg::BankSize) +
                                used.agprs);
  check(&kernel.descriptor->fields, "next_free_vgpr", total);
  check(&kernel.descriptor->fields, "accum_offset", used.vgprs);
  check(&kernel.descriptor->fields, "next_free_sgpr", resources.sgprsUsed);
  check(kernel.metadata, ".vgpr_count", used.demand(target));
  check(kernel.metadata, ".agpr_count", used.agprs);
  check(kernel.metadata, ".sgpr_count", resources.sgprsUsed);
  check(kernel.metadata, ".group_segment_fixed_size", resources.staticLds);
  check(kernel.metadata, ".private_segment_fixed_size", resources.scratchBytes);
  bool usesVcc = std::ranges::any_of(kernel.code, [](auto &i) { return i.writes(VccPair); });
  if (usesVcc && resources.sgprsDeclared < resources.sgprsUsed + VccPair.count)
    check(&kernel.descriptor->fields, "reserve_vcc", 1);
  return found;
}

} // namespace gcnweave
