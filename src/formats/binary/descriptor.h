// The 64 bytes that tell the hardware how to start a kernel, as LLVM's AMDGPUUsage lays them out.
#pragma once

#include "target/target.h"

#include <functional>

namespace gcnweave {

constexpr int DescriptorBytes = 64;
constexpr uint64_t KernelAlignment = 256;
/// The field that holds the distance from the descriptor to its code.
constexpr int EntryOffsetAt = 16;

/// The lines of an `.amdhsa_kernel` block. The bytes do not say whether VCC is among the SGPRs.
std::string descriptorText(std::string_view bytes, const Target &target, bool usesVcc);

/// Likewise, but such that LLVM's assembler makes the same bytes of them.
std::string exactDescriptorText(std::string_view bytes, const Target &target, bool usesVcc);

/// With the fields that a rewrite may raise set to what `valueOf` gives for their names.
std::string withCounts(std::string_view bytes, const Target &target,
                       const std::function<int64_t(const std::string &)> &valueOf);

/// Without those fields and the entry's, which the proof sees to.
std::string fixedPartOf(std::string_view bytes, const Target &target);

} // namespace gcnweave
