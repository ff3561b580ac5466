// Which gfx9 processor a file is for.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace gcnweave {

enum class Arch : uint8_t { Gfx900, Gfx906, Gfx908, Gfx90a, Gfx942, Gfx950 };
constexpr std::array AllArchs = {Arch::Gfx900, Arch::Gfx906, Arch::Gfx908,
                                 Arch::Gfx90a, Arch::Gfx942, Arch::Gfx950};

/// The steps in which a wave gets scalar registers, and in which `accum_offset` counts.
constexpr int SgprGranule = 16, AccumGranule = 4;
/// Instructions are fetched in pieces of this many bytes.
constexpr int FetchBytes = 32;

/// What correctness rests on, so no rules file can change it. Costs are in rules/targets.toml.
struct ArchFacts {
  std::string_view name;
  bool hasAgprs;
  /// VGPRs and AGPRs come out of one file, and tuples start at even numbers.
  bool unifiedRegisters;
  /// Vector registers of a SIMD lane, and the step in which a wave gets them.
  int registerFile, registerGranule;
  int mostWavesPerSimd;
  int ldsBytes, ldsGranule, ldsBanks;
  /// A wave cannot back out of a barrier when a pending access faults.
  bool drainsAtBarriers;
  /// Atomic loads and stores of workgroup scope carry `sc0`. Elsewhere they look plain.
  bool marksWorkgroupAtomics;
  /// A 64-bit shift goes wrong if its amount is in the last register of a granule.
  bool hasShift64Fault;
};

struct Target {
  Arch arch = Arch::Gfx942;
  /// The processor as LLVM 22 knows it.
  std::string cpu;
  /// The target says `xnack-`, so no access is ever replayed.
  bool xnackOff = false;
  /// It says `xnack+`. With neither, that depends on how the machine is set up.
  bool xnackOn = false;
  /// `gfx9-4-generic`: costed as gfx942, but it runs on gfx950 too.
  bool generic = false;

  const ArchFacts &facts() const;
  bool unifiedRegisters() const { return facts().unifiedRegisters; }
  /// The newest architecture that the code may run on.
  Arch hazardArch() const { return generic ? Arch::Gfx950 : arch; }
};

/// The processor in `gfx90a:xnack-`, `amdgcn-amd-amdhsa--gfx908+sram-ecc` and the like.
std::string processorOf(std::string_view targetId);

/// Empty for a processor outside gfx9.
std::optional<Target> parseTarget(std::string_view targetId);

/// Whether this is the name of any AMD GPU, gfx9 or not.
bool isProcessorName(std::string_view name);

} // namespace gcnweave
