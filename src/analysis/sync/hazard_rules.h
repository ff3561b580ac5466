// The wait states that the hardware needs between two instructions, and does not insert itself.
#pragma once

#include "ir/instruction.h"
#include "target/target.h"

namespace gcnweave {

/// Who says that a rule holds.
enum class HazardSource : uint8_t {
  /// LLVM 22's hazard recognizer, so compiled code never breaks it.
  Llvm22,
  /// A change to LLVM after release 22.
  LaterLlvm,
  IsaGuide,
  PublicReport,
  /// No source gives a figure, so the careful one is taken.
  Caution,
};

struct HazardRule {
  std::string_view name;
  HazardSource source;
  std::string_view reason;
};

// The rules that are about more than two instructions, or about one.
extern const HazardRule ReplayedClause, ValuDgemmMemory, ValuAgprMoveMemory, ShiftAmountRegister,
    ResultOverlapsSource;

/// Every rule. Several may share a name.
std::vector<HazardRule> allHazardRules();

struct HazardNeed {
  int waitStates = 0;
  std::string_view rule;
  /// How many of them LLVM 22 asks for too.
  int confirmed = 0;
};

HazardNeed hazardBetween(const Instruction &first, const Instruction &second, const Target &target);

/// After this many wait states nothing can conflict with the instruction, on any target.
int hazardReach(const Instruction &first);
/// The most that `hazardReach` returns.
int longestHazard();

/// Whether a 64-bit shift may go wrong with its amount in this register.
bool isRiskyShiftAmount(int r, const Target &target);
/// The operand that holds the amount of a 64-bit shift, if any.
const Operand *shiftAmountOf(const Instruction &instruction);

} // namespace gcnweave
