// Only the instructions that branches depend on are evaluated, by LLVM's constant folder. Every
// version of a kernel then does the same work, however its loops were unrolled or split.
#include "upstream/ir.h"

#include <llvm/Analysis/ConstantFolding.h>
#include <llvm/Analysis/LoopInfo.h>
#include <llvm/Analysis/PostDominators.h>
#include <llvm/IR/Constants.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/Module.h>

namespace gcnweave {
namespace {

constexpr int MostBlocks = 100'000;
/// For a loop whose end depends on data.
constexpr int AssumedTrips = 32;
constexpr unsigned ConstantAddressSpace = 4;

class Walker {
public:
  Walker(llvm::Function &function, int argument)
      : function(function), argument(argument), dominators(function), postDominators(function),
        loops(dominators) {
    std::vector<llvm::Value *> work;
    for (llvm::BasicBlock &block : function)
      work.push_back(block.getTerminator());
    while (!work.empty()) {
      auto *instruction = llvm::dyn_cast<llvm::Instruction>(work.back());
      work.pop_back();
      if (instruction && steering.insert(instruction).second &&
          !llvm::isa<llvm::LoadInst>(instruction))
        work.insert(work.end(), instruction->op_begin(), instruction->op_end());
    }
  }

  bool run(BlockRuns &counts) {
    llvm::BasicBlock *from = nullptr, *block = &function.getEntryBlock();
    for (int steps = 0; block && steps < MostBlocks; ++steps) {
      ++counts[block];
      execute(*block, from);
      from = std::exchange(block, successor(*block, counts[block]));
    }
    return block == nullptr;
  }

private:
  llvm::Constant *input(llvm::Type *type) const {
    if (type->isPointerTy())
      return llvm::ConstantExpr::getIntToPtr(
          llvm::ConstantInt::get(llvm::Type::getInt64Ty(type->getContext()), 1 << 20), type);
    return type->isIntegerTy()
               ? llvm::ConstantInt::get(type, type->getIntegerBitWidth() >= 16 ? argument : 1)
               : nullptr;
  }

  llvm::Constant *valueOf(llvm::Value *value) const {
    if (llvm::isa<llvm::Argument>(value))
      return input(value->getType());
    return llvm::isa<llvm::Constant>(value) ? llvm::cast<llvm::Constant>(value)
                                            : values.lookup(value);
  }

  llvm::Constant *evaluate(llvm::Instruction &instruction) const {
    if (auto *load = llvm::dyn_cast<llvm::LoadInst>(&instruction))
      return load->getPointerAddressSpace() == ConstantAddressSpace ? input(load->getType())
                                                                    : nullptr;
    if (auto *call = llvm::dyn_cast<llvm::IntrinsicInst>(&instruction)) {
      llvm::StringRef name = call->getCalledFunction()->getName();
      if (name.contains(".id.") || name.contains("mbcnt"))
        return llvm::Constant::getNullValue(call->getType());
      if (name.contains("readfirstlane"))
        return valueOf(call->getArgOperand(0));
    }
    llvm::SmallVector<llvm::Constant *> operands;
    for (llvm::Value *operand : instruction.operands())
      if (!operands.emplace_back(valueOf(operand)))
        return nullptr;
    return llvm::ConstantFoldInstOperands(&instruction, operands, function.getDataLayout());
  }

  void execute(llvm::BasicBlock &block, llvm::BasicBlock *from) {
    llvm::SmallVector<std::pair<llvm::Value *, llvm::Constant *>> incoming;
    for (llvm::PHINode &phi : block.phis())
      if (steering.contains(&phi))
        incoming.emplace_back(&phi, valueOf(phi.getIncomingValueForBlock(from)));
    for (auto [phi, value] : incoming)
      values[phi] = value;
    for (llvm::Instruction &instruction :
         llvm::make_range(block.getFirstNonPHIIt(), block.getTerminator()->getIterator()))
      if (steering.contains(&instruction)) {
        llvm::Constant *value = evaluate(instruction);
        values[&instruction] = value;
      }
  }

  llvm::BasicBlock *successor(llvm::BasicBlock &block, int visits) const {
    llvm::Instruction *last = block.getTerminator();
    if (last->getNumSuccessors() < 2)
      return last->getNumSuccessors() == 0 ? nullptr : last->getSuccessor(0);
    if (auto *known = llvm::dyn_cast_or_null<llvm::ConstantInt>(valueOf(last->getOperand(0)))) {
      auto *choice = llvm::dyn_cast<llvm::SwitchInst>(last);
      return choice ? choice->findCaseValue(known)->getCaseSuccessor()
                    : last->getSuccessor(known->isZero() ? 1 : 0);
    }
    llvm::BasicBlock *first = last->getSuccessor(0), *second = last->getSuccessor(1);
    if (llvm::Loop *loop = loops.getLoopFor(&block);
        loop && loop->contains(first) != loop->contains(second))
      return loop->contains(first) == (visits % AssumedTrips != 0) ? first : second;
    return postDominators.dominates(first, &block) ? second
                                                   : first; // The side that does something.
  }

  llvm::Function &function;
  int argument;
  llvm::DominatorTree dominators;
  llvm::PostDominatorTree postDominators;
  llvm::LoopInfo loops;
  llvm::DenseSet<llvm::Value *> steering;
  llvm::DenseMap<llvm::Value *, llvm::Constant *> values;
};

} // namespace

std::optional<BlockRuns> countBlockRuns(llvm::Module &module, int argument) {
  BlockRuns runs;
  bool ends = std::ranges::all_of(module, [&](llvm::Function &function) {
    return function.isDeclaration() || Walker(function, argument).run(runs);
  });
  return ends ? std::optional(std::move(runs)) : std::nullopt;
}

} // namespace gcnweave
