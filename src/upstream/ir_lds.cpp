// Adds up the LDS variables that each kernel reaches, laid out as LLVM's back end lays them out.
#include "upstream/checks.h"

#include <llvm/IR/Constants.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/InstrTypes.h>
#include <llvm/IR/Module.h>
#include <llvm/Support/OptimizedStructLayout.h>

namespace gcnweave {
namespace {

constexpr unsigned LdsAddressSpace = 3;

std::vector<const llvm::GlobalVariable *> variablesReachedFrom(const llvm::Function &kernel) {
  llvm::DenseSet<const llvm::Value *> seen;
  std::vector<const llvm::Value *> work{&kernel};
  while (!work.empty()) {
    const auto *constant = llvm::dyn_cast<llvm::Constant>(work.back());
    work.pop_back();
    if (!constant || !seen.insert(constant).second)
      continue;
    const auto *function = llvm::dyn_cast<llvm::Function>(constant);
    if (!function) {
      work.insert(work.end(), constant->op_begin(), constant->op_end());
      continue;
    }
    for (const llvm::Instruction &instruction : llvm::instructions(*function)) {
      work.insert(work.end(), instruction.op_begin(), instruction.op_end());
      if (const auto *call = llvm::dyn_cast<llvm::CallBase>(&instruction);
          call && call->isIndirectCall())
        for (const llvm::Function &callee : *kernel.getParent())
          if (callee.getCallingConv() != llvm::CallingConv::AMDGPU_KERNEL &&
              callee.hasAddressTaken())
            work.push_back(&callee);
    }
  }
  std::vector<const llvm::GlobalVariable *> variables;
  for (const llvm::GlobalVariable &variable : kernel.getParent()->globals())
    if (variable.getAddressSpace() == LdsAddressSpace && seen.contains(&variable))
      variables.push_back(&variable);
  return variables;
}

/// LLVM's own sizes are in bits, and wrap for arrays that are huge.
uint64_t bytesOf(const llvm::Type *type, const llvm::DataLayout &layout) {
  if (type->isArrayTy())
    return llvm::SaturatingMultiply(type->getArrayNumElements(),
                                    bytesOf(type->getArrayElementType(), layout));
  return layout.getTypeAllocSize(const_cast<llvm::Type *>(type));
}

/// LLVM keeps no positions, so this looks for the line that defines the name.
Location locate(const Source &source, const llvm::GlobalValue &value) {
  std::string name;
  llvm::raw_string_ostream out(name);
  value.printAsOperand(out, /*PrintType=*/false);
  bool isFunction = llvm::isa<llvm::Function>(value);
  const std::string &text = source.text();
  name += isFunction ? "(" : " =";
  for (size_t at = text.find(name); at != std::string::npos && !text.starts_with("BC");
       at = text.find(name, at + 1))
    if (Location place = source.locate(at);
        !isFunction || place.lineText.find("define") != std::string::npos)
      return place;
  return {source.name()};
}

} // namespace

void checkIrLds(const Ir &ir, const Source &source, const LdsQuery &query, Findings &findings) {
  constexpr uint64_t Huge = uint64_t{1} << 40;
  const llvm::DataLayout &layout = ir.module().getDataLayout();
  for (const llvm::Function &kernel : ir.module()) {
    if (kernel.isDeclaration() || kernel.getCallingConv() != llvm::CallingConv::AMDGPU_KERNEL ||
        !query.selects(kernel.getName().str()))
      continue;
    std::optional<int> given = query.launches.dynamicLdsOf(kernel.getName().str());
    uint64_t dynamicBytes = given.value_or(0);
    std::vector<LdsAllocation> allocations{{"dynamic", dynamicBytes}};
    std::vector<llvm::OptimizedStructLayoutField> fields;
    llvm::Align dynamicAlignment;
    uint64_t beyondLayout = dynamicBytes;
    for (const llvm::GlobalVariable *variable : variablesReachedFrom(kernel)) {
      uint64_t bytes = bytesOf(variable->getValueType(), layout);
      llvm::Align alignment =
          layout.getValueOrABITypeAlignment(variable->getAlign(), variable->getValueType());
      allocations.push_back({"@" + variable->getName().str(), bytes, locate(source, *variable)});
      if (bytes == 0 && !given)
        noteUncounted(kernel.getName().str(), SizedAtLaunch, locate(source, *variable), findings);
      if (bytes == 0 && dynamicBytes > 0)
        dynamicAlignment = std::max(dynamicAlignment, alignment);
      else if (bytes >= Huge)
        beyondLayout = llvm::SaturatingAdd(beyondLayout, bytes);
      else if (bytes > 0)
        fields.emplace_back(variable, bytes, alignment);
    }
    uint64_t fixed =
        llvm::alignTo(llvm::performOptimizedStructLayout(fields).first, dynamicAlignment);
    checkLdsLimit(kernel.getName().str(), locate(source, kernel),
                  llvm::SaturatingAdd(fixed, beyondLayout), query.limitFor(ir.namedCpu()),
                  std::move(allocations), findings);
  }
}

} // namespace gcnweave
