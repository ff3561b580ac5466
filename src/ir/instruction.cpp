#include "ir/instruction.h"

namespace gcnweave {

bool Instruction::reads(RegRange range) const {
  return std::ranges::any_of(operands,
                             [&](const Operand &o) { return o.reads && o.regs.overlaps(range); });
}

bool Instruction::writes(RegRange range) const {
  return std::ranges::any_of(operands,
                             [&](const Operand &o) { return o.writes && o.regs.overlaps(range); });
}

const Operand *Instruction::find(Role role) const {
  const Operand *found = std::ranges::find(operands, role, &Operand::role);
  return found == operands.end() ? nullptr : found;
}

const Operand *Instruction::vectorAddress() const {
  std::optional<size_t> index = desc->memory().address;
  return index ? &operands[*index] : nullptr;
}

std::string Instruction::describe() const {
  std::string text = desc->mnemonic;
  std::string_view separator = " ";
  for (const Operand &operand : operands) {
    if (operand.role == Role::Hidden)
      continue;
    text += separator;
    text += registerName(operand.regs);
    separator = ", ";
  }
  return text;
}

std::string Instruction::spell() const {
  return spell([&](size_t i) { return registerName(operands[i].regs); });
}

std::string Instruction::spell(const std::function<std::string(size_t)> &nameOf) const {
  std::string text = desc->syntax;
  for (size_t i = 0; i < operands.size(); ++i) {
    std::string place = "{" + std::to_string(i) + "}";
    if (size_t at = text.find(place); at != std::string::npos)
      text.replace(at, place.size(), nameOf(i));
  }
  return text;
}

bool onlyTurnsLanesOff(const Instruction &instruction) {
  const InstructionDesc &desc = *instruction.desc;
  if (desc.mnemonic != "s_and_b64" && desc.mnemonic != "s_andn2_b64")
    return desc.is(Opcode::AndSaveExec);
  const Argument &first = desc.arguments[0];
  return first.type == Argument::Type::Register &&
         instruction.operands[*first.operand].regs == ExecPair;
}

bool isSameOperation(const Instruction &a, const Instruction &b) {
  return a.desc->signature == b.desc->signature &&
         std::ranges::equal(a.operands, b.operands, {}, &Operand::regs, &Operand::regs);
}

} // namespace gcnweave
