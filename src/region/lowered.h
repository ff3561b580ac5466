// A body out of SSA form: its instructions name virtual registers, which come in groups that the
// allocator places as a whole. Pinned values have their own registers back.
#pragma once

#include "region/op.h"

namespace gcnweave {

enum Bank : uint8_t { VgprBank = 1, AgprBank = 2, EitherBank = 3 };
constexpr Bank bankOf(int physical) { return reg::isAgpr(physical) ? AgprBank : VgprBank; }

/// Virtual registers that must be placed side by side.
struct Group {
  RegRange regs;
  uint8_t banks = EitherBank;
  /// The first register's number modulo 2, if that matters.
  std::optional<int> parity = {};
  /// Where it stood in the original.
  int home = 0;
  /// As one does that holds a value which enters or leaves a loop: any other place costs copies.
  bool prefersHome = false;
};

/// Where the value lives that the code outside the loop knows as the vector register `physical`.
struct RegisterBinding {
  int physical;
  int inLoop;
};

struct LoweredExit : ExitEdge {
  std::vector<RegisterBinding> live;
};

/// The members are those of `Body`.
struct LoweredBody {
  std::vector<Op> hoisted, ops;
  std::vector<LoweredExit> exits;
  std::vector<RegisterBinding> entry;
  std::vector<Eviction> evictions;
  RegSet reserved;
  ScalarPool scalarPool;
  PathTime period = 0;
  bool runsOnce = false;

  std::vector<Group> groups;
  /// The width of each scalar temporary. They have one virtual register each, after the groups'.
  std::vector<int> temporaryWords;
  /// One past the highest register number, virtual ones included.
  int registerLimit = reg::Virtual0;

  int firstTemporary() const { return registerLimit - static_cast<int>(temporaryWords.size()); }
};

} // namespace gcnweave
