#include "referee/mir.h"

#include "formats/assembly/file.h"
#include "mc/machine.h"

#include <fmt/format.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/MC/MCContext.h>
#include <llvm/MC/MCExpr.h>
#include <llvm/MC/MCInst.h>
#include <llvm/MC/MCObjectFileInfo.h>
#include <llvm/MC/MCParser/MCAsmParser.h>
#include <llvm/MC/MCParser/MCTargetAsmParser.h>
#include <llvm/MC/MCStreamer.h>
#include <llvm/MC/MCSymbol.h>
#include <llvm/Support/SourceMgr.h>
#include <sstream>

// In LLVM's static libraries, with no header.
namespace llvm::AMDGPU {
int getMCOpcode(uint16_t opcode, unsigned encodingFamily);
MCRegister mc2PseudoReg(MCRegister reg);
} // namespace llvm::AMDGPU

namespace referee {
namespace {

struct Block {
  std::string label;
  std::vector<llvm::MCInst> code;
};

class Collector final : public llvm::MCStreamer {
public:
  Collector(llvm::MCContext &context, const llvm::MCInstrInfo &info)
      : MCStreamer(context), info(info) {}

  void emitLabel(llvm::MCSymbol *symbol, llvm::SMLoc location) override {
    MCStreamer::emitLabel(symbol, location);
    blocks.push_back({symbol->getName().str()});
  }
  void emitInstruction(const llvm::MCInst &inst, const llvm::MCSubtargetInfo &) override {
    blocks.back().code.push_back(inst);
    if (info.getName(inst.getOpcode()).contains("BRANCH") ||
        info.getName(inst.getOpcode()).contains("ENDPGM"))
      blocks.emplace_back();
  }
  bool emitSymbolAttribute(llvm::MCSymbol *, llvm::MCSymbolAttr) override { return true; }
  void emitCommonSymbol(llvm::MCSymbol *, uint64_t, llvm::Align) override {}

