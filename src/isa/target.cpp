#include "isa/target.h"

#include "support/text.h"

#include <array>
#include <llvm/TargetParser/TargetParser.h>

namespace gcnweave {

std::string_view Target::archName() const {
  constexpr std::array Names = {"gfx900", "gfx906", "gfx908", "gfx90a", "gfx942", "gfx950"};
  return Names[static_cast<size_t>(arch)];
}

std::string processorOf(std::string_view targetId) {
  size_t start = targetId.find("gfx");
  if (start != std::string_view::npos)
    targetId.remove_prefix(start);
  return std::string(targetId.substr(0, targetId.find_first_of(":+")));
}

std::optional<Target> parseTarget(std::string_view targetId) {
  Target target{.cpu = processorOf(targetId), .xnackOff = contains(targetId, ":xnack-")};
  if (isOneOf(target.cpu, {"gfx940", "gfx941", "gfx9-4-generic"}))
    target.cpu = "gfx942";
  if (isOneOf(target.cpu, {"gfx900", "gfx902", "gfx904", "gfx909", "gfx90c", "gfx9-generic"})) {
    target.arch = Arch::Gfx900;
    return target;
  }
  for (Arch arch : {Arch::Gfx906, Arch::Gfx908, Arch::Gfx90a, Arch::Gfx942, Arch::Gfx950}) {
    target.arch = arch;
    if (target.archName() == target.cpu)
      return target;
  }
  return std::nullopt;
}

bool isProcessorName(std::string_view name) {
  return parseTarget(name) || llvm::AMDGPU::parseArchAMDGCN(name) != llvm::AMDGPU::GK_NONE;
}

} // namespace gcnweave
