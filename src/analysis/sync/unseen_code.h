// Only a kernel starts with nothing behind it. A caller, a callee that has returned, or the code
// that a fragment was cut from may have left any access in flight and any hazard open.
#pragma once

#include "analysis/analyses.h"

namespace gcnweave {

/// What such code may have left, at some later place.
struct LeftByUnseenCode {
  /// At the start of the function.
  explicit LeftByUnseenCode(const Function &function);

  void step(const Instruction &instruction);
  bool join(const LeftByUnseenCode &other);

  /// The wait, and the wait states, that would put an end to it.
  WaitCounts wait = NoWait;
  int waitStates = 0;

private:
  void assumeAnything();
};

} // namespace gcnweave
