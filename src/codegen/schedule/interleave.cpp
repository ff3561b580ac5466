// A list scheduler on the timeline of one wave. The MFMAs, evenly paced, set a deadline for all
// that feeds them, also in the next trip. At each step the node that can start soonest is taken,
// and among those the one whose deadline is nearest. A second run knows when the first one issued
// the loads that the next trip waits for.
#include "codegen/schedule/pressure.h"
#include "model/issue_delays.h"

#include "support/timed_phase.h"
#include <algorithm>
#include <climits>
#include <ranges>

namespace gcnweave {
namespace {

/// No node passes more than this many others, which keeps the time linear in long loops.
constexpr int Lookahead = 400;
/// Other waves are in the LDS's queue too.
constexpr int LdsLatencyPercent = 150;
/// Cycles for which a node waits for a place where it costs nothing, as behind an MFMA.
constexpr int Patience = 32;

class ListScheduler {
public:
  ListScheduler(const Graph &graph, const Schedule &staged)
      : graph(graph), staged(staged), size(graph.size()), position(size), deadline(size),
        issuedAt(size), slotAt(size) {
    for (int i = 0; i < size; ++i)
      position[staged.order[i]] = i;
    findDeadlines();
  }

  std::vector<NodeId> run(Pressure pressure) {
    start();
    std::vector<NodeId> order;
    while (std::ssize(order) < size) {
      auto best = chooseNext(pressure.front());
      NodeId node = *best;
      if (!pressure.tryTake(position[node])) {
        refusedAt[node] = pressure.front();
        continue;
      }
      ready.erase(best);
      issue(node, std::max(startOf(node), heldUntil(node)));
      order.push_back(node);
    }
    tripCycles = clock.now;
    tripSlots = clock.slot;
    return order;
  }

private:
  struct Clock {
    int now = 0, slot = 0, valuFree = 0;
    IssueDelays<int> delays;
    std::array<int, static_cast<size_t>(Unit::None) + 1> unitFree{};
  };

  /// Among nodes that can start together, the least goes first.
  std::tuple<bool, int, int> rankOf(NodeId node) const {
    bool preferred = graph.nodes[node].cost.unit == Unit::Matrix;
    return {!preferred, deadline[node], position[node]};
  }

  void makeReady(NodeId node) {
    auto rank = [&](NodeId other) { return rankOf(other); };
    ready.insert(std::ranges::upper_bound(ready, rankOf(node), {}, rank), node);
  }

  std::vector<NodeId>::iterator chooseNext(int front) {
    auto best = ready.end();
    int soonest = INT_MAX;
    for (auto it = ready.begin(); it != ready.end() && soonest > clock.now; ++it) {
      NodeId node = *it;
      if (position[node] > front + Lookahead || refusedAt[node] == front ||
          (node == graph.backEdge() && ready.size() > 1))
        continue;
      if (int start = rankedStartOf(node); start < soonest) {
        best = it;
        soonest = start;
      }
    }
    return best;
  }

  int latency(const Edge &edge) const {
    const Node &from = graph.nodes[edge.from];
    int percent = from.cost.unit == Unit::Lds ? LdsLatencyPercent : 100;
    return edge.awaits ? from.latency * percent / 100 : 0;
  }

  /// The cycles before the node's unit should take another; shared units serve four SIMDs.
  static int spacing(const Cost &cost) {
    if (cost.unit == Unit::Lds || cost.unit == Unit::Memory)
      return cost.busy * SimdsPerCu;
    return cost.unit == Unit::Matrix ? cost.busy : 0;
  }