  std::vector<Block> blocks{1};

private:
  const llvm::MCInstrInfo &info;
};

const std::map<unsigned, unsigned> &pseudoOpcodes(const llvm::MCInstrInfo &info) {
  static const std::map<unsigned, unsigned> inverse = [&] {
    constexpr unsigned EncodingFamilies = 10;
    std::map<unsigned, unsigned> all;
    for (unsigned opcode = 0; opcode < info.getNumOpcodes(); ++opcode)
      for (unsigned family = 0; family < EncodingFamilies; ++family)
        all.emplace(llvm::AMDGPU::getMCOpcode(opcode, family), opcode);
    return all;
  }();
  return inverse;
}

std::string spell(const gcnweave::Machine &machine, const llvm::MCInst &inst, std::string &target) {
  unsigned opcode = pseudoOpcodeOf(*machine.instructions, inst.getOpcode());
  const llvm::MCInstrDesc &desc = machine.instructions->get(opcode);
  llvm::StringRef name = machine.instructions->getName(opcode);
  auto registerName = [&](llvm::MCRegister reg) {
    return "$" +
           llvm::StringRef(machine.registers->getName(llvm::AMDGPU::mc2PseudoReg(reg))).lower();
  };
  bool signedShort =
      name.contains("K_I32") || (name.starts_with("S_CMPK") && name.ends_with("I32"));
  std::vector<std::string> results, sources;
  for (unsigned i = 0; i < desc.getNumOperands(); ++i) {
    llvm::MCOperand operand =
        i < inst.getNumOperands() ? inst.getOperand(i) : llvm::MCOperand::createImm(0);
    if (int tiedTo = desc.getOperandConstraint(i, llvm::MCOI::TIED_TO); tiedTo >= 0)
      operand = inst.getOperand(tiedTo);
    int64_t value = operand.isImm() ? operand.getImm() : 0;
    if (operand.isExpr() && name.contains("BRANCH"))
      target = llvm::cast<llvm::MCSymbolRefExpr>(operand.getExpr())->getSymbol().getName();
    else
      (i < desc.getNumDefs() ? results : sources)
          .push_back(operand.isReg()
                         ? registerName(operand.getReg())
                         : std::to_string(signedShort ? static_cast<int16_t>(value) : value));
  }
  for (llvm::MCPhysReg reg : desc.implicit_defs())
    sources.push_back("implicit-def " + registerName(reg));
  for (llvm::MCPhysReg reg : desc.implicit_uses())
    sources.push_back("implicit " + registerName(reg));
  constexpr int PreserveFromEnd = 3, Preserve = 2;
  if (name.ends_with("_sdwa") && (name.starts_with("V_ADD") || name.starts_with("V_CNDMASK")) &&
      inst.getOperand(desc.getNumOperands() - PreserveFromEnd).getImm() == Preserve)
    sources.push_back("implicit " + results[0] + "(tied-def 0)");
  return llvm::join(results, ", ") + (results.empty() ? "" : " = ") + name.str() + " " +
         llvm::join(sources, ", ");
}

void addFunction(const gcnweave::Machine &machine, std::span<const Block> blocks, Mir &mir) {
  mir.text +=
      fmt::format("---\nname: f{}\nmachineFunctionInfo:\n  isEntryFunction: true\nbody: |\n",
                  mir.instructions.size());
  for (size_t id = 0; id < blocks.size(); ++id) {
    std::string body;
    std::set<std::string> successors;
    bool fallsThrough = id + 1 < blocks.size();
    for (const llvm::MCInst &inst : blocks[id].code) {
      std::string target, text = spell(machine, inst, target);
      mir.instructions.push_back(text);
      fallsThrough = fallsThrough && !text.starts_with("S_BRANCH") && !text.starts_with("S_ENDPGM");
      if (!target.empty()) {
        std::string name = fmt::format("%bb.{}", std::ranges::find(blocks, target, &Block::label) -
                                                     blocks.begin());
        successors.insert(name);
        text.insert(text.find(' ') + 1, name + (text.ends_with(' ') ? "" : ", "));
      }
      body += fmt::format("    {}{}debug-instr-number {}\n", text, text.ends_with(' ') ? "" : ", ",
                          mir.instructions.size());
    }
    if (fallsThrough)
      successors.insert(fmt::format("%bb.{}", id + 1));
    mir.text +=
        fmt::format("  bb.{}:\n    successors: {}\n{}", id, llvm::join(successors, ", "), body);
  }
  mir.text += "...\n";
}

/// Only labels and instructions, since older toolchains write directives that LLVM 22 refuses.
std::string codeOf(const std::string &assembly) {
  std::istringstream lines(assembly.substr(0, assembly.find(".amdgpu_metadata")));
  std::string code;
  for (std::string line, word; std::getline(lines, line); word.clear()) {
    std::istringstream(line) >> word;
    code += word.starts_with('.') && !word.ends_with(':') ? "\n" : line + "\n";
  }
  return code;
}

} // namespace

unsigned pseudoOpcodeOf(const llvm::MCInstrInfo &info, unsigned opcode) {
  auto found = pseudoOpcodes(info).find(opcode);
  return found == pseudoOpcodes(info).end() ? opcode : found->second;
}

Mir toMir(const std::string &assembly) {
  gcnweave::AsmFile file({"referee.s", assembly}, "");
  gcnweave::Machine machine(file.target);
  llvm::SourceMgr sources;
  sources.AddNewSourceBuffer(llvm::MemoryBuffer::getMemBufferCopy(codeOf(assembly)), {});
  llvm::MCContext context(machine.triple, machine.syntax.get(), machine.registers.get(),
                          machine.subtarget.get(), &sources);
  context.setUseNamesOnTempLabels(true);
  std::unique_ptr<llvm::MCObjectFileInfo> sections(
      machine.backend->createMCObjectFileInfo(context, true));
  context.setObjectFileInfo(sections.get());
  Collector collector(context, *machine.instructions);
  machine.backend->createNullTargetStreamer(collector);
  std::unique_ptr<llvm::MCAsmParser> parser(
      llvm::createMCAsmParser(sources, context, collector, *machine.syntax));
  std::unique_ptr<llvm::MCTargetAsmParser> targetParser(machine.backend->createMCAsmParser(
      *machine.subtarget, *parser, *machine.instructions, machine.options));
  parser->setTargetParser(*targetParser);
  if (parser->Run(false, /*NoFinalize=*/true))
    throw std::logic_error("the referee cannot assemble the file");

  Mir mir{file.target.cpu, file.target.xnackOff};
  std::span<const Block> blocks = collector.blocks;
  auto start = [&](size_t i) {
    return i < file.functions.size()
               ? std::ranges::find(blocks, file.functions[i].name, &Block::label)
               : blocks.end();
  };
  for (size_t i = 0; i < file.functions.size(); ++i)
    addFunction(machine, {start(i), start(i + 1)}, mir);
  return mir;
}

} // namespace referee
