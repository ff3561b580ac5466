#include "analysis/values/uniform_registers.h"

#include "formats/assembly/layout.h"

namespace gcnweave {
namespace {

/// The other registers, so that paths meet by a union.
struct MayDiffer {
  RegSet registers = RegSet::all();

  bool join(const MayDiffer &other) { return registers.merge(other.registers); }
};

/// A scalar pair may be a mask, which gives each lane a bit of its own.
bool mayDifferByLane(const InstructionDesc &desc, const Operand &source) {
  if (source.isVector())
    return true;
  bool takesWideValues = desc.is(Opcode::ShiftAdd64) || desc.is(Opcode::VectorMove64);
  bool isMaskOfWork = source.role == Role::Hidden && source.regs == ExecPair;
  return source.regs.count > 1 && !takesWideValues && !isMaskOfWork;
}

bool computesAlike(const Instruction &instruction, const RegSet &varying) {
  const InstructionDesc &desc = *instruction.desc;
  if (desc.kind() != Kind::Valu || desc.has(CrossesLanes) || desc.has(DependsOnLane) ||
      desc.is(Opcode::WriteLane))
    return false;
  return std::ranges::none_of(instruction.operands, [&](const Operand &source) {
    return source.reads && mayDifferByLane(desc, source) && varying.hasAny(source.regs);
  });
}

} // namespace

std::vector<RegSet> findUniformRegisters(const Function &kernel, const Cfg &cfg,
                                         const std::vector<bool> &fullExec) {
  int lastEntry = hasPreloadEntry(kernel) ? PreloadEntry : 0;
  auto step = [&](MayDiffer &state, int index) {
    const Instruction &instruction = cfg.code[index];
    bool isAlike = fullExec[index] && instruction.address >= lastEntry &&
                   computesAlike(instruction, state.registers);
    for (const Operand &result : instruction.operands) {
      if (result.writes && isAlike)
        state.registers.remove(result.regs);
      else if (result.writes)
        state.registers.add(result.regs);
    }
  };
  std::vector<RegSet> uniform;
  for (const std::optional<MayDiffer> &state : solveForward(cfg, MayDiffer{}, step)) {
    uniform.emplace_back();
    for (int r = 0; state && r < reg::Count; ++r)
      if (!state->registers.has(r))
        uniform.back().add({r, 1});
  }
  return uniform;
}

} // namespace gcnweave
