#include "analysis/caller.h"

namespace gcnweave {
namespace {

/// Whether on some path the first use of the counter is a wait.
bool waitsBeforeIssuing(const Facts &facts, Counter counter) {
  struct Fresh {
    bool isFresh = true;
    bool join(Fresh other) { return other.isFresh && !std::exchange(isFresh, true); }
  };
  std::span<const Instruction> code = facts.cfg.code;
  auto step = [&](Fresh &state, int i) {
    state.isFresh = state.isFresh && !code[i].form->memory().counts[counter];
  };
  bool found = false;
  visitForward(facts.cfg, solveForward(facts.cfg, Fresh{}, step), step, [&](Fresh state, int i) {
    found = found || (state.isFresh && code[i].form->waits()[counter] != NoWait[counter]);
  });
  return found;
}

} // namespace

CallerAccesses::CallerAccesses(const Facts &facts) {
  Function::Type type = facts.function.type;
  for (Counter counter : AllCounters)
    if (type == Function::Type::Device ||
        (type == Function::Type::Fragment && waitsBeforeIssuing(facts, counter)))
      pending[counter] = NoWait[counter];
}

void CallerAccesses::step(const Instruction &instruction) {
  const Form &form = *instruction.form;
  WaitCounts counts = form.kind() == Kind::Call ? FullWait : form.waits();
  for (Counter counter : AllCounters)
    if (counts[counter] != NoWait[counter])
      pending[counter] = std::clamp(counts[counter] - younger[counter], 0, pending[counter]);
  growOlder(younger, form);
}

bool CallerAccesses::join(const CallerAccesses &other) {
  CallerAccesses old = *this;
  for (Counter counter : AllCounters) {
    pending[counter] = std::max(pending[counter], other.pending[counter]);
    younger[counter] = std::min(younger[counter], other.younger[counter]);
  }
  return pending != old.pending || younger != old.younger;
}

int leadingNops(const Function &function) {
  int waitStates = 0;
  for (const Instruction &instruction : function.code) {
    if (function.type == Function::Type::Kernel ||
        (instruction.kind() != Kind::Nop && instruction.kind() != Kind::Wait))
      break;
    waitStates += instruction.kind() == Kind::Nop ? instruction.form->waitStates : 0;
  }
  return waitStates;
}

} // namespace gcnweave
