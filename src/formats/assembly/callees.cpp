// A callee is known if the usual address sequence puts its address into the pair that the call
// reads, and nothing else can be in that pair.
#include "formats/assembly/callees.h"

#include "formats/assembly/layout.h"
#include "formats/assembly/references.h"

namespace gcnweave {
namespace {

using FunctionsByName = std::map<std::string, const Function *>;

/// The linker may put another in the place of a weak one.
FunctionsByName finalFunctions(const AsmFile &file) {
  FunctionsByName functions;
  for (const Function &function : file.functions)
    if (!function.code.empty() && function.whyUnchangeable().empty())
      functions[function.name] = &function;
  for (const Statement &statement : file.listing.statements)
    if (statement.name == ".weak")
      for (const std::string &symbol : referencesIn(statement.text).symbols)
        functions.erase(symbol);
  return functions;
}

/// The function whose address the sequence that ends with this instruction computes.
const Function *functionAddressed(std::span<const Instruction> code, int last, RegRange pair,
                                  const FunctionsByName &functions) {
  int first = last + 1 - AddressSequenceLength;
  if (first < 0 || !code[first].desc->is(Opcode::GetPc) || code[first].operands[0].regs != pair)
    return nullptr;
  SymbolReferences low = referencesIn(code[first + 1]), high = referencesIn(code[last]);
  if (low.symbols.size() != 1 || low.symbols != high.symbols || low.isDisplaced || high.isDisplaced)
    return nullptr;
  auto found = functions.find(low.symbols[0]);
  return found == functions.end() ? nullptr : found->second;
}

/// Looks back along the one path that leads to the call, as far as there is only one.
const Function *calleeOf(const Function &caller, int call, const std::vector<bool> &isTarget,
                         const FunctionsByName &functions) {
  const std::vector<Instruction> &code = caller.code;
  const Operand *address = code[call].find(Role::Source);
  for (int i = call - 1; address && i >= 0 && !isTarget[i + 1]; --i) {
    if (code[i].kind() == Kind::Call)
      break;
    if (code[i].writes(address->regs))
      return isTarget[i] || (i > 0 && isTarget[i - 1])
                 ? nullptr
                 : functionAddressed(code, i, address->regs, functions);
  }
  return nullptr;
}

WaitCounts leadingWaits(const Function &function) {
  WaitCounts counts = NoWait;
  for (const Instruction &instruction : function.code) {
    if (instruction.kind() != Kind::Wait && instruction.kind() != Kind::Nop)
      break;
    counts = stricter(counts, instruction.waits());
  }
  return counts;
}

/// Trap 2 is `llvm.trap`, after which the ABI has the dispatch end.
bool mayReturn(const Instruction &call, const Function *callee) {
  constexpr int FatalTrap = 2;
  if (call.desc->mnemonic == "s_trap")
    return call.desc->encoding.immediate != FatalTrap;
  return !callee || std::ranges::count(callee->code, Kind::Return, &Instruction::kind) > 0;
}

} // namespace

void readCallees(AsmFile &file) {
  if (std::ranges::none_of(file.functions, &Function::hasCalls))
    return;
  FunctionsByName functions = finalFunctions(file);
  for (Function &caller : file.functions) {
    std::vector<bool> isTarget(caller.code.size() + 1);
    for (const Instruction &instruction : caller.code)
      if (instruction.target >= 0)
        isTarget[instruction.target] = true;
    for (int i = 0; i < std::ssize(caller.code); ++i) {
      Instruction &call = caller.code[i];
      if (call.kind() != Kind::Call)
        continue;
      const Function *callee = calleeOf(caller, i, isTarget, functions);
      call.calleeWaits = callee ? leadingWaits(*callee) : NoWait;
      if (&call == &caller.code.back() && mayReturn(call, callee))
        caller.leavesItself = true;
    }
  }
}

} // namespace gcnweave
