#include "isa/instruction.h"

#include <algorithm>
#include <fmt/core.h>

namespace gcnweave {
namespace {

Form plainForm(std::string mnemonic, Kind kind, int size = 4) {
  Form form;
  form.signature = form.mnemonic = std::move(mnemonic);
  form.kind = kind;
  form.size = size;
  form.waitStates = size == 0 ? 0 : 1;
  return form;
}

Form copyForm(std::string mnemonic, int size) {
  Form form = plainForm(std::move(mnemonic), Kind::Valu, size);
  form.copy = true;
  form.arguments = {{.operand = 1}};
  return form;
}

} // namespace

bool Instruction::reads(RegRange range) const {
  return std::ranges::any_of(operands,
                             [&](const Operand &o) { return o.reads && o.regs.overlaps(range); });
}

bool Instruction::writes(RegRange range) const {
  return std::ranges::any_of(operands,
                             [&](const Operand &o) { return o.writes && o.regs.overlaps(range); });
}

const Operand *Instruction::find(Role role) const {
  const Operand *found = std::ranges::find(operands, role, &Operand::role);
  return found == operands.end() ? nullptr : found;
}

const Operand *Instruction::firstVectorSource() const {
  for (const Operand &operand : operands)
    if (operand.role == Role::Source && operand.isVector())
      return &operand;
  return nullptr;
}

std::string Instruction::describe() const {
  std::string text = form->mnemonic;
  std::string_view separator = " ";
  for (const Operand &operand : operands) {
    if (operand.role == Role::Hidden)
      continue;
    text += separator;
    text += registerName(operand.regs);
    separator = ", ";
  }
  return text;
}

Instruction makeWait(WaitCounts counts) {
  constexpr int LgkmValues = NoWait[Lgkmcnt] + 1;
  static const std::vector<Form> forms = [] {
    std::vector<Form> all((NoWait[Vmcnt] + size_t{1}) * LgkmValues,
                          plainForm("s_waitcnt", Kind::Wait));
    for (int i = 0; i < std::ssize(all); ++i)
      all[i].waits = {i / LgkmValues, i % LgkmValues};
    return all;
  }();
  return {.form = &forms.at(counts[Vmcnt] * LgkmValues + counts[Lgkmcnt])};
}

Instruction makeNop(int waitStates) {
  static const std::vector<Form> forms = [] {
    std::vector<Form> all(16, plainForm("s_nop", Kind::Nop));
    for (int i = 0; i < std::ssize(all); ++i)
      all[i].waitStates = i + 1;
    return all;
  }();
  return {.form = &forms.at(waitStates - 1)};
}

Instruction makeCopy(int to, int from) {
  static const std::array forms = {copyForm("v_mov_b32", 4), copyForm("v_accvgpr_read_b32", 8),
                                   copyForm("v_accvgpr_write_b32", 8),
                                   copyForm("v_accvgpr_mov_b32", 4)};
  Instruction copy{.form = &forms[(reg::isAgpr(to) ? 2 : 0) + (reg::isAgpr(from) ? 1 : 0)]};
  copy.operands.add({.regs = {to, 1}, .writes = true, .role = Role::Result});
  copy.operands.add({.regs = {from, 1}, .reads = true});
  copy.operands.add({.regs = ExecPair, .reads = true, .role = Role::Hidden});
  return copy;
}

Instruction makeBranch(Condition condition, bool takenIfZero) {
  static const std::vector<Form> forms = [] {
    std::vector<Form> all;
    for (const char *name :
         {"s_branch", "s_branch", "s_cbranch_scc1", "s_cbranch_scc0", "s_cbranch_vccnz",
          "s_cbranch_vccz", "s_cbranch_execnz", "s_cbranch_execz"}) {
      Form form = plainForm(name, Kind::Branch);
      form.condition = static_cast<Condition>(all.size() / 2);
      form.takenIfZero = all.size() % 2 == 1;
      all.push_back(form);
    }
    return all;
  }();
  auto index = static_cast<size_t>(condition);
  Instruction branch{.form = &forms[2 * index + (takenIfZero ? 1 : 0)]};
  constexpr std::array Tested = {RegRange{}, RegRange{reg::Scc, 1}, VccPair, ExecPair};
  if (condition != Condition::Always)
    branch.operands.add({.regs = Tested[index], .reads = true, .role = Role::Hidden});
  return branch;
}

const Form &commentForm(Kind kind, bool isFence) {
  static const Form waveBarrier = plainForm("; wave barrier", Kind::Barrier, 0);
  static const Form fence = plainForm("; sched_barrier", Kind::Pin, 0);
  static const Form authored = plainForm("; sched_group_barrier", Kind::Pin, 0);
  if (kind == Kind::Barrier)
    return waveBarrier;
  return isFence ? fence : authored;
}

std::string spell(const Instruction &made) {
  const Form &form = *made.form;
  if (form.kind == Kind::Nop)
    return fmt::format("s_nop {}", form.waitStates - 1);
  if (form.kind != Kind::Wait)
    return made.describe();
  std::string text = form.mnemonic;
  if (form.waits[Vmcnt] != NoWait[Vmcnt])
    text += fmt::format(" vmcnt({})", form.waits[Vmcnt]);
  if (form.waits[Lgkmcnt] != NoWait[Lgkmcnt])
    text += fmt::format(" lgkmcnt({})", form.waits[Lgkmcnt]);
  return text;
}

} // namespace gcnweave
