// A stretch is a run of instructions outside the hot loops that may take any order which their
// dependences allow. It is in one block, but for the guards round loads, which are flattened. A new
// order leaves no access further from complete and no hazard open for longer than the old one did,
// so each stretch is rewritten with no regard to the others.
#pragma once

#include "codegen/emit/padding.h"
#include "region/context.h"
#include "region/lowered.h"

namespace gcnweave {

/// An access that may be in flight as a stretch starts.
struct Inherited {
  const Instruction *instruction;
  const Access *access;
  Completion completed;
};

struct Stretch {
  /// Instructions [begin, end). The guards' places are indices in the function.
  Stretch(const FunctionContext &function, int begin, int end, std::span<const Guard> guards);

  const Cfg &cfg() const { return function.analyses.cfg; }
  /// Nothing but `s_endpgm` follows.
  bool endsProgram() const {
    return end < std::ssize(cfg().code) && cfg().code[end].kind() == Kind::End;
  }
  /// Whether an original wait that must stay had completed an access before this op.
  bool isOwed(const Access &earlier, Completion completed, const Op &later, Iterations apart) const;

  const FunctionContext &function;
  int begin, end;
  /// Without its waits and nops. An op is issued at its index in the function.
  LoweredBody body;
  std::span<const Guard> guards;
  Counters countersAtStart;
  RecentInstructions recentAtStart, recentAtEnd;
  std::vector<Inherited> inherited;
  /// By instruction in the function: the ages of its own accesses, as the original leaves them.
  std::map<int, Ages> agesAtEnd;
};

struct WovenStretch {
  int begin, end;
  std::vector<Instruction> code;
  /// For each of those: the original's that it is, if any.
  std::vector<std::optional<int>> origins;
};

/// Gives values that live only within the stretch registers of their own, where that lets a load
/// or the work on its address start sooner. It takes the first so many VGPRs and SGPRs.
void renameForLoads(Stretch &stretch, int vgprs, int sgprs);

/// List scheduling by the longest way to the end. Returns places in `body.ops`.
std::vector<int> scheduleStretch(const Stretch &stretch);

/// With the waits and nops that this order needs.
WovenStretch emitStretch(const Stretch &stretch, std::span<const int> order);

} // namespace gcnweave
