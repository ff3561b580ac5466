// A stretch is a trace outside the hot loops: the way that most waves take through a few blocks,
// scheduled as one. A branch off it is a side exit, whose compensation code does what has been put
// off. No exit leaves an access further from complete, or a hazard open for longer, than the
// original did, so each stretch is rewritten with no regard to the others.
#pragma once

#include "codegen/emit/code.h"
#include "codegen/straight/find_stretches.h"
#include "region/body.h"

namespace gcnweave {

/// An access that may be in flight as a stretch starts.
struct Inherited {
  const Instruction *instruction;
  const Access *access;
  Completion completed;
};

/// What the original has under way at an exit.
struct ExitState {
  PathTime time;
  RecentInstructions recent;
  /// By the time at which they were issued: the ages of the stretch's own accesses.
  std::map<PathTime, Ages> ages;
  /// Of those that it inherits, the least.
  std::vector<Ages> inheritedAges;
};

struct Stretch {
  /// `shapes` is by instruction in the function.
  Stretch(const FunctionContext &function, const StretchBounds &bounds,
          std::span<const AccessShape> shapes);

  const Cfg &cfg() const { return function.analyses.cfg; }
  const Target &target() const { return function.analyses.target; }
  /// Whether an original wait that must stay had completed an access before this op.
  bool isOwed(const Access *earlier, Completion completed, const Op &later, Iterations apart) const;

  const FunctionContext &function;
  const StretchBounds &bounds;
  /// Without waits, nops and jumps. The last op is a jump to what follows, and the last exit.
  LoweredBody body;
  Counters countersAtStart;
  RecentInstructions recentAtStart;
  std::vector<Inherited> inherited;
  /// By exit.
  std::vector<ExitState> exitStates;
};

/// Lanes that are off, or that have no thread, may matter in its registers.
bool keepsRegisters(const Op &op);

/// Steps back over an op. Returns false, and leaves `live` as it is, if nothing needs the op.
bool isNeeded(const Op &op, RegSet &live);

struct WovenStretch {
  StretchBounds bounds;
  Segment trace;
  /// The compensation code of its side exits.
  std::vector<Segment> sideExits;
  /// On its target, the time of a loop depends on the loop's address.
  bool keepsLoopsAligned = false;
};

// The steps below take and give the stretch's body with real registers.

/// Drops each move into a register that holds the value already.
LoweredBody withoutRedundantMoves(const Stretch &stretch);
/// In SSA form, for the transforms.
Body ssaFormOf(const Stretch &stretch, const LoweredBody &body);
/// Back from that, in the same order. Empty if the registers do not fit.
std::optional<LoweredBody> withRegisters(const Stretch &stretch, const Body &body,
                                         RegisterCounts budget);
/// Gives short-lived values registers that have been idle for a while, so that they can move.
void spreadRegisters(const Stretch &stretch, RegisterCounts budget, LoweredBody &body);
/// Makes one move of two into a pair of VGPRs.
void pairMoves(const Target &target, LoweredBody &body);
/// List scheduling by the longest way to the end, for a workgroup of so many waves. Returns places
/// in `body.ops`, all but the last.
std::vector<int> scheduleStretch(const Stretch &stretch, const LoweredBody &body, int waves);
/// With the compensation code, waits and nops that this order needs.
WovenStretch emitStretch(const Stretch &stretch, const LoweredBody &body,
                         std::span<const int> order);

} // namespace gcnweave
