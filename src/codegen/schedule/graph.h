// The dependences among a region's instructions: for a loop, also across its iterations.
#pragma once

#include "region/context.h"
#include "region/lowered.h"
#include "support/index.h"

namespace gcnweave {

/// A pipeline runs a node up to this many iterations late.
constexpr int LastStage = 2;

/// Nodes are numbered in the order of the original.
enum class NodeId : int {};
enum class EdgeId : int {};
template <class Item> using ByNode = IndexedVector<NodeId, Item>;

struct Edge {
  NodeId from, to;
  /// `to` belongs to an iteration that is this much later.
  int distance;
  /// What must lie between the two.
  int waitStates = 0;
  /// `from` must be complete, not only issued.
  bool awaits = false;
};

/// Ops [begin, end): one instruction, or a few that must stay together.
struct Node {
  int begin, end;
  Cost cost;
  int waitStates = 0;
  /// From issue to completion, with no queue in the way.
  int latency = 0;
  bool isBranch = false, isBarrier = false;
  /// A global load into registers.
  bool fetches = false;
  /// Packed work that waits for the matrix unit, where its two halves would not.
  bool maySplit = false;
  std::vector<EdgeId> in, out;
};

/// What orders instructions, beside their registers.
struct OrderRules {
  const Target &target;
  const Costs &costs;
  const MemoryOrder &memory;
  /// Null for code that runs once.
  const LoopContext *loop = nullptr;
};

struct Graph {
  Graph(const OrderRules &rules, const LoweredBody &body);
  Graph(const LoopContext &context, const LoweredBody &body);

  int size() const { return static_cast<int>(nodes.size()); }
  NodeId backEdge() const { return nodes.last(); }

  ByNode<Node> nodes;
  IndexedVector<EdgeId, Edge> edges;
};

} // namespace gcnweave
