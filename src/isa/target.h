// Which gfx9 processor a file is for.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace gcnweave {

enum class Arch : uint8_t { Gfx900, Gfx906, Gfx908, Gfx90a, Gfx942, Gfx950 };

struct Target {
  Arch arch = Arch::Gfx942;
  /// The processor as LLVM 22 knows it.
  std::string cpu;
  /// The target says `xnack-`, so no access is ever replayed.
  bool xnackOff = false;

  /// VGPRs and AGPRs come out of one file, and tuples start at even numbers.
  bool unifiedRegisters() const { return arch >= Arch::Gfx90a; }
  /// The name of the architecture, which several processors may share.
  std::string_view archName() const;
};

/// The processor in `gfx90a:xnack-`, `amdgcn-amd-amdhsa--gfx908+sram-ecc` and the like.
std::string processorOf(std::string_view targetId);

/// Empty for a processor outside gfx9.
std::optional<Target> parseTarget(std::string_view targetId);

/// Whether this is the name of any AMD GPU, gfx9 or not.
bool isProcessorName(std::string_view name);

} // namespace gcnweave
