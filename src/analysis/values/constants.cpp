#include "analysis/values/constants.h"

#include <llvm/ADT/SmallVector.h>

namespace gcnweave {

std::optional<uint32_t> Constants::resultOf(const Instruction &instruction, size_t word) const {
  const Meaning &meaning = instruction.desc->meaning;
  const Meaning::Node &node = meaning.nodes[meaning.results[word]];
  if (node.primitive == Primitive::Source)
    return file[instruction.operands[node.operand].regs.first + static_cast<int>(node.number)];
  return node.primitive == Primitive::Constant ? std::optional(node.number) : std::nullopt;
}

void Constants::step(const Instruction &instruction, bool fullExec) {
  Kind kind = instruction.kind();
  if (kind == Kind::Call)
    return keepOnly({});
  bool isFollowed = kind == Kind::Salu || (kind == Kind::Valu && fullExec);
  llvm::SmallVector<std::pair<int, std::optional<uint32_t>>> results;
  for (const Operand &operand : instruction.operands)
    for (int r = operand.regs.first; operand.writes && r < operand.regs.end(); ++r)
      results.emplace_back(r, isFollowed ? resultOf(instruction, results.size()) : std::nullopt);
  for (auto [r, value] : results)
    if (file[r] != value)
      file.set(r, value);
}

bool Constants::join(const Constants &other) {
  bool changed = false;
  for (int r = 0; r < reg::Count; ++r)
    if (file[r] && file[r] != other.file[r]) {
      file.set(r, std::nullopt);
      changed = true;
    }
  return changed;
}

void Constants::keepOnly(const RegSet &registers) {
  for (int r = 0; r < reg::Count; ++r)
    if (file[r] && !registers.has(r))
      file.set(r, std::nullopt);
}

BlockStates<Constants> solveConstants(const Cfg &cfg, const std::vector<bool> &fullExec) {
  return solveForward(cfg, Constants{},
                      [&](Constants &state, int i) { state.step(cfg.code[i], fullExec[i]); });
}

} // namespace gcnweave
