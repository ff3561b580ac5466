// Matches a reduction: data from global loads flows, through any unpacking, into a register that
// accumulates from one iteration to the next.
#include "rules/rule.h"

namespace gcnweave {
namespace {

/// Pushes a set of registers through one iteration.
template <class Source>
RegSet flow(const Analyses &analyses, const Loop &loop, RegSet set, Source source) {
  for (int index : loop.path) {
    const Instruction &instruction = analyses.function.code[index];
    bool reached =
        source(*instruction.desc) || std::ranges::any_of(instruction.operands, [&](auto &o) {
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

std::string declineDecodeGemv(const Analyses &analyses, const Loop &loop, const Settings &) {
  if (loop.mfmas > 0)
    return "it has MFMAs";
  auto loads = [](const InstructionDesc &desc) {
    return (desc.memory().loads & (GlobalSpace | LdsSpace)) != 0;
  };
  bool readsGlobal = std::ranges::any_of(loop.path, [&](int index) {
    const Instruction &instruction = analyses.function.code[index];
    return instruction.kind() == Kind::VectorMemory &&
           (instruction.desc->memory().loads & GlobalSpace) != 0;
  });
  RegSet loaded = flow(analyses, loop, flow(analyses, loop, {}, loads), loads);
  for (int r = 0; readsGlobal && r < reg::Sgpr0; ++r)
    if (loaded.has(r) && flow(analyses, loop, RegSet::of({r, 1}), [](const InstructionDesc &) {
                           return false;
                         }).has(r))
      return "";
  return "it accumulates no loaded data";
}

} // namespace gcnweave
