#include "rewrite/form/body.h"

namespace gcnweave {
namespace {

/// Where an operand's words start among those that are read, or written.
size_t firstWordOf(const Operands &operands, size_t operand, bool Operand::*role) {
  size_t first = 0;
  for (size_t i = 0; i < operand; ++i)
    first += operands[i].*role ? operands[i].regs.count : 0;
  return first;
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

IndexedVector<ValueId, std::optional<int>> Body::definitions() const {
  IndexedVector<ValueId, std::optional<int>> found(values.size());
  for (int op = 0; op < std::ssize(ops); ++op)
    for (ValueId value : ops[op].writes)
      found[value] = op;
  return found;
}

} // namespace gcnweave
