// One instruction: what it reads, writes, counts on and costs.
#pragma once

#include "ir/instruction_desc.h"
#include "support/source.h"
#include "target/registers.h"

#include <algorithm>
#include <functional>
#include <span>
#include <utility>

namespace gcnweave {

enum class Role : uint8_t {
  Result,
  Source,
  /// The accumulator of an MFMA or a dot product.
  SrcC,
  LaneSelect,
  /// What a store or an atomic sends to memory.
  Data,
  /// Not in the text.
  Hidden
};

struct Operand {
  RegRange regs;
  bool reads = false;
  bool writes = false;
  Role role = Role::Source;
  /// May be in VGPRs or in AGPRs.
  bool eitherBank = false;
  /// Where the register stands in the statement; the length is 0 if that is not known.
  uint16_t tokenAt = 0;
  uint16_t tokenLength = 0;

  bool isVector() const { return reg::isVector(regs.first); }
};

class Operands {
public:
  static constexpr size_t Capacity = 9;

  void add(const Operand &operand) { items.at(used++) = operand; }
  size_t size() const { return used; }
  Operand &operator[](size_t i) { return items[i]; }
  const Operand &operator[](size_t i) const { return items[i]; }
  Operand *begin() { return items.data(); }
  Operand *end() { return items.data() + used; }
  const Operand *begin() const { return items.data(); }
  const Operand *end() const { return items.data() + used; }

private:
  uint32_t used = 0;
  std::array<Operand, Capacity> items;
};

struct Instruction {
  const InstructionDesc *desc = nullptr;
  Operands operands;
  /// The statement, or the line that it was expanded from. Empty if the rewriter made it.
  Span span;
  /// Comes from a macro, `.rept`, `.include` or raw words, so it has no text of its own.
  bool expanded = false;
  /// Instructions of one inline-assembly block share a number; others have 0.
  int asmBlock = 0;
  /// Bytes from the start of the function.
  int address = 0;
  /// For a branch, the index of its target in the function, or -1.
  int target = -1;
  /// For a call, the wait that its callee is seen to start with.
  WaitCounts calleeWaits = NoWait;

  Kind kind() const { return desc->kind(); }
  /// Where a conditional branch at `index` goes if what it tests is zero, or is not.
  int successor(int index, bool zero) const {
    return desc->branch().takenIfZero == zero ? target : index + 1;
  }
  /// What surely is waited for, by a wait or by a callee.
  WaitCounts waits() const { return kind() == Kind::Call ? calleeWaits : desc->waits(); }
  bool reads(RegRange range) const;
  bool writes(RegRange range) const;
  /// The first operand in that role, if any.
  const Operand *find(Role role) const;
  /// The operand that holds each lane's address, if any.
  const Operand *vectorAddress() const;
  /// The mnemonic and the registers, for messages.
  std::string describe() const;
  /// A statement that assembles to it. A branch lacks its label.
  std::string spell() const;
  /// The same, with other names for the operands, which `nameOf` gets by their index.
  std::string spell(const std::function<std::string(size_t)> &nameOf) const;
};

/// Of an instruction that writes EXEC.
bool onlyTurnsLanesOff(const Instruction &instruction);
/// The same description on the same registers.
bool isSameOperation(const Instruction &a, const Instruction &b);

} // namespace gcnweave
