#include "isa/decoder.h"

#include "isa/effects.h"
#include "isa/machine.h"
#include "support/text.h"

#include <llvm/MC/MCCodeEmitter.h>
#include <llvm/MC/MCExpr.h>
#include <llvm/MC/MCFixup.h>
#include <llvm/MC/MCInst.h>
#include <llvm/MC/MCInstPrinter.h>
#include <llvm/Support/raw_ostream.h>

namespace gcnweave {
namespace {

/// From LLVM's names: `VGPR4_VGPR5`, `SGPR0`, `TTMP2_gfx9plus`, `VCC_LO`.
std::optional<RegRange> parseRegisterName(llvm::StringRef name) {
  for (auto [prefix, base] : {std::pair<llvm::StringRef, int>{"VGPR", reg::Vgpr0},
                              {"AGPR", reg::Agpr0},
                              {"SGPR", reg::Sgpr0},
                              {"TTMP", VccPair.end()}}) {
    int number = 0;
    if (llvm::StringRef rest = name; rest.consume_front(prefix) && !rest.consumeInteger(10, number))
      return RegRange{base + number, static_cast<int>(name.count(prefix))};
  }
  for (auto [prefix, base] : {std::pair<llvm::StringRef, int>{"VCC", reg::Vcc},
                              {"EXEC", reg::Exec},
                              {"FLAT_SCR", reg::FlatScratch},
                              {"XNACK_MASK", reg::FlatScratch + 2},
                              {"SRC_VCCZ", reg::Vcc},
                              {"SRC_EXECZ", reg::Exec}})
    if (name.starts_with(prefix))
      return name.contains("_HI") ? RegRange{base + 1, 1}
                                  : RegRange{base, name.contains("_LO") ? 1 : 2};
  if (name.starts_with("M0"))
    return RegRange{reg::M0, 1};
  if (name == "SCC" || name == "SRC_SCC")
    return RegRange{reg::Scc, 1};
  if (name == "MODE")
    return RegRange{reg::Mode, 1};
  return std::nullopt;
}

std::optional<int64_t> constantOf(const llvm::MCOperand &operand) {
  if (operand.isImm())
    return operand.getImm();
  if (int64_t value = 0; operand.isExpr() && operand.getExpr()->evaluateAsAbsolute(value))
    return value;
  return std::nullopt;
}

} // namespace

Decoder::Decoder(const Machine &machine, llvm::MCContext &context, Arch arch,
                 std::deque<Form> &forms)
    : machine(machine), arch(arch), forms(forms),
      printer(machine.backend->createMCInstPrinter(machine.triple, 0, *machine.syntax,
                                                   *machine.instructions, *machine.registers)),
      emitter(machine.backend->createMCCodeEmitter(*machine.instructions, context)) {}

Decoder::~Decoder() = default;

std::optional<RegRange> Decoder::rangeOf(unsigned mcRegister) {
  auto [entry, added] = ranges.try_emplace(mcRegister);
  if (added)
    entry->second = parseRegisterName(machine.registers->getName(mcRegister));
  return entry->second;
}

/// The operands with each register reduced to its kind and width.
std::string Decoder::operandKey(const llvm::MCInst &inst) {
  std::string key;
  llvm::raw_string_ostream out(key);
  for (const llvm::MCOperand &operand : inst) {
    out << ' ';
    if (operand.isReg()) {
      llvm::StringRef name = machine.registers->getName(operand.getReg());
      std::optional<RegRange> range = rangeOf(operand.getReg());
      if (range && !name.starts_with("SRC_"))
        out << (reg::isVector(range->first) ? 'v' : 's') << range->count;
      else
        out << name;
    } else if (std::optional<int64_t> value = constantOf(operand)) {
      out << *value;
    } else if (operand.isExpr()) {
      machine.syntax->printExpr(out, *operand.getExpr());
    }
  }
  return key;
}

int Decoder::encodedSize(const llvm::MCInst &inst) const {
  llvm::SmallString<24> bytes;
  llvm::SmallVector<llvm::MCFixup, 2> fixups;
  emitter->encodeInstruction(inst, bytes, fixups, *machine.subtarget);
  return static_cast<int>(bytes.size());
}

Decoder::Pattern Decoder::makePattern(const llvm::MCInst &inst, const std::string &operandKey) {
  const llvm::MCInstrDesc &desc = machine.instructions->get(inst.getOpcode());
  Form &form = forms.emplace_back();
  Pattern pattern{&form, {}, {}};
  Encoding encoding;
  bool haveImmediate = false;
  for (unsigned i = 0; i < std::min(inst.getNumOperands(), desc.getNumOperands()); ++i) {
    const llvm::MCOperand &operand = inst.getOperand(i);
    std::optional<RegRange> range = operand.isReg() ? rangeOf(operand.getReg()) : std::nullopt;
    std::optional<int64_t> value = constantOf(operand);
    form.symbolic = form.symbolic || (operand.isExpr() && !value);
    bool isResult = i < desc.getNumDefs();
    int tiedTo = desc.getOperandConstraint(i, llvm::MCOI::TIED_TO);
    if (tiedTo >= 0 && std::cmp_less(tiedTo, pattern.operands.size())) {
      pattern.operands[tiedTo].reads = true;
    } else if (range) {
      if (!isResult)
        form.arguments.push_back({.operand = static_cast<int>(pattern.operands.size())});
      pattern.operands.add({.regs = *range,
                            .reads = !isResult,
                            .writes = isResult,
                            .role = isResult ? Role::Result : Role::Source});
      pattern.mcIndex.push_back(i);
    } else if (desc.operands()[i].RegClass >= 0 || operand.isReg()) {
      form.arguments.push_back({.value = value.value_or(0), .known = value.has_value()});
    } else if (value && !std::exchange(haveImmediate, true)) {
      encoding.immediate = *value;
    }
  }
  for (bool writes : {false, true})
    for (llvm::MCPhysReg hidden : writes ? desc.implicit_defs() : desc.implicit_uses())
      if (std::optional<RegRange> range = rangeOf(hidden))
        pattern.operands.add(
            {.regs = *range, .reads = !writes, .writes = writes, .role = Role::Hidden});

  std::string printed;
  llvm::raw_string_ostream out(printed);
  printer->printInst(&inst, 0, "", *machine.subtarget, out);
  encoding.text = trim(printed);
  form.size = encodedSize(inst);
  form.signature = encoding.text.substr(0, encoding.text.find(' ')) + operandKey;
  describeEffects(encoding, arch, form, pattern.operands);
  if (form.kind == Kind::VectorMemory) // Addressing modes are part of the opcode, not operands.
    for (std::string_view mode : {" offen", " idxen", " lds"})
      form.signature += contains(encoding.text, mode) ? mode : "";
  if (form.kind == Kind::Salu && haveImmediate) // The 16-bit number of s_movk and its like.
    form.arguments.push_back({.value = form.mnemonic.ends_with("u32")
                                           ? int64_t{static_cast<uint16_t>(encoding.immediate)}
                                           : int64_t{static_cast<int16_t>(encoding.immediate)}});
  return pattern;
}

Instruction Decoder::decode(const llvm::MCInst &inst, std::span<const RegisterToken> tokens) {
  std::string operands = operandKey(inst);
  std::string key = std::to_string(inst.getOpcode()) + operands;
  auto found = patterns.find(key);
  if (found == patterns.end())
    found = patterns.emplace(key, makePattern(inst, operands)).first;
  const Pattern &pattern = found->second;

  Instruction result{.form = pattern.form, .operands = pattern.operands};
  std::vector<RegisterToken> unclaimed(tokens.begin(), tokens.end());
  for (size_t i = 0; i < pattern.mcIndex.size() && i < result.operands.size(); ++i) {
    Operand &operand = result.operands[i];
    unsigned mcRegister = inst.getOperand(pattern.mcIndex[i]).getReg();
    operand.regs = rangeOf(mcRegister).value_or(operand.regs);
    // Results come first in the text too, and sources with one name hold one value.
    auto token = std::ranges::find(unclaimed, mcRegister, &RegisterToken::mcRegister);
    if (token != unclaimed.end()) {
      operand.tokenAt = token->at;
      operand.tokenLength = token->length;
      unclaimed.erase(token);
    }
  }
  return result;
}

} // namespace gcnweave
