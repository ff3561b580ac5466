// Walks back from the loop, and notes what is written on the way. Whenever one block is all that is
// left to visit, every path to the loop passes it, and runs only visited blocks afterwards.
#include "analysis/values/recipes.h"

namespace gcnweave {
namespace {

/// The one register that it writes, if it could do so anywhere that its sources are the same.
std::optional<int> repeatableResultOf(const Analyses &analyses, int index, const RegSet &changed) {
  const Instruction &instruction = analyses.function.code[index];
  const InstructionDesc &desc = *instruction.desc;
  if (!desc.isAlu() || desc.kind() == Kind::Mfma || desc.has(CrossesLanes) ||
      desc.valu().readsZeroFlag || desc.symbolUse != SymbolUse::None || instruction.asmBlock != 0 ||
      desc.meaning.results.size() != 1 || (desc.isVectorAlu() && !analyses.fullExec[index]))
    return std::nullopt;
  RegRange result = std::ranges::find(instruction.operands, true, &Operand::writes)->regs;
  for (const Operand &source : instruction.operands) {
    bool isImpliedExec = desc.isVectorAlu() && source.regs == ExecPair;
    if (source.reads && !isImpliedExec &&
        (changed.hasAny(source.regs) || source.regs.overlaps(result)))
      return std::nullopt;
  }
  return changed.hasAny(result) ? std::nullopt : std::optional(result.first);
}

} // namespace

Recipes recipesFor(const Analyses &analyses, const Loop &loop) {
  const Cfg &cfg = analyses.cfg;
  Recipes recipes;
  RegSet changed;
  std::vector<bool> isFound(cfg.blocks.size());
  isFound[loop.header] = true;
  for (std::set<int> ranks = {cfg.rank[loop.header]}; !ranks.empty();) {
    int id = cfg.order[ranks.extract(std::prev(ranks.end())).value()];
    bool isOnEveryPath = ranks.empty() && id != loop.header;
    for (int i = cfg.blocks[id].end - 1; i >= cfg.blocks[id].begin; --i) {
      if (cfg.code[i].kind() == Kind::Call)
        return recipes;
      if (std::optional<int> r =
              isOnEveryPath ? repeatableResultOf(analyses, i, changed) : std::nullopt)
        recipes[*r] = &cfg.code[i];
      for (const Operand &operand : cfg.code[i].operands)
        if (operand.writes)
          changed.add(operand.regs);
    }
    if (id == 0) // The function's start is one more way in.
      break;
    for (int from : cfg.blocks[id].predecessors)
      if (!isFound[from]) {
        isFound[from] = true;
        ranks.insert(cfg.rank[from]);
      }
  }
  return recipes;
}

} // namespace gcnweave
