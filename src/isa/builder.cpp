#include "isa/builder.h"

#include "isa/effects.h"
#include "isa/listing.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <mutex>
#include <unordered_map>

namespace gcnweave {
namespace {

/// Waits, nops and branches are the same on every target, and too frequent to assemble each time.
Form controlForm(Opcode opcode, const std::string &operands = "") {
  Form form;
  form.mnemonic = mnemonicOf(opcode);
  form.signature = form.syntax = form.mnemonic + operands;
  form.info = *findOpcode(form.mnemonic);
  form.encoding.size = WordBytes;
  return form;
}

Form waitForm(WaitCounts counts) {
  std::string fields;
  if (counts[Vmcnt] != NoWait[Vmcnt])
    fields += fmt::format(" vmcnt({})", counts[Vmcnt]);
  if (counts[Lgkmcnt] != NoWait[Lgkmcnt])
    fields += fmt::format(" lgkmcnt({})", counts[Lgkmcnt]);
  Form form = controlForm(Opcode::Wait, fields);
  form.details = WaitForm{counts};
  return form;
}

Form commentForm(const std::string &text, Kind kind, Opcode opcode) {
  Form form;
  form.mnemonic = form.signature = form.syntax = text;
  form.info = {.kind = kind, .opcode = opcode};
  form.waitStates = 0;
  return form;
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

Opcode copyOpcode(int to, int from) {
  if (reg::isAgpr(to))
    return reg::isAgpr(from) ? Opcode::AgprMove : Opcode::AgprWrite;
  return reg::isAgpr(from) ? Opcode::AgprRead : Opcode::VectorMove;
}

} // namespace

Instruction makeWait(WaitCounts counts) {
  constexpr int LgkmValues = NoWait[Lgkmcnt] + 1;
  static const std::vector<Form> forms = [] {
    std::vector<Form> all;
    for (int i = 0; i < (NoWait[Vmcnt] + 1) * LgkmValues; ++i)
      all.push_back(waitForm({i / LgkmValues, i % LgkmValues}));
    return all;
  }();
  return {.form = &forms.at(counts[Vmcnt] * LgkmValues + counts[Lgkmcnt])};
}

Instruction makeNop(int waitStates) {
  static const std::vector<Form> forms = [] {
    std::vector<Form> all;
    for (int i = 0; i < LongestNop; ++i) {
      all.push_back(controlForm(Opcode::Nop, fmt::format(" {}", i)));
      all.back().waitStates = i + 1;
    }
    return all;
  }();
  return {.form = &forms.at(waitStates - 1)};
}

Instruction makeBranch(Condition condition, bool takenIfZero) {
  static const std::vector<Form> forms = [] {
    std::vector<Form> all;
    for (const auto &[opcode, branch] : BranchOpcodes) {
      all.push_back(controlForm(opcode));
      all.back().details = branch;
    }
    return all;
  }();
  const Form &form = *std::ranges::find_if(forms, [&](const Form &known) {
    return known.branch().condition == condition &&
           (condition == Condition::Always || known.branch().takenIfZero == takenIfZero);
  });
  return {.form = &form, .operands = branchOperands(condition)};
}

const Form *farJumpForm() {
  static const Form form = [] {
    Form jump = *makeBranch(Condition::Always, false).form;
    jump.mnemonic = jump.signature = "s_setpc_b64";
    jump.syntax = "s_setpc_b64 {0}";
    jump.info.opcode = Opcode::FarJump;
    return jump;
  }();
  return &form;
}

Instruction makeComment(Opcode opcode) {
  static const std::array forms = {
      commentForm("; wave barrier", Kind::Barrier, Opcode::WaveBarrier),
      commentForm("; sched_barrier", Kind::Pin, Opcode::SchedBarrier),
      commentForm("; sched_group_barrier", Kind::Pin, Opcode::SchedGroup)};
  return {.form = &*std::ranges::find_if(forms, [&](const Form &f) { return f.is(opcode); })};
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
  const std::string shortName = instruction.form->mnemonic + "_e32";
  std::vector<std::pair<RegRange, RegRange>> standIns;
  std::string text = instruction.spell([&](size_t i) {
    RegRange registers = instruction.operands[i].regs;
    if (reg::isVector(registers.first))
      registers = standIns.emplace_back(registers, standInFor(registers, standIns.size())).second;
    return registerName(registers);
  });
  if (!text.starts_with(shortName))
    return std::nullopt;
  return assembleWith(target, instruction.form->mnemonic + "_e64" + text.substr(shortName.size()),
                      standIns);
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

InstructionBuilder &InstructionBuilder::addBits(std::string_view name, std::span<const int> bits) {
  text += fmt::format(" {}:[{}]", name, fmt::join(bits, ","));
  return *this;
}

std::optional<Instruction> InstructionBuilder::build() const {
  return assembleWith(target, text, standIns);
}

} // namespace gcnweave
