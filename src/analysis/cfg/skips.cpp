#include "analysis/cfg/skips.h"

namespace gcnweave {
namespace {

constexpr size_t LongestSkip = 256;

bool canBeSkipped(const Instruction &instruction) {
  const InstructionDesc &desc = *instruction.desc;
  bool isPlain = desc.kind() == Kind::Valu || desc.kind() == Kind::Salu ||
                 desc.kind() == Kind::Wait || desc.kind() == Kind::Nop || desc.is(Opcode::Branch);
  return isPlain && instruction.asmBlock == 0 && desc.symbolUse == SymbolUse::None &&
         !desc.is(Opcode::WriteLane) && !instruction.writes(ExecPair);
}

std::optional<Skip> follow(const Cfg &cfg, int branch, bool ifZero) {
  Skip skip{ifZero, cfg.code[branch].successor(branch, ifZero), {}};
  bool hasWork = false;
  for (int index = cfg.code[branch].successor(branch, !ifZero); index != skip.join;) {
    if (skip.work.size() == LongestSkip || index < 0 || index >= std::ssize(cfg.code) ||
        !canBeSkipped(cfg.code[index]))
      return std::nullopt;
    skip.work.push_back(index);
    hasWork = hasWork || cfg.code[index].desc->isAlu();
    index = cfg.code[index].kind() == Kind::Branch ? cfg.code[index].target : index + 1;
  }
  bool joinsInside = skip.join >= 0 && skip.join < std::ssize(cfg.code);
  return hasWork && joinsInside ? std::optional(std::move(skip)) : std::nullopt;
}

} // namespace

std::optional<Skip> skipAt(const Cfg &cfg, int branch) {
  Condition condition = cfg.code[branch].desc->branch().condition;
  if (condition != Condition::Scc && condition != Condition::Vcc)
    return std::nullopt;
  std::optional<Skip> skip = follow(cfg, branch, true);
  return skip ? skip : follow(cfg, branch, false);
}

bool hasSkipInLoop(const Cfg &cfg, std::span<const Loop> loops) {
  return std::ranges::any_of(loops, [&](const Loop &loop) {
    return std::ranges::any_of(
        loop.blocks, [&](int id) { return skipAt(cfg, cfg.blocks[id].end - 1).has_value(); });
  });
}

} // namespace gcnweave
