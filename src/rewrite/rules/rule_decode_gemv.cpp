// Matches a reduction: data from global loads flows, through any unpacking, into a register that
// accumulates from one iteration to the next.
#include "rewrite/rules/rule.h"

namespace gcnweave {
namespace {

/// Pushes a set of registers through one iteration.
template <class Source>
RegSet flow(const Facts &facts, const Loop &loop, RegSet set, Source source) {
  for (int index : loop.path) {
    const Instruction &instruction = facts.function.code[index];
    bool reached =
        source(*instruction.form) || std::ranges::any_of(instruction.operands, [&](auto &o) {
          return o.reads && instruction.kind() != Kind::VectorMemory && set.hasAny(o.regs);
        });
    for (const Operand &operand : instruction.operands)
      if (operand.writes && reached)
        set.add(operand.regs);
      else if (operand.writes)
        set.remove(operand.regs);
  }
  return set;
}

} // namespace

std::string declineDecodeGemv(const Facts &facts, const Loop &loop, const Settings &) {
  if (loop.mfmas > 0)
    return "it has MFMAs";
  auto loads = [](const Form &form) {
    return (form.memory().loads & (GlobalSpace | LdsSpace)) != 0;
  };
  bool readsGlobal = std::ranges::any_of(loop.path, [&](int index) {
    const Instruction &instruction = facts.function.code[index];
    return instruction.kind() == Kind::VectorMemory &&
           (instruction.form->memory().loads & GlobalSpace) != 0;
  });
  RegSet loaded = flow(facts, loop, flow(facts, loop, {}, loads), loads);
  for (int r = 0; readsGlobal && r < reg::Sgpr0; ++r)
    if (loaded.has(r) &&
        flow(facts, loop, RegSet::of({r, 1}), [](const Form &) { return false; }).has(r))
      return "";
  return "it accumulates no loaded data";
}

} // namespace gcnweave
