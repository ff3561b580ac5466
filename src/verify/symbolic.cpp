#include "verify/symbolic.h"

namespace gcnweave {

Executor::Executor(const Facts &facts, Terms &terms)
    : facts(facts), code(facts.function.code), terms(terms), select(terms.operation("select")) {
  int lastGetPc = -1;
  for (const Instruction &instruction : code) {
    const Form &form = *instruction.form;
    lastGetPc = form.mnemonic == "s_getpc_b64" ? instruction.address : lastGetPc;
    // A relative relocation means something else at another distance from its s_getpc_b64.
    bool relative =
        form.symbolic && lastGetPc >= 0 && form.signature.find("rel") != std::string::npos;
    operations.push_back(terms.operation(
        relative ? form.signature + "+" + std::to_string(instruction.address - lastGetPc)
                 : form.signature));
  }
}

bool Executor::touchesAllLanes(int index) const {
  return code[index].kind() == Kind::Call ||
         (code[index].form->crossLane && !facts.fullExec[index]);
}

template <class Visit> void Executor::forEachInput(int index, Visit visit) const {
  const Instruction &instruction = code[index];
  auto visitAll = [&](RegRange range) {
    for (int r = range.first; r < range.end(); ++r)
      visit(r);
  };
  if (instruction.kind() == Kind::Call)
    visitAll({0, reg::Count});
  for (const Operand &operand : instruction.operands)
    if (operand.reads || (operand.isVector() && touchesAllLanes(index)))
      visitAll(operand.regs);
  if (instruction.kind() == Kind::Valu || instruction.kind() == Kind::Mfma)
    visit(reg::Mode);
}

Term Executor::whole(int r, Registers registers) {
  return registers[r] == registers[reg::Count + r] ? registers[r] : bothHalves(r, registers);
}

Term Executor::bothHalves(int r, Registers registers) {
  return terms.apply(select, std::array{registers[r], registers[reg::Count + r],
                                        registers[reg::Exec], registers[reg::Exec + 1]});
}

Term Executor::inputs(int index, Registers registers) {
  std::vector<Term> arguments;
  bool allLanes = touchesAllLanes(index);
  forEachInput(index,
               [&](int r) { // Always in one shape, so that the terms of one iteration match those
                            // of the next.
                 arguments.push_back(allLanes && !facts.fullExec[index] && reg::isVector(r)
                                         ? bothHalves(r, registers)
                                         : registers[r]);
               });
  return terms.apply(operations[index], arguments);
}

int Executor::registerOfInput(int index, size_t argument) const {
  std::vector<int> all;
  forEachInput(index, [&](int r) { all.push_back(r); });
  return all[std::min(argument, all.size() - 1)];
}

void Executor::writeResults(int index, Registers registers, Term result) {
  const Instruction &instruction = code[index];
  if (instruction.writes(ExecPair))
    for (int r = 0; r < reg::Sgpr0; ++r)
      registers[r] = registers[reg::Count + r] = whole(r, registers);
  bool allLanes = facts.fullExec[index] || touchesAllLanes(index);
  int parts = 0;
  auto write = [&](RegRange range) {
    for (int r = range.first; r < range.end(); ++r, ++parts) {
      registers[r] = parts == 0 ? result : terms.part(result, parts);
      if (allLanes || !reg::isVector(r))
        registers[reg::Count + r] = registers[r];
    }
  };
  for (const Operand &operand : instruction.operands)
    if (operand.writes)
      write(operand.regs);
  if (instruction.kind() == Kind::Call)
    write({0, reg::Count});
  if (instruction.form->mnemonic.starts_with("s_setreg"))
    write({reg::Mode, 1});
}

void Executor::compute(int index, Registers registers) {
  const Instruction &instruction = code[index];
  writeResults(index, registers,
               instruction.form->copy ? registers[instruction.operands[1].regs.first]
                                      : inputs(index, registers));
}

} // namespace gcnweave
