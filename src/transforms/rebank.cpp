// Compilers put all of a kernel's MFMA results in one bank, and copy those that the VALU needs out
// of AGPRs and back. From gfx90a on, each MFMA may use either bank, if it takes its accumulator
// from the same one. This only gives that freedom; `coalesce` then removes the copies.
#include "transforms/transforms.h"

namespace gcnweave {

std::optional<Body> rebank(const Target &target, const Body &original) {
  auto crossesBanks = [](const SsaOp &op) {
    return op.desc().is(Opcode::AgprRead) || op.desc().is(Opcode::AgprWrite);
  };
  if (!target.unifiedRegisters() || std::ranges::none_of(original.ops, crossesBanks))
    return std::nullopt;
  Body body = original;
  bool changed = false;
  auto isPinned = [&](ValueId id) { return body.values[id].pinned; };
  for (SsaOp &op : body.ops) {
    if (op.desc().kind() != Kind::Mfma)
      continue;
    Operands &operands = op.instruction.operands;
    Operand *accumulator = std::ranges::find(operands, Role::SrcC, &Operand::role);
    bool accumulates = accumulator != operands.end() && accumulator->isVector();
    if (isPinned(op.writes[0]) ||
        (accumulates && isPinned(op.readsOf(accumulator - operands.begin())[0].value)))
      continue;
    changed = operands[0].eitherBank = true;
    if (accumulates)
      accumulator->eitherBank = true;
  }
  return changed ? std::optional(std::move(body)) : std::nullopt;
}

} // namespace gcnweave
