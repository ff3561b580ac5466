// Makes instructions that the input does not have.
#pragma once

#include "ir/instruction.h"
#include "target/target.h"

namespace gcnweave {

constexpr int LongestNop = 16;

Instruction makeWait(WaitCounts counts);
/// Fills 1 to `LongestNop` wait states.
Instruction makeNop(int waitStates);
/// `Condition::Always` gives `s_branch`.
Instruction makeBranch(Condition condition, bool takenIfZero);
/// Of an `s_setpc_b64` whose target is known, which makes it a branch.
const InstructionDesc *farJumpForm();
/// A comment that acts as an instruction.
Instruction makeComment(Opcode opcode);

/// gfx908 has no move from one AGPR to another.
bool canCopy(int to, int from, const Target &target);
/// The move between these banks. A virtual register counts as a VGPR.
Instruction makeCopy(int to, int from, const Target &target);
Instruction makeZero(int vgpr, const Target &target);
/// The `_e64` form of an `_e32` instruction, which names its masks and does not need them in VCC.
std::optional<Instruction> inLongEncoding(const Instruction &instruction, const Target &target);

/// With the constant 0 in place of one of its registers, if it can take that.
std::optional<Instruction> withZeroFor(const Instruction &instruction, size_t operand,
                                       const Target &target);

/// The two instructions that do the work of a packed f32 one: the low half, and the high.
std::optional<std::array<Instruction, 2>> halvesOf(const Instruction &packed, const Target &target);

/// Collects an instruction's operands in the order of its text, and has LLVM's assembler check and
/// encode it. Vector registers may be virtual.
class InstructionBuilder {
public:
  InstructionBuilder(const Target &target, Opcode opcode);
  InstructionBuilder(const Target &target, std::string_view mnemonic);

  InstructionBuilder &add(RegRange registers, bool negated = false);
  InstructionBuilder &addConstant(uint32_t bits, bool negated = false);
  /// An address that is left out.
  InstructionBuilder &addOff();
  /// Such as `offset:16`. A value of 0 is left out.
  InstructionBuilder &addField(std::string_view name, int value);
  /// Such as `op_sel:[1,0]`, with a bit for each source.
  InstructionBuilder &addBits(std::string_view name, std::span<const int> bits);

  /// Such as `dst_sel:WORD_1`.
  InstructionBuilder &addField(std::string_view name, std::string_view value);
  /// Empty if the target has no such instruction.
  std::optional<Instruction> build() const;

private:
  void addText(const std::string &operand, bool negated);

  const Target &target;
  std::string text;
  bool hasOperands = false;
  /// The vector registers that were given, and those that stand for them in the text.
  std::vector<std::pair<RegRange, RegRange>> standIns;
};

} // namespace gcnweave
