#include "analysis/memory/constant_loads.h"

#include "formats/assembly/resources.h"

namespace gcnweave {
namespace {

/// The SGPRs that hold, on every path, a word of such a pointer with at most a number added.
struct ConstantPointers {
  RegSet words;

  bool join(const ConstantPointers &other) { return words.intersect(other.words); }

  bool holdsEverySourceOf(const Instruction &instruction) const {
    bool hasSource = false;
    for (const Operand &operand : instruction.operands) {
      if (operand.role != Role::Source)
        continue;
      hasSource = true;
      if (!std::ranges::all_of(operand.regs.numbers(), [&](int r) { return words.has(r); }))
        return false;
    }
    return hasSource;
  }

  void step(const Instruction &instruction) {
    const InstructionDesc &desc = *instruction.desc;
    bool derives = (desc.is(Opcode::Move32) || desc.is(Opcode::Move64) || desc.is(Opcode::AddLow) ||
                    desc.is(Opcode::AddHigh)) &&
                   holdsEverySourceOf(instruction);
    if (desc.kind() == Kind::Call)
      words = {};
    for (const Operand &operand : instruction.operands)
      if (operand.writes)
        words.remove(operand.regs);
    if (derives)
      words.add(instruction.operands[0].regs);
  }
};

} // namespace

std::vector<bool> findConstantLoads(const Analyses &analyses) {
  std::span<const Instruction> code = analyses.cfg.code;
  ConstantPointers atEntry;
  for (const char *pointer : {"dispatch_ptr", "kernarg_segment_ptr"})
    if (std::optional<RegRange> regs = userSgprs(analyses.function, pointer))
      atEntry.words.add(*regs);
  std::vector<bool> isConstant(code.size());
  auto step = [&](ConstantPointers &state, int i) { state.step(code[i]); };
  visitForward(analyses.cfg, solveForward(analyses.cfg, atEntry, step), step,
               [&](const ConstantPointers &state, int i) {
                 isConstant[i] = code[i].kind() == Kind::ScalarMemory &&
                                 !code[i].desc->has(Stores) && state.holdsEverySourceOf(code[i]);
               });
  return isConstant;
}

} // namespace gcnweave
