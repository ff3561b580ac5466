// Software pipelining by rotation. Work is only ever put off, and branches stay in stage 0, so
// nothing runs that the original would not have run. The knobs say what is wished for; the wishes
// are cut down to what the branches allow, and then raised until every dependence holds.
#include "rewrite/schedule.h"

#include <algorithm>
#include <numeric>

namespace gcnweave {
namespace {

/// Lowers `latest` until no node is later than what depends on it.
void limitBySuccessors(const Graph &graph, std::vector<int> &latest) {
  for (bool changed = true; changed;) {
    changed = false;
    for (int node = graph.size() - 1; node >= 0; --node)
      for (int id : graph.nodes[node].out)
        if (const Edge &edge = graph.edges[id]; latest[edge.to] + edge.distance < latest[node]) {
          latest[node] = latest[edge.to] + edge.distance;
          changed = true;
        }
  }
}

void settle(const Graph &graph, const std::vector<int> &latest, Schedule &schedule) {
  for (int node = 0; node < graph.size(); ++node)
    schedule.stage[node] = std::min(schedule.stage[node], latest[node]);
  for (bool changed = true; changed;) {
    changed = false;
    for (const Edge &edge : graph.edges)
      if (int laps = schedule.laps(edge); laps < 0) {
        schedule.stage[edge.to] -= laps;
        changed = true;
      }
  }
  std::ranges::sort(schedule.order, {},
                    [&](int node) { return node - schedule.stage[node] * graph.size(); });
}

} // namespace

Schedule assignStages(const Graph &graph, const Knobs &knobs) {
  int size = graph.size();
  Schedule schedule{std::vector<int>(size), std::vector<int>(size)};
  std::iota(schedule.order.begin(), schedule.order.end(), 0);
  std::vector<int> latest(size), afterLoads(size);
  for (int node = 0; node < size; ++node) {
    latest[node] = graph.nodes[node].isBranch ? 0 : LastStage;
    afterLoads[node] = graph.nodes[node].fetches ? 0 : 1;
  }
  limitBySuccessors(graph, latest);
  limitBySuccessors(graph, afterLoads);
  for (int node = 0; node < size; ++node)
    schedule.stage[node] = std::max(node * 100 >= knobs.cutPercent * size ? 1 : 0,
                                    knobs.loadsAhead * afterLoads[node]);
  settle(graph, latest, schedule);

  auto unitOf = [&](int node) { return graph.nodes[node].cost.unit; };
  bool hasMfmas = std::ranges::count(schedule.order, Unit::Matrix, unitOf) > 0;
  std::vector<int> arithmetic;
  std::ranges::copy_if(schedule.order, std::back_inserter(arithmetic), [&](int node) {
    return hasMfmas ? unitOf(node) == Unit::Matrix
                    : unitOf(node) == Unit::Valu && afterLoads[node] > 0;
  });
  for (int node : std::span(arithmetic).last((arithmetic.size() * knobs.lagPercent + 99) / 100))
    ++schedule.stage[node];
  settle(graph, latest, schedule);
  return schedule;
}

} // namespace gcnweave
