// Only a kernel starts with nothing in flight. A device function's caller, or the code that a
// fragment was cut from, may have left accesses pending.
#pragma once

#include "analysis/facts.h"

namespace gcnweave {

struct CallerAccesses {
  /// The state at the start of the function.
  explicit CallerAccesses(const Facts &facts);

  void step(const Instruction &instruction);
  bool join(const CallerAccesses &other);

  /// For each counter, how many may still be pending.
  std::array<int, 2> pending = {0, 0};
  /// The function's own accesses since then, which a counted wait lets stay first.
  std::array<int, 2> younger = {0, 0};
};

/// The wait states of the nops that a function starts with, which only its caller can explain.
int leadingNops(const Function &function);

} // namespace gcnweave
