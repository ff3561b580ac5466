#include "upstream/choices.h"

#include <llvm/Analysis/LoopInfo.h>
#include <llvm/IR/Constants.h>
#include <llvm/IR/Dominators.h>
#include <llvm/IR/Module.h>
#include <llvm/Support/CommandLine.h>

namespace gcnweave {
namespace {

constexpr std::array Choices = {
    Choice{Choice::Kind::Occupancy, "waves-free", ""},
    Choice{Choice::Kind::Occupancy, "waves-at-most-2", "1,2"},
    Choice{Choice::Kind::Occupancy, "waves-at-least-2", "2"},
    Choice{Choice::Kind::Occupancy, "waves-at-least-4", "4"},
    Choice{Choice::Kind::Occupancy, "waves-at-least-6", "6"},
    Choice{Choice::Kind::Occupancy, "waves-at-least-8", "8"},
    Choice{Choice::Kind::MfmaForm, "mfma-in-vgprs", "true"},
    Choice{Choice::Kind::MfmaForm, "mfma-in-agprs", "false"},
    Choice{Choice::Kind::Scheduler, "schedule-ilp", "max-ilp"},
    Choice{Choice::Kind::Scheduler, "schedule-clauses", "max-memory-clause"},
    Choice{Choice::Kind::Scheduler, "schedule-iterative-ilp", "iterative-ilp"},
    Choice{Choice::Kind::Scheduler, "schedule-few-registers", "iterative-minreg"},
    Choice{Choice::Kind::Unrolling, "unroll-less", ""},
    Choice{Choice::Kind::Unrolling, "unroll-by-2", "2"},
    Choice{Choice::Kind::Unrolling, "unroll-by-4", "4"},
    Choice{Choice::Kind::Unrolling, "unroll-by-8", "8"},
    Choice{Choice::Kind::Loads, "loads-merged",
           "separate-const-offset-from-gep,early-cse,infer-alignment,load-store-vectorizer"},
    Choice{Choice::Kind::Loads, "loads-apart", ""}};

/// An empty value takes the attribute away.
void setOnKernels(llvm::Module &module, llvm::StringRef attribute, llvm::StringRef value) {
  for (llvm::Function &function : module)
    if (function.getCallingConv() == llvm::CallingConv::AMDGPU_KERNEL) {
      function.removeFnAttr(attribute);
      if (!value.empty())
        function.addFnAttr(attribute, value);
    }
}

/// As `#pragma unroll COUNT` on each innermost loop would.
void askForUnrolling(llvm::Module &module, int count) {
  llvm::LLVMContext &context = module.getContext();
  llvm::MDNode *request =
      llvm::MDNode::get(context, {llvm::MDString::get(context, "llvm.loop.unroll.count"),
                                  llvm::ConstantAsMetadata::get(llvm::ConstantInt::get(
                                      llvm::Type::getInt32Ty(context), count))});
  for (llvm::Function &function : module) {
    if (function.isDeclaration())
      continue;
    llvm::DominatorTree dominators(function);
    llvm::LoopInfo loops(dominators);
    for (llvm::Loop *loop : loops.getLoopsInPreorder())
      if (loop->isInnermost())
        loop->setLoopID(llvm::makePostTransformationMetadata(context, loop->getLoopID(),
                                                             {"llvm.loop.unroll."}, {request}));
  }
}

} // namespace

std::span<const Choice> allChoices() { return Choices; }

std::vector<std::string> Recipe::choiceNames() const {
  std::vector<std::string> names;
  for (const auto &[kind, choice] : choices)
    names.emplace_back(choice->name);
  return names;
}

bool Recipe::keepsUsualIr() const {
  return pipeline == UsualPipeline && !choices.contains(Choice::Kind::Unrolling);
}

std::vector<std::string> Recipe::generatorFlags() const {
  std::vector<std::string> flags;
  for (const auto &[kind, choice] : choices) {
    if (kind == Choice::Kind::MfmaForm)
      flags.push_back("-amdgpu-mfma-vgpr-form=" + std::string(choice->value));
    if (kind == Choice::Kind::Loads && choice->value.empty())
      flags.emplace_back("-amdgpu-load-store-vectorizer=false");
  }
  return flags;
}

void Recipe::optimize(Ir &ir) const {
  auto unrolling = choices.find(Choice::Kind::Unrolling);
  if (unrolling != choices.end() && unrolling->second->value.empty())
    setOnKernels(ir.module(), "amdgpu-unroll-threshold", "0");
  ir.optimize(pipeline);
  for (const auto &[kind, choice] : choices) {
    std::string value(choice->value);
    if (kind == Choice::Kind::Scheduler)
      setOnKernels(ir.module(), "amdgpu-sched-strategy", value);
    if (kind == Choice::Kind::Occupancy)
      setOnKernels(ir.module(), "amdgpu-waves-per-eu", value);
    if (kind == Choice::Kind::Unrolling && !value.empty()) {
      askForUnrolling(ir.module(), std::stoi(value));
      ir.optimize("function(loop-unroll<O3>,simplifycfg,early-cse)");
    }
    if (kind == Choice::Kind::Loads && !value.empty())
      ir.optimize("function(" + value + ")");
  }
}

std::string Recipe::compile(Ir &ir) const {
  std::vector<std::string> flags = generatorFlags();
  std::vector<const char *> words = {"gcnweave"};
  for (const std::string &flag : flags)
    words.push_back(flag.c_str());
  if (!llvm::cl::ParseCommandLineOptions(static_cast<int>(words.size()), words.data(), "",
                                         &llvm::nulls()))
    throw InputError("compile", "this LLVM lacks an option that was chosen");
  return ir.compile();
}

} // namespace gcnweave
