#include "ir/function.h"

namespace gcnweave {

std::optional<int64_t> Function::descriptorValue(const std::string &key) const {
  if (!descriptor)
    return std::nullopt;
  auto field = descriptor->fields.find(key);
  return field == descriptor->fields.end() ? std::nullopt : field->second.value;
}

RegSet Function::writtenRegisters() const {
  RegSet written;
  for (const Instruction &instruction : code)
    for (const Operand &operand : instruction.operands)
      if (operand.writes)
        written.add(operand.regs);
  return written;
}

bool Function::runsOn() const {
  // A disassembly shows the padding after a function as nops.
  int end = static_cast<int>(code.size());
  while (end > 1 && code[end - 1].kind() == Kind::Nop && labelAt(end - 1).empty())
    --end;
  if (std::ranges::count(code, std::ssize(code), &Instruction::target) > 0)
    return true;
  return end > 0 && code[end - 1].desc->fallsThrough() && code[end - 1].kind() != Kind::Call;
}

bool Function::reachesTarget(int index) const {
  constexpr int BranchReach = 4 * INT16_MAX;
  int target = std::min(code[index].target, static_cast<int>(code.size()) - 1);
  return target < 0 || code[index].desc->is(Opcode::FarJump) ||
         std::abs(code[target].address - code[index].address) <= BranchReach;
}

std::optional<int> Function::indexAt(int64_t address) const {
  auto found = std::ranges::lower_bound(code, address, {}, &Instruction::address);
  if (found == code.end() || found->address != address)
    return std::nullopt;
  return static_cast<int>(found - code.begin());
}

std::string Function::labelAt(int index) const {
  auto here = std::ranges::equal_range(labels, index, {}, &Label::index);
  // A block that a rewrite has emptied leaves its label ahead of the next one's.
  auto rank = [&](const Label &label) {
    bool isOwn = !label.name.starts_with(".Ltmp") && label.name != name;
    return std::pair(!isOwn, !(isOwn && label.isBranchedTo));
  };
  return here.empty() ? "" : std::ranges::min_element(here, {}, rank)->name;
}

} // namespace gcnweave
