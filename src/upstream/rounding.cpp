#include "upstream/rounding.h"

#include <llvm/IR/Instructions.h>
#include <llvm/IR/Module.h>
#include <llvm/IR/PatternMatch.h>

namespace gcnweave {
namespace {

/// The code generator fuses within a block, and sees through negation and widening.
bool isFusable(llvm::Value *operand, const llvm::Instruction &sum) {
  using namespace llvm::PatternMatch;
  for (llvm::Value *inner = nullptr;
       match(operand, m_CombineOr(m_FNeg(m_Value(inner)), m_FPExt(m_Value(inner))));)
    operand = inner;
  const auto *product = llvm::dyn_cast<llvm::Instruction>(operand);
  return product && product->getOpcode() == llvm::Instruction::FMul &&
         product->hasAllowContract() && sum.hasAllowContract() &&
         product->getParent() == sum.getParent();
}

int lanesOf(const llvm::Instruction &instruction) {
  const auto *vector = llvm::dyn_cast<llvm::FixedVectorType>(instruction.getType());
  return vector ? static_cast<int>(vector->getNumElements()) : 1;
}

} // namespace

Rounding roundingOf(llvm::Module &module, int argument) {
  std::optional<BlockRuns> runs = countBlockRuns(module, argument);
  Rounding rounding;
  for (llvm::Function &function : module)
    for (llvm::BasicBlock &block : function)
      for (llvm::Instruction &instruction : block) {
        if (!llvm::isa<llvm::FPMathOperator>(instruction))
          continue;
        rounding.mayBeRegrouped = rounding.mayBeRegrouped || instruction.hasAllowReassoc() ||
                                  instruction.hasAllowReciprocal();
        if (instruction.getOpcode() != llvm::Instruction::FAdd &&
            instruction.getOpcode() != llvm::Instruction::FSub)
          continue;
        bool first = isFusable(instruction.getOperand(0), instruction),
             second = isFusable(instruction.getOperand(1), instruction);
        rounding.dependsOnOrder = rounding.dependsOnOrder || (first && second);
        if (runs && (first || second))
          rounding.fusedProducts += int64_t{lanesOf(instruction)} * (*runs)[&block];
      }
  rounding.fusedProducts = runs ? rounding.fusedProducts : -1;
  return rounding;
}

bool roundsAlike(const Rounding &usual, const Rounding &now, const Recipe &recipe) {
  if (recipe.keepsUsualIr())
    return true;
  if (usual.mayBeRegrouped || usual.fusedProducts < 0 || usual.fusedProducts != now.fusedProducts)
    return false;
  // Unrolling behind -O3 copies each sum as it stands.
  auto unrolling = recipe.choices.find(Choice::Kind::Unrolling);
  bool onlyCopies = recipe.pipeline == UsualPipeline && !unrolling->second->value.empty();
  return onlyCopies ? usual.dependsOnOrder == now.dependsOnOrder
                    : !usual.dependsOnOrder && !now.dependsOnOrder;
}

} // namespace gcnweave
