// A loop that is to be rewritten, with all that the passes need to know of its surroundings.
#pragma once

#include "analysis/cfg/liveness.h"
#include "analysis/memory/memory_order.h"
#include "analysis/sync/hazards.h"
#include "analysis/sync/unseen_code.h"
#include "analysis/values/constants.h"
#include "formats/assembly/resources.h"
#include "region/guards.h"
#include "region/limits.h"
#include "region/op.h"
#include "region/original_waits.h"
#include "rules/rule.h"

namespace gcnweave {

/// What all loops of one function share.
struct FunctionContext {
  FunctionContext(const Analyses &analyses, const Settings &settings,
                  const Assumptions &assumptions, int busyLatency = 0);

  /// For an instruction that stands for the one at `index`. Its times are yet to be set.
  Op opFor(const Instruction &instruction, int index, bool hasDrainedBarrier) const;
  bool hasDrainedBarrier(std::span<const int> path) const;
  /// Of the conditional branch at `index`, on a path that goes on at `next`.
  ExitEdge exitAt(int index, int next) const;
  /// Only of the registers that are live there, since a rewrite need not keep the others.
  Constants constantsBefore(int index) const;

  const Analyses &analyses;
  Costs costs;
  Resources resources;
  Liveness liveness;
  MemoryOrder memory;
  BlockStates<Counters> counters;
  BlockStates<RecentInstructions> hazards;
  BlockStates<LeftByUnseenCode> leftByUnseenCode;
  BlockStates<Constants> constants;
  /// A device function's caller may keep values in any register that it did not write before.
  RegSet writable;
  /// What the code outside the innermost loops names, and so goes on naming.
  RegSet usedOutside;
  /// Their lanes that have no thread may hold spilled scalars.
  RegSet writtenByLane;
  /// Set if every access to scratch names its words outright.
  std::optional<int> slots;
  /// How many SGPRs the code may name.
  int mostSgprs;
};

struct LoopContext {
  LoopContext(const FunctionContext &function, const Loop &original, const Rule &rule,
              RegisterCounts budget, bool ignorePins, int copies = 1);

  const Target &target() const { return analyses.target; }
  MachineLimits machine() const { return {target(), costs, budget}; }
  const std::vector<Instruction> &code() const { return analyses.function.code; }
  const Block &header() const { return analyses.cfg.blocks[loop.header]; }
  /// The new code is all of the loop: no path leaves it and comes back in at the top.
  bool replacesWholeLoop() const { return deadBlocks.size() + 1 == loop.blocks.size(); }
  /// It also has no fence, and every lane is on outside its guards.
  bool hasPlainEdges() const;
  /// Another path may be the hot one, and would pay for work that crosses a branch in every trip.
  bool keepsBlocksApart() const { return loop.mfmasElsewhere > 0 || !loop.innermost; }
  /// How many iterations lie between two accesses, if the memory rules may count on that.
  Iterations iterationsBetween(PathTime earlier, PathTime later) const;
  /// The function and the label, for the log.
  std::string name() const;

  const FunctionContext &function;
  const Analyses &analyses;
  const Costs &costs;
  /// How many of the original's iterations the path holds. Each keeps its exits.
  int copies;
  Loop loop;
  const Rule &rule;
  RegisterCounts budget;
  bool ignorePins;
  /// By place on the path.
  std::vector<AccessShape> shapes;
  bool staggered;
  /// Those that are flattened, and the skips that are enclosed.
  std::vector<Guard> guards, skips;
  /// The loop's other blocks that no exit of the new code leads to.
  std::set<int> deadBlocks;
  OriginalWaits originalWaits;
  Counters countersOnEntry;
  RecentInstructions recentOnEntry;
  /// The new code starts by putting an end to this.
  LeftByUnseenCode leftOnEntry;
};

} // namespace gcnweave