  void findDeadlines() {
    int matrix = 0, issue = 0;
    for (const Node &node : graph.nodes) {
      matrix += node.cost.unit == Unit::Matrix ? spacing(node.cost) : 0;
      issue += std::max(node.cost.issue, node.cost.valu);
    }
    int period = std::max(matrix, issue);
    deadline.fill(period);
    for (int round = 0; round < 2; ++round) {
      std::array<int, static_cast<size_t>(Unit::None) + 1> nextOnUnit{};
      nextOnUnit.fill(period);
      for (NodeId id : std::views::reverse(staged.order)) {
        const Node &node = graph.nodes[id];
        int latest = period;
        for (EdgeId out : node.out) {
          const Edge &edge = graph.edges[out];
          int gap = std::max(latency(edge), node.cost.issue + edge.waitStates * IssueCycles);
          latest = std::min(latest, deadline[edge.to] + staged.trips(edge) * period - gap);
        }
        int &next = nextOnUnit[static_cast<size_t>(node.cost.unit)];
        if (node.cost.unit == Unit::Matrix)
          next = latest = std::min(latest, next - spacing(node.cost));
        deadline[id] = latest;
      }
    }
    // The timeline starts when the first MFMA is due, however far the deadlines reach back.
    int origin = 0;
    for (NodeId id : graph.nodes.ids())
      origin = graph.nodes[id].cost.unit == Unit::Matrix ? std::min(origin, deadline[id]) : origin;
    for (int &time : deadline)
      time -= origin;
  }

  void start() {
    clock = {};
    ready.clear();
    unmet = ByNode<int>(size, 0);
    earliest = ByNode<int>(size, 0);
    earliestSlot = ByNode<int>(size, 0);
    refusedAt = ByNode<int>(size, -1);
    for (const Edge &edge : graph.edges) {
      int trips = staged.trips(edge);
      if (trips == 0)
        ++unmet[edge.to];
      else if (tripCycles > 0)
        release(edge, issuedAt[edge.from] - trips * tripCycles,
                slotAt[edge.from] - trips * tripSlots);
    }
    for (NodeId node : graph.nodes.ids())
      if (unmet[node] == 0)
        makeReady(node);
  }

  void release(const Edge &edge, int time, int slot) {
    earliest[edge.to] = std::max(earliest[edge.to], time + latency(edge));
    earliestSlot[edge.to] = std::max(earliestSlot[edge.to], slot + edge.waitStates);
  }

  /// When the node's sources and its unit are ready.
  int readyAt(NodeId node) const {
    const Cost &cost = graph.nodes[node].cost;
    return std::max(earliest[node], clock.unitFree[static_cast<size_t>(cost.unit)]);
  }

  int startOf(NodeId node) const {
    int start = std::max(clock.now + std::max(0, earliestSlot[node] - clock.slot) * IssueCycles,
                         readyAt(node));
    return graph.nodes[node].cost.valu > 0 ? std::max(start, clock.valuFree) : start;
  }

  int heldUntil(NodeId node) const { return clock.delays.heldUntil(graph.nodes[node].cost); }

  /// Each instruction that goes first may hold the node up again, so that counts only for a while.
  int rankedStartOf(NodeId node) const {
    int start = startOf(node);
    return clock.now - readyAt(node) >= Patience ? start : std::max(start, heldUntil(node));
  }

  void issue(NodeId id, int start) {
    const Node &node = graph.nodes[id];
    issuedAt[id] = start;
    clock.now = start + node.cost.issue;
    clock.slot = slotAt[id] = std::max(clock.slot, earliestSlot[id]) + node.waitStates;
    clock.unitFree[static_cast<size_t>(node.cost.unit)] = start + spacing(node.cost);
    clock.delays.issue(node.cost, start);
    if (node.cost.valu > 0)
      clock.valuFree = start + node.cost.valu;
    for (EdgeId out : node.out) {
      const Edge &edge = graph.edges[out];
      if (staged.trips(edge) != 0)
        continue;
      release(edge, start, clock.slot);
      if (--unmet[edge.to] == 0)
        makeReady(edge.to);
    }
  }

  const Graph &graph;
  const Schedule &staged;
  int size;
  ByNode<int> position, deadline, issuedAt, slotAt;
  /// By rank.
  std::vector<NodeId> ready;
  ByNode<int> unmet, earliest, earliestSlot, refusedAt;
  Clock clock;
  int tripCycles = 0, tripSlots = 0;
};

} // namespace

bool interleave(const MachineLimits &machine, const LoweredBody &body, const Graph &graph,
                const Knobs &knobs, Schedule &schedule) {
  TimedPhase phase("interleave");
  orderOnDemand(body, graph, knobs.onDemand, schedule);
  Pressure pressure(machine, body, graph, schedule, knobs.reserve);
  if (!pressure.fits())
    return false;
  ListScheduler scheduler(graph, schedule);
  scheduler.run(pressure);
  schedule.order = scheduler.run(std::move(pressure));
  return true;
}

} // namespace gcnweave
