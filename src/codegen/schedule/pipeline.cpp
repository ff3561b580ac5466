// Software pipelining by rotation. Work is only ever put off, and branches stay in stage 0, so
// nothing runs that the original would not have run. The knobs say what is wished for; the wishes
// are cut down to what the branches allow, and then raised until every dependence holds.
#include "codegen/schedule/schedule.h"

#include <algorithm>

namespace gcnweave {
namespace {

/// Lowers `latest` until no node is later than what depends on it.
void limitBySuccessors(const Graph &graph, ByNode<int> &latest) {
  for (bool changed = true; changed;) {
    changed = false;
    for (NodeId node : std::views::reverse(graph.nodes.ids()))
      for (EdgeId id : graph.nodes[node].out)
        if (const Edge &edge = graph.edges[id]; latest[edge.to] + edge.distance < latest[node]) {
          latest[node] = latest[edge.to] + edge.distance;
          changed = true;
        }
  }
}

/// 0 for the loads that bring the addresses of other loads, and for all that they need; else 1.
ByNode<int> afterIndexLoads(const Graph &graph) {
  ByNode<bool> feedsLoad(graph.size());
  ByNode<int> after(graph.size(), 1);
  for (NodeId id : std::views::reverse(graph.nodes.ids())) {
    const Node &node = graph.nodes[id];
    bool feeds = std::ranges::any_of(node.out, [&](EdgeId out) {
      const Edge &edge = graph.edges[out];
      return edge.distance == 0 && feedsLoad[edge.to] && (edge.awaits || !node.fetches);
    });
    feedsLoad[id] = node.fetches || (feeds && node.cost.unit == Unit::Valu);
    after[id] = node.fetches && feeds ? 0 : 1;
  }
  limitBySuccessors(graph, after);
  return after;
}

void settle(const Graph &graph, const ByNode<int> &latest, Schedule &schedule) {
  for (NodeId node : graph.nodes.ids())
    schedule.stage[node] = std::min(schedule.stage[node], latest[node]);
  for (bool changed = true; changed;) {
    changed = false;
    for (const Edge &edge : graph.edges)
      if (int trips = schedule.trips(edge); trips < 0) {
        schedule.stage[edge.to] -= trips;
        changed = true;
      }
  }
  restoreOriginalOrder(schedule);
}

ByNode<int> latestStages(const Graph &graph) {
  ByNode<int> latest(graph.size());
  for (NodeId node : graph.nodes.ids())
    latest[node] = graph.nodes[node].isBranch ? 0 : LastStage;
  limitBySuccessors(graph, latest);
  return latest;
}

} // namespace

Schedule assignStages(const Graph &graph, ByNode<int> wishes) {
  Schedule schedule{std::move(wishes), {}};
  std::ranges::copy(graph.nodes.ids(), std::back_inserter(schedule.order));
  settle(graph, latestStages(graph), schedule);
  return schedule;
}

void restoreOriginalOrder(Schedule &schedule) {
  std::ranges::sort(schedule.order, {},
                    [&](NodeId node) { return std::pair(-schedule.stage[node], indexOf(node)); });
}

Schedule assignStages(const Graph &graph, const Knobs &knobs) {
  int size = graph.size();
  Schedule schedule{ByNode<int>(size), {}};
  std::ranges::copy(graph.nodes.ids(), std::back_inserter(schedule.order));
  ByNode<int> latest = latestStages(graph), afterLoads(size);
  for (NodeId node : graph.nodes.ids())
    afterLoads[node] = graph.nodes[node].fetches ? 0 : 1;
  limitBySuccessors(graph, afterLoads);
  ByNode<int> afterIndices = knobs.indicesAhead != 0 ? afterIndexLoads(graph) : ByNode<int>(size);
  if (std::ranges::count(afterIndices, 0) == 0)
    afterIndices.fill(0);
  for (NodeId node : graph.nodes.ids())
    schedule.stage[node] =
        afterIndices[node] + std::max(indexOf(node) * 100 >= knobs.cutPercent * size ? 1 : 0,
                                      knobs.loadsAhead * afterLoads[node]);
  settle(graph, latest, schedule);

  auto unitOf = [&](NodeId node) { return graph.nodes[node].cost.unit; };
  bool hasMfmas = std::ranges::count(schedule.order, Unit::Matrix, unitOf) > 0;
  std::vector<NodeId> arithmetic;
  std::ranges::copy_if(schedule.order, std::back_inserter(arithmetic), [&](NodeId node) {
    return hasMfmas ? unitOf(node) == Unit::Matrix
                    : unitOf(node) == Unit::Valu && afterLoads[node] > 0;
  });
  for (NodeId node : std::span(arithmetic).last((arithmetic.size() * knobs.lagPercent + 99) / 100))
    ++schedule.stage[node];
  settle(graph, latest, schedule);
  return schedule;
}

} // namespace gcnweave
