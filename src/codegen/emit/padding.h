// Places waits and nops over a control-flow graph. Pipelines, straight code, `--fix` and the advice
// each say what an instruction needs, and get the least that gives it on every path.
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

/// A place where an instruction runs. Sites may share a padding, as the trips of a loop do when it
/// is laid out trip by trip.
struct Site {
  /// Null for a place that can only be padded.
  const Instruction *instruction;
  Padding *padding;
  /// For its access, while that is in flight.
  int tag = Untagged;
};

/// Blocks of sites, with `order` and `rank` as in `Cfg`.
struct SiteGraph {
  SiteGraph() = default;
  /// One site and one of the `paddings` for each instruction.
  SiteGraph(const Cfg &cfg, std::span<Padding> paddings);

  std::vector<Site> sites;
  std::vector<Block> blocks;
  std::vector<int> order, rank;
};

/// Each gets the state after a site's padding so far, and the site's index.
using WaitNeed = std::function<WaitCounts(const Counters &, int)>;
using NopNeed = std::function<int(const RecentInstructions &, int)>;

/// The waits that the code has count too.
void placeWaits(const SiteGraph &graph, Counters atStart, const WaitNeed &need);
/// A wait fills a wait state, so this comes second.
void placeNops(const SiteGraph &graph, RecentInstructions atStart, const NopNeed &need);

} // namespace gcnweave
