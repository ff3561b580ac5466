// Of the instructions that could issue now, the one with the longest way to the stretch's end goes
// first. So loads, and the work on their addresses, go ahead, and what needs them falls behind.
#include "codegen/schedule/graph.h"
#include "codegen/straight/stretch.h"
#include "model/issue_delays.h"

#include <queue>

namespace gcnweave {
namespace {

class StretchScheduler {
public:
  explicit StretchScheduler(const Stretch &stretch)
      : stretch(stretch), costs(stretch.function.costs),
        graph({stretch.function.analyses.target, costs, stretch.function.memory}, stretch.body),
        height(graph.size()), earliest(graph.size()), blockers(graph.size()) {
    for (int place = graph.size() - 1; place >= 0; --place) {
      auto id = static_cast<NodeId>(place);
      const Node &node = graph.nodes[id];
      height[id] = std::max(node.latency, node.cost.issue);
      for (EdgeId out : node.out)
        height[id] = std::max(height[id], delayOf(graph.edges[out]) + height[graph.edges[out].to]);
      earliest[id] = waitForInherited(stretch.body.ops[node.begin]);
      blockers[id] = static_cast<int>(node.in.size());
      if (node.in.empty())
        waiting.emplace(-earliest[id], place);
    }
  }

  std::vector<int> run() {
    std::vector<int> order;
    while (!ready.empty() || !waiting.empty()) {
      if (ready.empty())
        now = std::max(now, -waiting.top().first);
      for (; !waiting.empty() && -waiting.top().first <= now; waiting.pop())
        ready.emplace(height[static_cast<NodeId>(waiting.top().second)], -waiting.top().second);
      int place = -ready.top().second;
      ready.pop();
      const Node &node = graph.nodes[static_cast<NodeId>(place)];
      if (int start = unitIsFreeAt(node.cost); start > now) {
        waiting.emplace(-start, place);
        continue;
      }
      for (int op = node.begin; op < node.end; ++op)
        order.push_back(op);
      issue(node);
    }
    return order;
  }

private:
  int delayOf(const Edge &edge) const {
    const Node &from = graph.nodes[edge.from];
    return edge.awaits ? from.latency : from.cost.issue + edge.waitStates * IssueCycles;
  }

  /// Nothing says how long ago those were issued, so it is taken to be just now.
  int waitForInherited(const Op &op) const {
    int until = 0;
    for (const auto &[instruction, access, completed] : stretch.inherited)
      if (InFlight{instruction}.blocks(op.instruction) ||
          stretch.isOwed(*access, completed, op, std::nullopt))
        until = std::max(until, access->kind == Kind::VectorMemory ? costs.busyLatency
                                : access->kind == Kind::Lds        ? costs.ldsLatency
                                                                   : costs.scalarLatency);
    return until;
  }

  /// Only the matrix unit is worth a detour: other stalls are short, and the same for any choice.
  int unitIsFreeAt(const Cost &cost) const {
    return cost.unit == Unit::Matrix || cost.needsIdleMatrix ? matrixFree : 0;
  }

  void issue(const Node &node) {
    const Cost &cost = node.cost;
    now = std::max(now, delays.heldUntil(cost));
    delays.issue(cost, now);
    int served = now;
    if (cost.unit == Unit::Matrix) {
      matrixFree = now + cost.busy;
    } else if (cost.unit == Unit::Lds || cost.unit == Unit::Memory) {
      // A wave on each other SIMD asks as much of the pipe.
      int &pipe = pipeFree[cost.unit == Unit::Lds ? Lgkmcnt : Vmcnt];
      served = pipe = std::max(pipe, now) + std::max(cost.busy, cost.transfer) * SimdsPerCu;
    }
    for (EdgeId out : node.out) {
      const Edge &edge = graph.edges[out];
      earliest[edge.to] = std::max(earliest[edge.to], (edge.awaits ? served : now) + delayOf(edge));
      if (--blockers[edge.to] == 0)
        waiting.emplace(-earliest[edge.to], indexOf(edge.to));
    }
    now += std::max(cost.issue, cost.valu);
  }

  const Stretch &stretch;
  const Costs &costs;
  Graph graph;
  ByNode<int> height, earliest, blockers;
  /// The first is by height and then by the original's order, and the second by time.
  std::priority_queue<std::pair<int, int>> ready, waiting;
  int now = 0, matrixFree = 0;
  std::array<int, 2> pipeFree{};
  IssueDelays<int> delays;
};

} // namespace

std::vector<int> scheduleStretch(const Stretch &stretch) { return StretchScheduler(stretch).run(); }

} // namespace gcnweave
