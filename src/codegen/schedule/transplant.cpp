// A node takes the stage and the place of its twin, which does the work of the same instruction of
// the original. A node that has no twin goes just ahead of its first use.
#include "codegen/schedule/transplant.h"

#include "codegen/schedule/legal_order.h"

#include <map>

namespace gcnweave {
namespace {

/// The instruction of the original, and how many nodes for it come later. What a transform adds
/// for an instruction goes ahead of it.
using Identity = std::pair<PathTime, int>;

ByNode<Identity> identitiesOf(ScheduledBody loop) {
  ByNode<Identity> identities(loop.graph.size());
  std::map<PathTime, int> later;
  for (NodeId id : std::views::reverse(loop.graph.nodes.ids())) {
    PathTime issued = loop.body.ops[loop.graph.nodes[id].begin].issued;
    identities[id] = {issued, later[issued]++};
  }
  return identities;
}

} // namespace

Schedule transplant(const Schedule &schedule, ScheduledBody from, ScheduledBody to) {
  ByNode<Identity> known = identitiesOf(from), wanted = identitiesOf(to);
  std::map<Identity, int> placeOf;
  for (int place = 0; place < from.graph.size(); ++place)
    placeOf[known[schedule.order[place]]] = place;
  int last = from.graph.size();
  ByNode<int> stage(to.graph.size()), place(to.graph.size(), last);
  for (NodeId id : std::views::reverse(to.graph.nodes.ids())) {
    if (auto twin = placeOf.find(wanted[id]); twin != placeOf.end()) {
      place[id] = twin->second;
      stage[id] = schedule.stage[schedule.order[twin->second]];
      continue;
    }
    std::optional<std::pair<int, int>> firstUse;
    for (EdgeId out : to.graph.nodes[id].out)
      if (const Edge &edge = to.graph.edges[out]; edge.distance == 0) {
        std::pair use(stage[edge.to], place[edge.to]);
        firstUse = std::min(firstUse.value_or(use), use);
      }
    std::tie(stage[id], place[id]) = firstUse.value_or(std::pair(0, last));
  }
  place[to.graph.backEdge()] = last + 1;
  Schedule result = assignStages(to.graph, std::move(stage));
  std::ranges::stable_sort(result.order, {}, [&](NodeId id) { return place[id]; });
  LegalOrder order(to.graph, result);
  for (NodeId id : result.order)
    order.place(id);
  result.order = std::move(order.nodes);
  return result;
}

} // namespace gcnweave
