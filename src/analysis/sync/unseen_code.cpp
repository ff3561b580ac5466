#include "analysis/sync/unseen_code.h"

#include "analysis/sync/hazard_rules.h"

namespace gcnweave {

LeftByUnseenCode::LeftByUnseenCode(const Function &function) {
  if (!function.isKernel())
    assumeAnything();
}

void LeftByUnseenCode::assumeAnything() {
  wait = FullWait;
  waitStates = longestHazard();
}

void LeftByUnseenCode::step(const Instruction &instruction) {
  if (instruction.kind() == Kind::Call)
    return assumeAnything();
  for (Counter counter : AllCounters)
    if (instruction.waits()[counter] == 0)
      wait[counter] = NoWait[counter];
  // The proof does not count jumps, which a rewrite adds and drops.
  if (!instruction.desc->isJump())
    waitStates = std::max(waitStates - instruction.desc->waitStates, 0);
}

bool LeftByUnseenCode::join(const LeftByUnseenCode &other) {
  LeftByUnseenCode old = *this;
  wait = stricter(wait, other.wait);
  waitStates = std::max(waitStates, other.waitStates);
  return wait != old.wait || waitStates != old.waitStates;
}

} // namespace gcnweave
