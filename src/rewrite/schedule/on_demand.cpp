// Compilers often make all of a tile's values and then use them all, which fills the registers.
// Here a node that only feeds others waits until one of those needs it. The list scheduler starts
// from that order, and moves things up again as far as the registers allow.
#include "rewrite/schedule/schedule.h"

#include <algorithm>

namespace gcnweave {
namespace {

class Demand {
public:
  Demand(const LoweredBody &body, const Graph &graph, const Schedule &schedule)
      : body(body), graph(graph), schedule(schedule), position(graph.size()), placed(graph.size()),
        staysLive(body.registerLimit) {
    for (int i = 0; i < graph.size(); ++i)
      position[schedule.order[i]] = i;
    for (const RegisterBinding &binding : body.entry)
      staysLive[binding.inLoop] = true;
  }

  std::vector<NodeId> run(OnDemand which) {
    for (NodeId node : schedule.order)
      if (!canWait(node, which)) {
        place(node);
        if (which == OnDemand::Tiles)
          useUpTiles();
      }
    return std::move(order);
  }

private:
  bool isInTrip(EdgeId edge) const { return schedule.trips(graph.edges[edge]) == 0; }

  bool canWait(NodeId id, OnDemand which) const {
    const Node &node = graph.nodes[id];
    const Op &op = body.ops[node.begin];
    bool chosen = node.cost.unit == Unit::Valu || node.cost.unit == Unit::Matrix ||
                  (which != OnDemand::Alu && node.cost.unit == Unit::Lds);
    bool takesRegisters = std::ranges::any_of(op.instruction.operands, [&](const Operand &o) {
      return o.writes && o.isVector() && !staysLive[o.regs.first];
    });
    return chosen && takesRegisters &&
           std::ranges::any_of(node.out, [&](EdgeId edge) { return isInTrip(edge); });
  }

  /// Runs the VALU work on the results of the MFMAs so far, which frees their registers.
  void useUpTiles() {
    std::vector<NodeId> producers;
    while (usedUpTo < order.size() || !producers.empty()) {
      if (producers.empty()) {
        if (NodeId next = order[usedUpTo++]; graph.nodes[next].cost.unit == Unit::Matrix)
          producers.push_back(next);
        continue;
      }
      NodeId producer = producers.back();
      producers.pop_back();
      for (EdgeId out : graph.nodes[producer].out) {
        NodeId user = graph.edges[out].to;
        if (!isInTrip(out) || placed[user] || graph.nodes[user].cost.unit != Unit::Valu)
          continue;
        place(user);
        if (canWait(user, OnDemand::Alu))
          producers.push_back(user);
      }
    }
  }

  /// Depth first, with a stack of its own, since a chain can be as long as the loop.
  void place(NodeId root) {
    if (placed[root])
      return;
    for (std::vector<NodeId> stack = {root}; !stack.empty();) {
      std::optional<NodeId> earliest;
      for (EdgeId in : graph.nodes[stack.back()].in)
        if (NodeId from = graph.edges[in].from;
            isInTrip(in) && !placed[from] && (!earliest || position[from] < position[*earliest]))
          earliest = from;
      if (earliest) {
        stack.push_back(*earliest);
        continue;
      }
      placed[stack.back()] = true;
      order.push_back(stack.back());
      stack.pop_back();
    }
  }

  const LoweredBody &body;
  const Graph &graph;
  const Schedule &schedule;
  ByNode<int> position;
  ByNode<bool> placed;
  /// By register: it holds something all through the loop, as an accumulator does.
  std::vector<bool> staysLive;
  std::vector<NodeId> order;
  size_t usedUpTo = 0;
};

} // namespace

void orderOnDemand(const LoweredBody &body, const Graph &graph, OnDemand which,
                   Schedule &schedule) {
  if (which != OnDemand::Nothing)
    schedule.order = Demand(body, graph, schedule).run(which);
}

} // namespace gcnweave
