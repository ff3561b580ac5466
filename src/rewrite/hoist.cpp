// A VALU instruction leaves the loop if nothing in the loop writes its sources, and nothing else
// writes its result. Going in program order finds whole chains.
#include "rewrite/registers.h"

namespace gcnweave {

std::optional<Body> hoist(const Site &site, Body body) {
  if (site.loop.blocks.size() > 1)
    return std::nullopt; // A side exit would run the hoisted code again.
  std::vector<int> writers(body.registerLimit);
  auto count = [&](const Instruction &instruction, int change) {
    for (const Operand &operand : instruction.operands)
      for (int r = operand.regs.first; operand.writes && r < operand.regs.end(); ++r)
        writers[r] += change;
  };
  for (const Op &op : body.ops) {
    if (op.instruction.kind() == Kind::Fence)
      return std::nullopt;
    count(op.instruction, 1);
  }
  for (const Binding &binding : body.entry)
    writers[binding.inLoop] += reg::isVirtual(binding.inLoop) ? 1 : 0;

  std::erase_if(body.ops, [&](const Op &op) {
    const Instruction &instruction = op.instruction;
    if (instruction.kind() != Kind::Valu || instruction.asmBlock != 0)
      return false;
    for (const Operand &operand : instruction.operands)
      for (int r = operand.regs.first; r < operand.regs.end(); ++r)
        if ((operand.reads && writers[r] > 0) ||
            (operand.writes && (!reg::isVirtual(r) || writers[r] > 1)))
          return false;
    count(instruction, -1);
    body.hoisted.push_back(op);
    return true;
  });
  return body.hoisted.empty() ? std::nullopt : std::optional(std::move(body));
}

} // namespace gcnweave
