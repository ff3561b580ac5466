#include "mc/disassembler.h"

#include "mc/machine.h"
#include "support/bytes.h"
#include "support/text.h"
#include "target/registers.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/MC/MCCodeEmitter.h>
#include <llvm/MC/MCContext.h>
#include <llvm/MC/MCDisassembler/MCDisassembler.h>
#include <llvm/MC/MCFixup.h>
#include <llvm/MC/MCInst.h>
#include <llvm/MC/MCInstPrinter.h>

namespace gcnweave {

struct Disassembler::Tools {
  explicit Tools(const Target &target)
      : machine(target), context(machine.triple, machine.syntax.get(), machine.registers.get(),
                                 machine.subtarget.get()),
        disassembler(machine.backend->createMCDisassembler(*machine.subtarget, context)),
        printer(machine.backend->createMCInstPrinter(machine.triple, 0, *machine.syntax,
                                                     *machine.instructions, *machine.registers)),
        emitter(machine.backend->createMCCodeEmitter(*machine.instructions, context)) {}

  Machine machine;
  llvm::MCContext context;
  std::unique_ptr<llvm::MCDisassembler> disassembler;
  std::unique_ptr<llvm::MCInstPrinter> printer;
  std::unique_ptr<llvm::MCCodeEmitter> emitter;
};

Disassembler::Disassembler(const Target &target) : tools(std::make_unique<Tools>(target)) {}

Disassembler::~Disassembler() = default;

int Disassembler::sizeOfUnknown(std::string_view bytes) {
  // The formats of two words have both top bits set.
  constexpr uint32_t LongFormat = 0xc0000000;
  bool isLong = bytes.size() >= 2 * size_t{WordBytes} && load<uint32_t>(bytes, 0) >= LongFormat;
  return isLong ? 2 * WordBytes : WordBytes;
}

std::optional<Disassembler::Line> Disassembler::read(std::string_view bytes) const {
  llvm::MCInst inst;
  return read(bytes, inst);
}

std::optional<Disassembler::Line> Disassembler::read(std::string_view bytes,
                                                     llvm::MCInst &inst) const {
  const Machine &machine = tools->machine;
  uint64_t size = 0;
  if (tools->disassembler->getInstruction(inst, size, llvm::arrayRefFromStringRef(bytes), 0,
                                          llvm::nulls()) != llvm::MCDisassembler::Success ||
      !std::ranges::all_of(inst, &llvm::MCOperand::isValid))
    return std::nullopt;
  // It leaves out operands that have no bits, and the emitter reads them all.
  while (inst.getNumOperands() < machine.instructions->get(inst.getOpcode()).getNumOperands())
    inst.addOperand(llvm::MCOperand::createImm(0));
  std::string text;
  llvm::raw_string_ostream out(text);
  tools->printer->printInst(&inst, 0, "", *machine.subtarget, out);
  // That is how LLVM prints an operand that the instruction cannot have.
  if (contains(text, "/*"))
    return std::nullopt;
  llvm::SmallString<24> again;
  llvm::SmallVector<llvm::MCFixup, 2> fixups;
  tools->emitter->encodeInstruction(inst, again, fixups, *machine.subtarget);
  return Line{static_cast<int>(size), std::string(trim(text)),
              std::string_view(again.str()) == bytes.substr(0, size)};
}

} // namespace gcnweave
