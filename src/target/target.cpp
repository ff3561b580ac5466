#include "target/target.h"

#include "support/text.h"

#include <array>
#include <llvm/TargetParser/TargetParser.h>

namespace gcnweave {

const ArchFacts &Target::facts() const {
  // clang-format off
  static constexpr std::array<ArchFacts, AllArchs.size()> Table = {{
      //         AGPRs  unified  registers  waves  LDS               drains marks  shift fault
      {"gfx900", false, false,   256, 4,    10,    65536,  512,  32, true,  false, false},
      {"gfx906", false, false,   256, 4,    10,    65536,  512,  32, true,  false, false},
      {"gfx908", true,  false,   256, 4,    10,    65536,  512,  32, true,  false, false},
      {"gfx90a", true,  true,    512, 8,    8,     65536,  512,  32, false, false, true},
      {"gfx942", true,  true,    512, 8,    8,     65536,  512,  32, false, true,  true},
      {"gfx950", true,  true,    512, 8,    8,     163840, 1280, 64, false, true,  true}}};
  // clang-format on
  return Table[static_cast<size_t>(arch)];
}

std::string processorOf(std::string_view targetId) {
  // Later releases may name it in the triple alone: amdgpu9.42-amd-amdhsa, or 9.0a.
  constexpr std::string_view Family = "amdgpu";
  size_t start = targetId.find("gfx"), family = targetId.find(Family);
  if (start == std::string_view::npos && family != std::string_view::npos) {
    std::string_view version = targetId.substr(family + Family.size());
    std::string name = "gfx" + std::string(version.substr(0, version.find('-')));
    std::erase(name, '.');
    return name == "gfx9" ? "gfx9-generic" : name == "gfx94" ? "gfx9-4-generic" : name;
  }
  if (start != std::string_view::npos)
    targetId.remove_prefix(start);
  return std::string(targetId.substr(0, targetId.find_first_of(":+")));
}

std::optional<Target> parseTarget(std::string_view targetId) {
  Target target{.cpu = processorOf(targetId),
                .xnackOff = contains(targetId, ":xnack-"),
                .xnackOn = containsAny(targetId, {":xnack+", "+xnack"})};
  target.generic = target.cpu == "gfx9-4-generic";
  if (isOneOf(target.cpu, {"gfx940", "gfx941", "gfx9-4-generic"}))
    target.cpu = "gfx942";
  if (isOneOf(target.cpu, {"gfx900", "gfx902", "gfx904", "gfx909", "gfx90c", "gfx9-generic"})) {
    target.arch = Arch::Gfx900;
    return target;
  }
  for (Arch arch : AllArchs) {
    target.arch = arch;
    if (target.facts().name == target.cpu)
      return target;
  }
  return std::nullopt;
}

bool isProcessorName(std::string_view name) {
  return parseTarget(name) || llvm::AMDGPU::parseArchAMDGCN(name) != llvm::AMDGPU::GK_NONE;
}

} // namespace gcnweave
