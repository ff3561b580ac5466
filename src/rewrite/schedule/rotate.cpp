// Moves the place where one trip ends and the next begins, in a loop that is scheduled already.
// `pipeline` can only cut the original order; a cut through the new one gives other overlaps.
#include "rewrite/schedule/schedule.h"

#include <algorithm>

namespace gcnweave {
namespace {

void putOffTail(const Graph &graph, int count, Schedule &schedule) {
  ByNode<bool> moves(graph.size());
  auto allowsIt = [&](EdgeId out) {
    const Edge &edge = graph.edges[out];
    return schedule.trips(edge) > 0 || moves[edge.to];
  };
  for (NodeId id : std::views::reverse(std::span(schedule.order).last(count)))
    moves[id] = !graph.nodes[id].isBranch && schedule.stage[id] < LastStage &&
                std::ranges::all_of(graph.nodes[id].out, allowsIt);
  for (NodeId id : graph.nodes.ids())
    schedule.stage[id] += moves[id] ? 1 : 0;
  std::ranges::stable_partition(schedule.order, [&](NodeId id) { return moves[id]; });
}

void bringHeadForward(const Graph &graph, int count, Schedule &schedule) {
  ByNode<bool> moves(graph.size());
  auto allowsIt = [&](EdgeId in) {
    const Edge &edge = graph.edges[in];
    // Nothing can follow the back edge within its trip.
    int fewestTrips = edge.from == graph.backEdge() ? 2 : 1;
    return schedule.trips(edge) >= fewestTrips || moves[edge.from];
  };
  for (NodeId id : std::span(schedule.order).first(count))
    moves[id] = schedule.stage[id] > 0 && std::ranges::all_of(graph.nodes[id].in, allowsIt);
  for (NodeId id : graph.nodes.ids())
    schedule.stage[id] -= moves[id] ? 1 : 0;
  std::span aheadOfBackEdge = std::span(schedule.order).first(graph.size() - 1);
  std::ranges::stable_partition(aheadOfBackEdge, [&](NodeId id) { return !moves[id]; });
}

} // namespace

void rotate(const Graph &graph, int percent, Schedule &schedule) {
  int count = graph.size() * std::abs(percent) / 100;
  if (percent > 0)
    putOffTail(graph, count, schedule);
  else
    bringHeadForward(graph, count, schedule);
}

} // namespace gcnweave
