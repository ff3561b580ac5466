#include "analysis/lds_steering.h"

#include <algorithm>

namespace gcnweave {
namespace {

struct Taint {
  /// By lanes that are on, and off, in EXEC.
  RegSet on, off;
  /// A tainted value has been spilled.
  bool scratch = false;

  bool join(const Taint &other) {
    bool changed = other.scratch && !std::exchange(scratch, true);
    changed = on.merge(other.on) || changed;
    return off.merge(other.off) || changed;
  }

  bool reaches(const Instruction &instruction) const {
    const Form &form = *instruction.form;
    return (form.loads & LdsSpace) != 0 ||
           (scratch && (form.loads & ScratchSpace) != 0 && form.kind == Kind::VectorMemory) ||
           std::ranges::any_of(instruction.operands, [&](const Operand &o) {
             return o.reads && (on.hasAny(o.regs) || (form.crossLane && off.hasAny(o.regs)));
           });
  }

  void step(const Instruction &instruction, bool fullExec, bool hasScratch) {
    if (fullExec)
      off = {};
    if (instruction.kind() == Kind::Call)
      on = RegSet::all();
    bool tainted = reaches(instruction);
    scratch = scratch || (tainted && hasScratch && (instruction.form->stores & ScratchSpace) != 0);
    for (const Operand &operand : instruction.operands) {
      if (operand.writes && tainted)
        on.add(operand.regs);
      else if (operand.writes)
        on.remove(operand.regs);
      if (operand.writes && !operand.isVector())
        off.remove(operand.regs);
    }
    if (instruction.writes(ExecPair)) {
      on.merge(off);
      off = on;
    }
  }
};

} // namespace

bool isSteeredByLds(const Facts &facts) {
  // The rest of the kernel is out of sight of a device function.
  if (!facts.function.isEntry())
    return true;
  const std::vector<Instruction> &code = facts.function.code;
  bool hasScratch = facts.function.descriptorValue("private_segment_fixed_size") != 0;
  auto step = [&](Taint &taint, int i) { taint.step(code[i], facts.fullExec[i], hasScratch); };
  bool steered = false;
  visitForward(facts.cfg, solveForward(facts.cfg, Taint{}, step), step, [&](const Taint &t, int i) {
    bool steers = code[i].kind() == Kind::Branch || code[i].writes(ExecPair);
    steered = steered || code[i].kind() == Kind::Call || (steers && t.reaches(code[i]));
  });
  return steered;
}

} // namespace gcnweave
