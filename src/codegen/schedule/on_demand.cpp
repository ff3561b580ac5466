// Compilers often make all of a tile's values and then use them all, which fills the registers.
// Here a node that only feeds others waits until one of those needs it. The list scheduler starts
// from that order, and moves things up again as far as the registers allow.
#include "codegen/schedule/legal_order.h"

#include <algorithm>

namespace gcnweave {
namespace {

class Demand {
public:
  Demand(const LoweredBody &body, const Graph &graph, const Schedule &schedule)
      : body(body), graph(graph), schedule(schedule), staysLive(body.registerLimit),
        order(graph, schedule) {
    for (const RegisterBinding &binding : body.entry)
      staysLive[binding.inLoop] = true;
  }

  std::vector<NodeId> run(OnDemand which) {
    for (NodeId node : schedule.order)
      if (!canWait(node, which)) {
        order.place(node);
        if (which == OnDemand::Tiles)
          useUpTiles();
      }
    return std::move(order.nodes);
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
    while (usedUpTo < order.nodes.size() || !producers.empty()) {
      if (producers.empty()) {
        if (NodeId next = order.nodes[usedUpTo++]; graph.nodes[next].cost.unit == Unit::Matrix)
          producers.push_back(next);
        continue;
      }
      NodeId producer = producers.back();
      producers.pop_back();
      for (EdgeId out : graph.nodes[producer].out) {
        NodeId user = graph.edges[out].to;
        if (!isInTrip(out) || order.isPlaced(user) || graph.nodes[user].cost.unit != Unit::Valu)
          continue;
        order.place(user);
        if (canWait(user, OnDemand::Alu))
          producers.push_back(user);
      }
    }
  }

  const LoweredBody &body;
  const Graph &graph;
  const Schedule &schedule;
  /// By register: it holds something all through the loop, as an accumulator does.
  std::vector<bool> staysLive;
  LegalOrder order;
  size_t usedUpTo = 0;
};

} // namespace

void orderOnDemand(const LoweredBody &body, const Graph &graph, OnDemand which,
                   Schedule &schedule) {
  if (which != OnDemand::Nothing)
    schedule.order = Demand(body, graph, schedule).run(which);
}

} // namespace gcnweave
