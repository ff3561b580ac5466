#include "mc/builder.h"

#include "ir/effects.h"
#include "ir/lowering.h"
#include "mc/listing.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <mutex>
#include <unordered_map>

namespace gcnweave {
namespace {

/// Waits, nops and branches are the same on every target, and too frequent to assemble each time.
InstructionDesc controlForm(Opcode opcode, const std::string &operands = "") {
  InstructionDesc desc;
  desc.mnemonic = mnemonicOf(opcode);
  desc.signature = desc.syntax = desc.mnemonic + operands;
  desc.info = *findOpcode(desc.mnemonic);
  desc.encoding.size = WordBytes;
  return desc;
}

InstructionDesc waitForm(WaitCounts counts) {
  std::string fields;
  if (counts[Vmcnt] != NoWait[Vmcnt])
    fields += fmt::format(" vmcnt({})", counts[Vmcnt]);
  if (counts[Lgkmcnt] != NoWait[Lgkmcnt])
    fields += fmt::format(" lgkmcnt({})", counts[Lgkmcnt]);
  InstructionDesc desc = controlForm(Opcode::Wait, fields);
  desc.details = WaitForm{counts};
  return desc;
}

InstructionDesc commentForm(const std::string &text, Kind kind, Opcode opcode) {
  InstructionDesc desc;
  desc.mnemonic = desc.signature = desc.syntax = text;
  desc.info = {.kind = kind, .opcode = opcode};
  desc.waitStates = 0;
  return desc;
}

/// Results are kept for good, since instructions point to their forms.
std::optional<Instruction> assemble(const Target &target, const std::string &statement) {
  struct Assembled {
    Listing listing;
    std::optional<Instruction> instruction;
  };
  static std::mutex mutex;
  static auto *known = new std::unordered_map<std::string, Assembled>;
  std::scoped_lock lock(mutex);
  auto [entry, added] = known->try_emplace(target.cpu + " " + statement);
  Assembled &result = entry->second;
  if (!added)
    return result.instruction;
  try {
    result.listing = readListing({"<made>", statement + "\n"}, target);
  } catch (const InputError &) {
    return std::nullopt;
  }
  result.instruction = result.listing.instructions.front();
  result.instruction->span = {};
  return result.instruction;
}

/// Registers far enough apart for any tuple, so that each stand-in is aligned and unique.
RegRange standInFor(RegRange registers, size_t index) {
  constexpr int WidestTuple = 32;
  int bank = reg::isAgpr(registers.first) ? reg::Agpr0 : reg::Vgpr0;
  return {bank + static_cast<int>(index) * WidestTuple, registers.count};
}

std::optional<Instruction> assembleWith(const Target &target, const std::string &statement,
                                        std::span<const std::pair<RegRange, RegRange>> standIns) {
  std::optional<Instruction> made = assemble(target, statement);
  if (!made)
    return std::nullopt;
  for (Operand &operand : made->operands) {
    auto given = std::ranges::find(standIns, operand.regs, &std::pair<RegRange, RegRange>::second);
    if (given != standIns.end())
      operand.regs = given->first;
  }
  return made;
}

using StandIns = std::vector<std::pair<RegRange, RegRange>>;

/// One operand may be spelled as the constant 0.
std::string spellWithStandIns(const Instruction &instruction, StandIns &standIns,
                              std::optional<size_t> zero = {}) {
  return instruction.spell([&](size_t i) -> std::string {
    RegRange registers = instruction.operands[i].regs;
    if (i == zero)
      return "0";
    if (reg::isVector(registers.first))
      registers = standIns.emplace_back(registers, standInFor(registers, standIns.size())).second;
    return registerName(registers);
  });
}

Opcode copyOpcode(int to, int from) {
  if (reg::isAgpr(to))
    return reg::isAgpr(from) ? Opcode::AgprMove : Opcode::AgprWrite;
  return reg::isAgpr(from) ? Opcode::AgprRead : Opcode::VectorMove;
}

} // namespace

Instruction makeWait(WaitCounts counts) {
  constexpr int LgkmValues = NoWait[Lgkmcnt] + 1;
  static const std::vector<InstructionDesc> descs = [] {
    std::vector<InstructionDesc> all;
    for (int i = 0; i < (NoWait[Vmcnt] + 1) * LgkmValues; ++i)
      all.push_back(waitForm({i / LgkmValues, i % LgkmValues}));
    return all;
  }();
  return {.desc = &descs.at(counts[Vmcnt] * LgkmValues + counts[Lgkmcnt])};
}

Instruction makeNop(int waitStates) {
  static const std::vector<InstructionDesc> descs = [] {
    std::vector<InstructionDesc> all;
    for (int i = 0; i < LongestNop; ++i) {
      all.push_back(controlForm(Opcode::Nop, fmt::format(" {}", i)));
      all.back().waitStates = i + 1;
    }
    return all;
  }();
  return {.desc = &descs.at(waitStates - 1)};
}

Instruction makeBranch(Condition condition, bool takenIfZero) {
  static const std::vector<InstructionDesc> descs = [] {
    std::vector<InstructionDesc> all;
    for (const auto &[opcode, branch] : BranchOpcodes) {
      all.push_back(controlForm(opcode));
      all.back().details = branch;
    }
    return all;
  }();
  const InstructionDesc &desc = *std::ranges::find_if(descs, [&](const InstructionDesc &known) {
    return known.branch().condition == condition &&
           (condition == Condition::Always || known.branch().takenIfZero == takenIfZero);
  });
  return {.desc = &desc, .operands = branchOperands(condition)};
}

const InstructionDesc *farJumpForm() {
  static const InstructionDesc desc = [] {
    InstructionDesc jump = *makeBranch(Condition::Always, false).desc;
    jump.mnemonic = jump.signature = "s_setpc_b64";
    jump.syntax = "s_setpc_b64 {0}";
    jump.info.opcode = Opcode::FarJump;
    return jump;
  }();
  return &desc;
}

Instruction makeComment(Opcode opcode) {
  static const std::array descs = {
      commentForm("; wave barrier", Kind::Barrier, Opcode::WaveBarrier),
      commentForm("; sched_barrier", Kind::Pin, Opcode::SchedBarrier),
      commentForm("; sched_group_barrier", Kind::Pin, Opcode::SchedGroup)};
  return {.desc = &*std::ranges::find_if(descs,
                                         [&](const InstructionDesc &f) { return f.is(opcode); })};
}

bool canCopy(int to, int from, const Target &target) {
  return target.unifiedRegisters() || !reg::isAgpr(to) || !reg::isAgpr(from);
}

Instruction makeCopy(int to, int from, const Target &target) {
  // The search asks for these again and again, so each thread remembers the few that there are.
  thread_local std::map<std::pair<Arch, Opcode>, Instruction> known;
  Opcode opcode = copyOpcode(to, from);
  auto [entry, added] = known.try_emplace({target.arch, opcode});
  if (added)
    entry->second = InstructionBuilder(target, opcode).add({to, 1}).add({from, 1}).build().value();
  Instruction copy = entry->second;
  copy.operands[0].regs.first = to;
  copy.operands[1].regs.first = from;
  return copy;
}

Instruction makeZero(int vgpr, const Target &target) {
  return InstructionBuilder(target, Opcode::VectorMove)
      .add({vgpr, 1})
      .addConstant(0)
      .build()
      .value();
}

std::optional<Instruction> inLongEncoding(const Instruction &instruction, const Target &target) {
  const std::string shortName = instruction.desc->mnemonic + "_e32";
  StandIns standIns;
  std::string text = spellWithStandIns(instruction, standIns);
  if (!text.starts_with(shortName))
    return std::nullopt;
  std::optional<Instruction> wide = assembleWith(
      target, instruction.desc->mnemonic + "_e64" + text.substr(shortName.size()), standIns);
  // Under a mask, a result may also count as read.
  if (wide && instruction.operands[0].isVector() && instruction.operands[0].writes)
    wide->operands[0].reads = instruction.operands[0].reads;
  return wide;
}

std::optional<Instruction> withZeroFor(const Instruction &instruction, size_t operand,
                                       const Target &target) {
  StandIns standIns;
  std::string text = spellWithStandIns(instruction, standIns, operand);
  if (std::optional<Instruction> made = assembleWith(target, text, standIns))
    return made;
  // The short encoding takes a constant only first.
  size_t suffix = text.find("_e32");
  return suffix == std::string::npos
             ? std::nullopt
             : assembleWith(target, text.replace(suffix, std::strlen("_e64"), "_e64"), standIns);
}

std::optional<std::array<Instruction, 2>> halvesOf(const Instruction &packed,
                                                   const Target &target) {
  const Modifiers &modifiers = packed.desc->encoding.modifiers;
  std::optional<Opcode> opcode = unpackedOpcode(*packed.desc);
  if (!opcode || modifiers.clamp)
    return std::nullopt;
  std::array<Instruction, 2> halves;
  for (int half : {0, 1}) {
    InstructionBuilder builder(target, *opcode);
    builder.add({packed.operands[0].regs.first + half, 1});
    int source = 0;
    for (const Argument &argument : packed.desc->arguments) {
      int word = (half == 0 ? modifiers.select : modifiers.selectHigh) >> source & 1;
      bool negated = ((half == 0 ? modifiers.negate : modifiers.absolute) >> source & 1) != 0;
      ++source;
      if (argument.type == Argument::Type::Register)
        builder.add({packed.operands[*argument.operand].regs.first + word, 1}, negated);
      else if (argument.type == Argument::Type::Constant && word == 0)
        builder.addConstant(static_cast<uint32_t>(argument.value), negated);
      else
        return std::nullopt;
    }
    std::optional<Instruction> made = builder.build();
    if (!made)
      return std::nullopt;
    halves[half] = *made;
  }
  return halves;
}

InstructionBuilder::InstructionBuilder(const Target &target, Opcode opcode)
    : InstructionBuilder(target, mnemonicOf(opcode)) {}

InstructionBuilder::InstructionBuilder(const Target &target, std::string_view mnemonic)
    : target(target), text(mnemonic) {}

void InstructionBuilder::addText(const std::string &operand, bool negated) {
  text += std::exchange(hasOperands, true) ? ", " : " ";
  text += negated ? "neg(" + operand + ")" : operand;
}

InstructionBuilder &InstructionBuilder::add(RegRange registers, bool negated) {
  if (reg::isVector(registers.first))
    registers = standIns.emplace_back(registers, standInFor(registers, standIns.size())).second;
  addText(registerName(registers), negated);
  return *this;
}

InstructionBuilder &InstructionBuilder::addConstant(uint32_t bits, bool negated) {
  addText(fmt::format("{:#x}", bits), negated);
  return *this;
}

InstructionBuilder &InstructionBuilder::addOff() {
  addText("off", false);
  return *this;
}

InstructionBuilder &InstructionBuilder::addField(std::string_view name, int value) {
  if (value != 0)
    text += fmt::format(" {}:{}", name, value);
  return *this;
}

InstructionBuilder &InstructionBuilder::addField(std::string_view name, std::string_view value) {
  text += fmt::format(" {}:{}", name, value);
  return *this;
}

InstructionBuilder &InstructionBuilder::addBits(std::string_view name, std::span<const int> bits) {
  text += fmt::format(" {}:[{}]", name, fmt::join(bits, ","));
  return *this;
}

std::optional<Instruction> InstructionBuilder::build() const {
  return assembleWith(target, text, standIns);
}

} // namespace gcnweave
