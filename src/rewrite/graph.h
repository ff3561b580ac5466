// The dependences among a loop's instructions, within an iteration and across iterations.
#pragma once

#include "rewrite/body.h"
#include "rewrite/original_waits.h"

namespace gcnweave {

/// A pipeline runs a node up to this many iterations late.
constexpr int LastStage = 2;

struct Edge {
  int from, to;
  /// `to` belongs to an iteration that is this much later.
  int distance;
  /// What must lie between the two.
  int waitStates = 0;
  /// `from` must be complete, not only issued.
  bool awaits = false;
};

/// Ops [begin, end): one instruction, or a block of inline assembly.
struct Node {
  int begin, end;
  Cost cost;
  int waitStates = 0;
  /// From issue to completion, with no queue in the way.
  int latency = 0;
  bool isBranch = false;
  /// A global load into registers.
  bool fetches = false;
  /// Indices of edges.
  std::vector<int> in, out;
};

struct Graph {
  Graph(const Site &site, const Body &body, const OriginalWaits &waits);

  int size() const { return static_cast<int>(nodes.size()); }

  std::vector<Node> nodes;
  std::vector<Edge> edges;
};

} // namespace gcnweave
