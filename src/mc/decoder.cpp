#include "mc/decoder.h"

#include "ir/effects.h"
#include "mc/machine.h"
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
                              {"TTMP", reg::Ttmp0}}) {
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

std::string_view withoutEncodingSuffix(std::string_view mnemonic) {
  for (std::string_view suffix : {"_e32", "_e64", "_sdwa", "_dpp"})
    if (mnemonic.ends_with(suffix))
      mnemonic.remove_suffix(suffix.size());
  return mnemonic;
}

/// Where a register stands in LLVM's printed text, as a word of its own.
size_t findRegister(const std::string &text, const std::string &name) {
  auto inWord = [](char c) { return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_'; };
  for (size_t at = text.find(name, 1); at != std::string::npos; at = text.find(name, at + 1))
    if (!inWord(text[at - 1]) && !inWord(text[at + name.size()]))
      return at;
  return std::string::npos;
}

/// The printed text with a place for each register. They stand in the order of the operands, but
/// for a scratch store's address, which comes first.
std::string syntaxOf(std::string text, const InstructionDesc &desc, const Operands &operands) {
  std::vector<size_t> order;
  for (size_t i = 0; i < operands.size(); ++i) {
    bool first =
        desc.encoding.format == Format::Scratch && desc.has(Stores) && desc.memory().address == i;
    if (operands[i].role != Role::Hidden)
      order.insert(first ? order.begin() : order.end(), i);
  }
  for (size_t i : order) {
    std::string name = registerName(operands[i].regs);
    if (size_t at = findRegister(text, name); at != std::string::npos)
      text.replace(at, name.size(), "{" + std::to_string(i) + "}");
  }
  return text;
}

} // namespace

Decoder::Decoder(const Machine &machine, llvm::MCContext &context, const Target &target,
                 std::deque<InstructionDesc> &descs)
    : machine(machine), target(target), descs(descs),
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
      if (range && !name.starts_with("SRC_") && !reg::isReserved(range->first))
        out << (reg::isVector(range->first) ? 'v' : 's') << range->count;
      else
        out << name;
    } else if (std::optional<int64_t> value = constantOf(operand)) {
      out << (operand.isExpr() ? "lit " : "") << *value;
    } else if (operand.isExpr()) {
      machine.syntax->printExpr(out, *operand.getExpr());
    }
  }
  return key;
}

std::string Decoder::machineCodeOf(const llvm::MCInst &inst) const {
  llvm::SmallString<24> bytes;
  llvm::SmallVector<llvm::MCFixup, 2> fixups;
  emitter->encodeInstruction(inst, bytes, fixups, *machine.subtarget);
  return bytes.str().str();
}

Encoding Decoder::encode(const llvm::MCInst &inst, bool hasCarryOut) const {
  std::string bytes = machineCodeOf(inst);
  return {{reinterpret_cast<const uint8_t *>(bytes.data()), bytes.size()},
          hasCarryOut,
          target.unifiedRegisters()};
}

Argument Decoder::argumentOf(const llvm::MCInst &inst, unsigned index, InstructionDesc &desc) {
  const llvm::MCOperand &operand = inst.getOperand(index);
  const llvm::MCOperandInfo &info = machine.instructions->get(inst.getOpcode()).operands()[index];
  Argument argument;
  unsigned mode = machine.subtarget->getHwMode(llvm::MCSubtargetInfo::HwMode_RegInfo);
  if (int id = info.RegClass < 0 ? -1 : machine.instructions->getOpRegClassID(info, mode); id >= 0)
    argument.words = std::max(1, int(machine.registers->getRegClass(id).getSizeInBits()) / 32);
  if (std::optional<int64_t> value = constantOf(operand)) {
    argument.value = *value;
    // The parser has made a plain number of every other expression that it could evaluate.
    argument.isForcedLiteral = operand.isExpr();
  } else if (operand.isReg()) {
    argument.name = machine.registers->getName(operand.getReg());
    bool derived = argument.name.starts_with("SRC_") || !rangeOf(operand.getReg());
    argument.type = derived ? Argument::Type::Named : Argument::Type::Register;
    argument.name = derived ? argument.name : "";
  } else if (operand.isExpr()) {
    argument.type = Argument::Type::Named;
    llvm::raw_string_ostream out(argument.name);
    machine.syntax->printExpr(out, *operand.getExpr());
    desc.symbolUse = containsAny(argument.name, {"@rel32", "@gotpcrel32"}) ? SymbolUse::PcRelative
                     : contains(argument.name, "@abs")                     ? SymbolUse::Absolute
                                                                           : SymbolUse::Unresolved;
    if (desc.symbolUse == SymbolUse::Unresolved)
      unresolved.emplace_back(&desc, operand.getExpr());
  }
  return argument;
}

