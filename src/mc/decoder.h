// Turns LLVM's MCInst into our Instruction.
#pragma once

#include "ir/instruction.h"
#include "target/target.h"

#include <deque>
#include <memory>
#include <unordered_map>

namespace llvm {
class MCCodeEmitter;
class MCContext;
class MCExpr;
class MCInst;
class MCInstPrinter;
} // namespace llvm

namespace gcnweave {

struct Machine;

/// A register as it stands in a statement.
struct RegisterToken {
  unsigned mcRegister;
  uint16_t at;
  uint16_t length;
};

class Decoder {
public:
  /// New forms go into `descs`, which must outlive the instructions.
  Decoder(const Machine &machine, llvm::MCContext &context, const Target &target,
          std::deque<InstructionDesc> &descs);
  ~Decoder();

  Instruction decode(const llvm::MCInst &inst, std::span<const RegisterToken> tokens);
  /// With zeros for what depends on a symbol.
  std::string machineCodeOf(const llvm::MCInst &inst) const;
  /// At the end of the file: a symbol that was set after its use is a number after all.
  void resolveSymbols();

private:
  /// What all instructions of one description share; only the register numbers are left to fill in.
  struct Pattern {
    const InstructionDesc *desc;
    Operands operands;
    /// For each operand that is in the text, its index in the MCInst.
    std::vector<unsigned> mcIndex;
  };

  /// Empty for hardware constants such as `src_shared_base`.
  std::optional<RegRange> rangeOf(unsigned mcRegister);
  std::string operandKey(const llvm::MCInst &inst);
  Pattern makePattern(const llvm::MCInst &inst, const std::string &operandKey);
  Encoding encode(const llvm::MCInst &inst, bool hasCarryOut) const;
  Argument argumentOf(const llvm::MCInst &inst, unsigned index, InstructionDesc &desc);
  void readOperands(const llvm::MCInst &inst, InstructionDesc &desc, Pattern &pattern);

  const Machine &machine;
  const Target &target;
  std::deque<InstructionDesc> &descs;
  std::unique_ptr<llvm::MCInstPrinter> printer;
  std::unique_ptr<llvm::MCCodeEmitter> emitter;
  std::unordered_map<unsigned, std::optional<RegRange>> ranges;
  std::unordered_map<std::string, Pattern> patterns;
  std::vector<std::pair<InstructionDesc *, const llvm::MCExpr *>> unresolved;
};

} // namespace gcnweave
