// Assembly as LLVM's machine IR, so that LLVM's own passes can judge it.
#pragma once

#include <string>
#include <vector>

namespace llvm {
class MCInstrInfo;
}

namespace referee {

struct Mir {
  std::string cpu;
  bool xnackOff = false;
  std::string text;
  /// Instruction n has `debug-instr-number n + 1`. This is it without that, and without its label.
  std::vector<std::string> instructions;
};

Mir toMir(const std::string &assembly);

/// The opcode that LLVM's passes know a target's instruction by. Its descriptor says more.
unsigned pseudoOpcodeOf(const llvm::MCInstrInfo &info, unsigned opcode);

} // namespace referee
