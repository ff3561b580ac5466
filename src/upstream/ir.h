// A module of LLVM IR for an AMD GPU, and what LLVM can do with it.
#pragma once

#include "support/source.h"

#include <map>
#include <memory>

namespace llvm {
class BasicBlock;
class LLVMContext;
class Module;
class TargetMachine;
} // namespace llvm

namespace gcnweave {

class Ir {
public:
  /// Text or bitcode. Throws InputError.
  explicit Ir(const Source &source);
  ~Ir();

  /// The processor that its kernels name, or an empty string.
  std::string namedCpu() const;
  /// Needed before passes run. Throws InputError if the module is for something else.
  void setTarget(const std::string &mcpu);

  /// Why `opt -passes=` would refuse the pipeline, or an empty string.
  std::string checkPipeline(const std::string &pipeline) const;
  /// Throws InputError if the pipeline does not parse, or leaves the module broken.
  void optimize(const std::string &pipeline);
  /// Uses the module up. Throws InputError.
  std::string compile();
  std::string print(bool asBitcode) const;

  llvm::Module &module() const { return *owned; }

private:
  std::string name;
  std::unique_ptr<llvm::LLVMContext> context;
  std::unique_ptr<llvm::Module> owned;
  std::unique_ptr<llvm::TargetMachine> machine;
  std::string errors;
};

/// IR as it is; anything else goes through clang's front end as HIP. Throws InputError.
Source readIr(const std::string &path, const std::string &mcpu, const std::string &compiler,
              const std::vector<std::string> &flags);

/// Counts that describe a module to a policy.
std::vector<float> featuresOf(const llvm::Module &module);

using BlockRuns = std::map<const llvm::BasicBlock *, int>;

/// Follows thread 0 through each function, with every integer argument set to `argument`. Empty if
/// that takes too long.
std::optional<BlockRuns> countBlockRuns(llvm::Module &module, int argument);

} // namespace gcnweave
