// A trained model depends on these and on their order. Add new ones only with a new model format.
#include "upstream/ir.h"

#include <cmath>
#include <llvm/Analysis/LoopInfo.h>
#include <llvm/IR/Dominators.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/Module.h>

namespace gcnweave {

std::vector<float> featuresOf(const llvm::Module &module) {
  using llvm::Instruction;
  constexpr std::array<unsigned, 22> Opcodes = {
      Instruction::Br,           Instruction::PHI,           Instruction::Alloca,
      Instruction::Load,         Instruction::Store,         Instruction::GetElementPtr,
      Instruction::Add,          Instruction::Mul,           Instruction::Shl,
      Instruction::Or,           Instruction::And,           Instruction::SDiv,
      Instruction::SRem,         Instruction::ICmp,          Instruction::Select,
      Instruction::SExt,         Instruction::ZExt,          Instruction::FAdd,
      Instruction::FMul,         Instruction::AddrSpaceCast, Instruction::InsertElement,
      Instruction::ShuffleVector};
  enum Extra : uint8_t {
    All,
    Calls,
    Intrinsics,
    Vectors,
    InLoops,
    Invariant,
    Loops,
    Rotated,
    Depth,
    Functions,
    Extras
  };
  std::vector<float> features(Extras + Opcodes.size());
  for (const llvm::Function &function : module) {
    if (function.isDeclaration())
      continue;
    ++features[Functions];
    llvm::DominatorTree dominators(const_cast<llvm::Function &>(function));
    llvm::LoopInfo loops(dominators);
    for (const llvm::Loop *loop : loops.getLoopsInPreorder()) {
      ++features[Loops];
      features[Rotated] += loop->isRotatedForm() ? 1 : 0;
      features[Depth] = std::max(features[Depth], static_cast<float>(loop->getLoopDepth()));
    }
    for (const Instruction &instruction : llvm::instructions(function)) {
      const llvm::Loop *loop = loops.getLoopFor(instruction.getParent());
      ++features[All];
      if (llvm::isa<llvm::CallBase>(instruction))
        ++features[llvm::isa<llvm::IntrinsicInst>(instruction) ? Intrinsics : Calls];
      features[Vectors] += instruction.getType()->isVectorTy() ? 1 : 0;
      features[InLoops] += loop ? 1 : 0;
      features[Invariant] +=
          loop && instruction.isBinaryOp() && loop->hasLoopInvariantOperands(&instruction) ? 1 : 0;
      if (const auto *found = std::ranges::find(Opcodes, instruction.getOpcode());
          found != Opcodes.end())
        ++features[Extras + (found - Opcodes.begin())];
    }
  }
  // Rounded, so that every way of sending them to a model gives it the same numbers.
  for (float &count : features)
    count = std::round(std::log1p(count) * 64) / 256;
  return features;
}

} // namespace gcnweave
