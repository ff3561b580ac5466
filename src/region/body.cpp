#include "region/body.h"

#include <stdexcept>

namespace gcnweave {
namespace {

/// Where an operand's words start among those that are read, or written.
size_t firstWordOf(const Operands &operands, size_t operand, bool Operand::*role) {
  size_t first = 0;
  for (size_t i = 0; i < operand; ++i)
    first += operands[i].*role ? operands[i].regs.count : 0;
  return first;
}

/// Where a register stands among the words that are read, or written.
size_t wordOf(const Operands &operands, int r, bool Operand::*role) {
  for (size_t i = 0; i < operands.size(); ++i)
    if (operands[i].*role && operands[i].regs.contains(r))
      return firstWordOf(operands, i, role) + (r - operands[i].regs.first);
  throw std::logic_error("an instruction does not use " + registerName({r, 1}));
}

} // namespace

Place Place::ofRegister(int r) {
  return {reg::isVgpr(r)   ? RegisterClass::Vector
          : reg::isAgpr(r) ? RegisterClass::Accumulator
                           : RegisterClass::Scalar,
          r};
}

std::string Place::name() const {
  return registerClass == RegisterClass::ScratchSlot ? "slot" + std::to_string(number)
                                                     : registerName({number, 1});
}

std::span<const Use> SsaOp::readsOf(size_t operand) const {
  const Operands &operands = instruction.operands;
  return std::span(reads).subspan(firstWordOf(operands, operand, &Operand::reads),
                                  operands[operand].reads ? operands[operand].regs.count : 0);
}

std::span<const ValueId> SsaOp::writesOf(size_t operand) const {
  const Operands &operands = instruction.operands;
  return std::span(writes).subspan(firstWordOf(operands, operand, &Operand::writes),
                                   operands[operand].writes ? operands[operand].regs.count : 0);
}

Use SsaOp::readOf(int r) const { return reads[wordOf(instruction.operands, r, &Operand::reads)]; }

SsaOp SsaOp::withInstruction(const Instruction &other) const {
  SsaOp op{{other, origin, issued}};
  op.bundle = bundle;
  op.bringsItsMask = bringsItsMask;
  op.isMasked = isMasked;
  for (const Operand &operand : other.operands)
    for (int r = operand.regs.first; r < operand.regs.end(); ++r) {
      if (operand.reads)
        op.reads.push_back(readOf(r));
      if (operand.writes)
        op.writes.push_back(writes[wordOf(instruction.operands, r, &Operand::writes)]);
    }
  return op;
}

IndexedVector<ValueId, std::optional<int>> Body::definitions() const {
  IndexedVector<ValueId, std::optional<int>> found(values.size());
  for (int op = 0; op < std::ssize(ops); ++op)
    for (ValueId value : ops[op].writes)
      found[value] = op;
  return found;
}

} // namespace gcnweave
