// Places waits and nops over a control-flow graph. The rewriter, `--fix` and the advice each say
// what an instruction needs, and get the least that gives it on every path.
#pragma once

#include "analysis/sync/counters.h"
#include "analysis/sync/hazards.h"

namespace gcnweave {

/// What is put ahead of an instruction, in this order.
struct Padding {
  WaitCounts wait = NoWait;
  int nops = 0;

  int waitStates() const { return nops + (wait == NoWait ? 0 : 1); }
  bool operator==(const Padding &) const = default;
};

std::vector<Instruction> instructionsOf(const Padding &padding);
int bytesOf(const Padding &padding);

/// Each gets the state ahead of an instruction, and its index.
using WaitNeed = std::function<WaitCounts(const Counters &, int)>;
using NopNeed = std::function<int(const RecentInstructions &, int)>;

/// One for each instruction. The waits that the code has count too.
std::vector<Padding> placeWaits(const Cfg &cfg, Counters atStart, const WaitNeed &need);
/// A wait fills a wait state, so this comes second.
void placeNops(const Cfg &cfg, RecentInstructions atStart, const NopNeed &need,
               std::span<Padding> paddings);

} // namespace gcnweave
