#include "mc/machine.h"

#include <mutex>

// NOLINTBEGIN(readability-identifier-naming): LLVM's names.
extern "C" void LLVMInitializeAMDGPUTargetInfo();
extern "C" void LLVMInitializeAMDGPUTargetMC();
extern "C" void LLVMInitializeAMDGPUAsmParser();
extern "C" void LLVMInitializeAMDGPUDisassembler();
// NOLINTEND(readability-identifier-naming)

namespace gcnweave {

Machine::Machine(const Target &target) {
  static std::once_flag registered;
  std::call_once(registered, [] {
    LLVMInitializeAMDGPUTargetInfo();
    LLVMInitializeAMDGPUTargetMC();
    LLVMInitializeAMDGPUAsmParser();
    LLVMInitializeAMDGPUDisassembler();
  });
  std::string error;
  backend = llvm::TargetRegistry::lookupTarget(triple, error);
  if (!backend)
    throw std::runtime_error(error);
  registers.reset(backend->createMCRegInfo(triple));
  syntax.reset(backend->createMCAsmInfo(*registers, triple, options));
  instructions.reset(backend->createMCInstrInfo());
  subtarget.reset(backend->createMCSubtargetInfo(triple, target.cpu, ""));
}

} // namespace gcnweave
