// Greedy, in program order. A refused pair is tried again, because the copy that stood in its way
// may have gone since.
#include "rewrite/registers.h"
#include "rewrite/webs.h"

namespace gcnweave {

std::optional<Body> coalesce(const Site &site, const Body &body) {
  Webs webs(site, body);
  bool changed = false;
  for (int round = 0; round < 3; ++round)
    for (int op = 0; op < std::ssize(body.ops); ++op) {
      const Instruction &instruction = body.ops[op].instruction;
      const Operand *source = instruction.form->valu().copy ? &instruction.operands[1] : nullptr;
      if (instruction.kind() == Kind::Mfma)
        source = instruction.find(Role::SrcC);
      if (source && source->isVector() && source->regs != instruction.operands[0].regs)
        changed = webs.tryShare(webs.valueAt(op, source - instruction.operands.begin(), false),
                                webs.valueAt(op, 0, true)) ||
                  changed;
    }
  Body result = webs.renamed();
  std::erase_if(result.ops, [](const Op &op) {
    const Instruction &copy = op.instruction;
    return copy.form->valu().copy && copy.operands[0].regs == copy.operands[1].regs;
  });
  bool broken = std::ranges::any_of(result.ops, [&](const Op &op) {
    return brokenRegisterRule(op.instruction, site.target(), RegSet::all()) ==
           &ResultOverlapsSource;
  });
  return changed && !broken ? std::optional(std::move(result)) : std::nullopt;
}

} // namespace gcnweave