void Decoder::readOperands(const llvm::MCInst &inst, InstructionDesc &desc, Pattern &pattern) {
  const llvm::MCInstrDesc &ofOpcode = machine.instructions->get(inst.getOpcode());
  Format format = desc.encoding.format;
  for (unsigned i = 0; i < std::min(inst.getNumOperands(), ofOpcode.getNumOperands()); ++i) {
    const llvm::MCOperand &operand = inst.getOperand(i);
    std::optional<RegRange> range = operand.isReg() ? rangeOf(operand.getReg()) : std::nullopt;
    bool isResult = i < ofOpcode.getNumDefs();
    int tiedTo = ofOpcode.getOperandConstraint(i, llvm::MCOI::TIED_TO);
    if (tiedTo >= 0 && std::cmp_less(tiedTo, pattern.operands.size())) {
      pattern.operands[tiedTo].reads = true;
      continue;
    }
    // The short formats have no modifiers, so there every number is a source.
    bool isSource = operand.isReg() || operand.isExpr() || ofOpcode.operands()[i].RegClass >= 0 ||
                    format == Format::Vop || format == Format::Sopk || format == Format::Sop;
    if (isSource && (!isResult || !range)) {
      desc.arguments.push_back(argumentOf(inst, i, desc));
      if (range)
        desc.arguments.back().operand = pattern.operands.size();
    }
    if (range) {
      pattern.operands.add({.regs = *range,
                            .reads = !isResult,
                            .writes = isResult,
                            .role = isResult ? Role::Result : Role::Source});
      pattern.mcIndex.push_back(i);
    }
  }
  if (format == Format::Sopk && desc.kind() == Kind::Salu &&
      desc.arguments.back().type == Argument::Type::Constant)
    desc.arguments.back().value = desc.has(UnsignedImmediate)
                                      ? desc.encoding.immediate
                                      : static_cast<int16_t>(desc.encoding.immediate);
  for (bool writes : {false, true})
    for (llvm::MCPhysReg hidden : writes ? ofOpcode.implicit_defs() : ofOpcode.implicit_uses())
      if (std::optional<RegRange> range = rangeOf(hidden))
        pattern.operands.add(
            {.regs = *range, .reads = !writes, .writes = writes, .role = Role::Hidden});
}

Decoder::Pattern Decoder::makePattern(const llvm::MCInst &inst, const std::string &operandKey) {
  std::string printed;
  llvm::raw_string_ostream out(printed);
  printer->printInst(&inst, 0, "", *machine.subtarget, out);
  printed = trim(printed);
  std::string spelled = printed.substr(0, printed.find(' '));

  InstructionDesc &desc = descs.emplace_back();
  desc.mnemonic = withoutEncodingSuffix(spelled);
  if (const OpcodeInfo *info = findOpcode(desc.mnemonic))
    desc.info = *info;
  bool hasCarryOut =
      machine.instructions->get(inst.getOpcode()).getNumDefs() == 2 && !desc.has(Exchanges);
  desc.encoding = encode(inst, hasCarryOut);
  desc.signature = spelled + operandKey;
  // These two are part of LLVM's opcode, not operands.
  desc.signature += desc.encoding.indexed ? " idxen" : "";
  desc.signature += desc.encoding.toLds ? " lds" : "";

  Pattern pattern{&desc, {}, {}};
  readOperands(inst, desc, pattern);
  describeEffects(target, desc, pattern.operands);
  if (desc.syntax.empty())
    desc.syntax = syntaxOf(printed, desc, pattern.operands);
  return pattern;
}

void Decoder::resolveSymbols() {
  for (auto [desc, expression] : unresolved)
    if (int64_t value = 0;
        desc->symbolUse == SymbolUse::Unresolved && expression->evaluateAsAbsolute(value))
      desc->symbolUse = SymbolUse::Absolute;
}

Instruction Decoder::decode(const llvm::MCInst &inst, std::span<const RegisterToken> tokens) {
  std::string operands = operandKey(inst);
  std::string key = std::to_string(inst.getOpcode()) + operands;
  auto found = patterns.find(key);
  if (found == patterns.end())
    found = patterns.emplace(key, makePattern(inst, operands)).first;
  const Pattern &pattern = found->second;

  Instruction result{.desc = pattern.desc, .operands = pattern.operands};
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
