// The registers, LDS and workgroup size of a function, and the edit that declares more registers.
#pragma once

#include "formats/assembly/file.h"

namespace gcnweave {

constexpr int roundUp(int value, int step) { return (value + step - 1) / step * step; }

/// What compilers declare when the source sets no launch bounds.
constexpr int UnboundedWorkgroup = 1024;

/// VCC, FLAT_SCRATCH and XNACK_MASK, which lie at the top of a wave's SGPRs.
constexpr int MostReservedSgprs = 6;

/// One past the highest SGPR that it names.
int sgprsNamedBy(const Instruction &instruction);

struct RegisterCounts {
  int vgprs = 0;
  int agprs = 0;

  void cover(const Instruction &instruction);
  /// What the two take together from the register file.
  int demand(const Target &target) const;
  bool operator==(const RegisterCounts &) const = default;
};

struct Resources {
  /// One past the highest that the code names.
  RegisterCounts used;
  /// What the descriptor allocates, granules included; `used` if there is none.
  RegisterCounts allocated;
  /// The vector registers that the descriptor asks for, or the demand of `used`.
  int declared = 0;
  int sgprsUsed = 0;
  /// With those that the hardware reserves.
  int sgprsDeclared = 0;
  int staticLds = 0;
  int scratchBytes = 0;
  int workgroupSize = 0;
  /// Whether the metadata bounds the workgroup's size. If not, the size is a guess.
  bool workgroupSizeKnown = false;
  /// Whether it allows no other size.
  bool workgroupSizeRequired = false;
  /// Code that is not its own runs under its descriptor: by a call, a jump, or running on.
  bool runsOtherCode = false;
  /// Whether the descriptor can be edited to hold more vector registers, and more SGPRs.
  bool canGrow = false, canGrowSgprs = false;
  /// Threads in x, y and z, if the size is required.
  std::array<int, 3> workgroupShape = {};

  /// With one register file, the VGPRs past `accum_offset` are the AGPRs.
  bool namesAgprsAsVgprs(const Target &target) const {
    return target.unifiedRegisters() && used.vgprs > allocated.vgprs &&
           used.vgprs <= allocated.vgprs + allocated.agprs;
  }
};

Resources resourcesOf(const Function &function, const Target &target);

std::optional<int64_t> metadataValue(const Function &kernel, const std::string &key);

/// Whether the descriptor has the hardware set up scratch.
bool usesScratch(const Function &kernel);

/// Whether its metadata allows no workgroup of more than one wave.
bool isSingleWave(const Function &kernel);

/// Where `.amdhsa_user_sgpr_NAME` starts out, if the kernel asks for it.
std::optional<RegRange> userSgprs(const Function &kernel, std::string_view name);

/// The SGPRs that start with words of the arguments.
RegRange preloadedSgprs(const Function &kernel);

/// The SGPR that starts with the workgroup's place on each axis, if the kernel asks for it.
std::array<std::optional<int>, 3> workgroupIdSgprs(const Function &kernel);

/// The SGPR that starts with the wave's offset into scratch, if there is one.
std::optional<int> scratchOffsetSgpr(const Function &kernel);

/// The SGPRs that start with another value in each wave of a workgroup. Those below them start with
/// the same, and those above with none.
RegRange perWaveSgprs(const Function &kernel);

/// Edits that make the descriptor, symbols, metadata and comments of a kernel cover `needed`.
std::vector<TextEdit> declareRegisters(const AsmFile &file, const Function &kernel,
                                       RegisterCounts needed);
/// Lowers them all to `needed`, with which `waves` fit on a SIMD.
std::vector<TextEdit> declareFewerRegisters(const AsmFile &file, const Function &kernel,
                                            RegisterCounts needed, int waves);
/// As `declareRegisters`, for SGPRs.
std::vector<TextEdit> declareScalars(const AsmFile &file, const Function &kernel, int needed);
/// Likewise for scratch, which the kernel must have already.
std::vector<TextEdit> declareScratch(const AsmFile &file, const Function &kernel, int bytes);

} // namespace gcnweave
