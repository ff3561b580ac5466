#include "lint/value_flow.h"

#include "support/text.h"

#include <algorithm>

namespace gcnweave {
namespace {

/// It may take bits from one source and none from another.
bool picks(const InstructionDesc &desc) {
  return desc.has(Packed) || desc.has(CrossesLanes) ||
         (desc.has(Decides) && !contains(desc.mnemonic, "cmp")) ||
         containsAny(desc.mnemonic, {"_and", "_or", "_nand", "_nor", "_perm", "_bfi", "_pack",
                                     "_align", "_bitop", "_pk", "_fmas"});
}

} // namespace

bool inherits(const Instruction &instruction, int word,
              const std::function<bool(RegRange)> &isLost) {
  const InstructionDesc &desc = *instruction.desc;
  bool wordwise = desc.is(Opcode::Move64) || desc.is(Opcode::VectorMove64) || desc.has(Wordwise);
  int sources = 0, lost = 0;
  for (const Operand &source : instruction.operands) {
    bool isKept = source.writes && (desc.kind() != Kind::Valu || !contains(desc.mnemonic, "mac"));
    if (!source.reads || isKept || source.regs.first >= reg::M0)
      continue;
    bool byWord = (wordwise || (desc.kind() == Kind::Mfma && source.role == Role::SrcC)) &&
                  word < source.regs.count;
    ++sources;
    lost += isLost(byWord ? RegRange{source.regs.first + word, 1} : source.regs) ? 1 : 0;
  }
  bool hasConstant = std::ranges::count(desc.arguments, Argument::Type::Register, &Argument::type) <
                     std::ssize(desc.arguments);
  // Such as x ^ x, which is 0 whatever x is.
  bool cancels = containsAny(desc.mnemonic, {"_xor", "_sub"}) && sources == 2 && lost == 2;
  return lost > 0 && !cancels &&
         (desc.kind() == Kind::Mfma || !picks(desc) || (lost == sources && !hasConstant));
}

bool dependsOnItsSources(const InstructionDesc &desc) {
  bool onlyPermutes = desc.kind() == Kind::Lds && desc.memory().spaces() == 0;
  return (desc.isMemory() && !onlyPermutes) || desc.kind() == Kind::Branch;
}

std::string_view describeUse(const InstructionDesc &desc, const Operand &operand) {
  if (desc.kind() == Kind::Branch)
    return "decides this branch";
  return operand.role == Role::Data ? "is stored" : "is part of this address";
}

} // namespace gcnweave
