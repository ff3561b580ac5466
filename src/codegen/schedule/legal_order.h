// Builds an order in which each node follows all that it depends on in the same trip.
#pragma once

#include "codegen/schedule/schedule.h"

namespace gcnweave {

class LegalOrder {
public:
  /// Of the nodes that one needs, those that are earlier in `wished.order` go first.
  LegalOrder(const Graph &graph, const Schedule &wished);

  /// Appends what the node still lacks, and then the node, unless it has its place already.
  void place(NodeId root);
  bool isPlaced(NodeId id) const { return placed[id]; }

  std::vector<NodeId> nodes;

private:
  const Graph &graph;
  const Schedule &wished;
  ByNode<int> position;
  ByNode<bool> placed;
};

} // namespace gcnweave
