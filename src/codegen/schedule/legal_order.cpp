#include "codegen/schedule/legal_order.h"

namespace gcnweave {

LegalOrder::LegalOrder(const Graph &graph, const Schedule &wished)
    : graph(graph), wished(wished), position(graph.size()), placed(graph.size()) {
  for (int i = 0; i < graph.size(); ++i)
    position[wished.order[i]] = i;
}

// Depth first, with a stack of its own, since a chain can be as long as the loop.
void LegalOrder::place(NodeId root) {
  if (placed[root])
    return;
  for (std::vector<NodeId> stack = {root}; !stack.empty();) {
    std::optional<NodeId> earliest;
    for (EdgeId in : graph.nodes[stack.back()].in) {
      const Edge &edge = graph.edges[in];
      bool isLacking = wished.trips(edge) == 0 && !placed[edge.from];
      if (isLacking && (!earliest || position[edge.from] < position[*earliest]))
        earliest = edge.from;
    }
    if (earliest) {
      stack.push_back(*earliest);
      continue;
    }
    placed[stack.back()] = true;
    nodes.push_back(stack.back());
    stack.pop_back();
  }
}

} // namespace gcnweave
