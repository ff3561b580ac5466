// Of the instructions that could issue now, the one with the longest way to the stretch's end goes
// first. So loads, and the work on their addresses, go ahead, and what needs them falls behind. The
// way also counts the later work of the instruction's own unit. So where stores take longest, all
// that the first one needs goes first, and it leaves while the others' MFMAs still run.
#include "codegen/schedule/graph.h"
#include "codegen/straight/stretch.h"
#include "model/issue_delays.h"

#include <queue>

namespace gcnweave {
namespace {

/// In nodes: all side exits together may put off this many, or else half of the stretch.
constexpr int ShortCompensation = 64;

class StretchScheduler {
public:
  StretchScheduler(const Stretch &stretch, const LoweredBody &body, int waves)
      : stretch(stretch), costs(stretch.function.costs), waves(waves),
        wavesPerSimd((waves + SimdsPerCu - 1) / SimdsPerCu),
        graph({stretch.target(), costs, stretch.function.memory}, body), height(graph.size()),
        earliest(graph.size()), blockers(graph.size()), isForSideExit(graph.size()),
        compensationLeft(std::max(ShortCompensation, graph.size() / 2)) {
    findHeights();
    findWorkOfSideExits(body);
    int ahead = 0;
    for (NodeId id : graph.nodes.ids()) {
      const Node &node = graph.nodes[id];
      earliest[id] = waitForInherited(body.ops[node.begin]);
      blockers[id] = static_cast<int>(node.in.size()) + (isForSideExit[id] ? 1 : 0);
      if (blockers[id] == 0)
        waiting.emplace(-earliest[id], indexOf(id));
      if (node.isBranch)
        unissuedAhead[id] = ahead;
      ahead += isForSideExit[id] ? 0 : 1;
    }
  }

  std::vector<int> run() {
    std::vector<int> order;
    while (!ready.empty() || !waiting.empty()) {
      if (ready.empty())
        now = std::max(now, -waiting.top().first);
      for (; !waiting.empty() && -waiting.top().first <= now; waiting.pop())
        ready.emplace(height[NodeId{waiting.top().second}], -waiting.top().second);
      NodeId id{-ready.top().second};
      ready.pop();
      const Node &node = graph.nodes[id];
      if (int start = unitIsFreeAt(node.cost); start > now) {
        waiting.emplace(-start, indexOf(id));
      } else if (node.isBranch && !mayLeave(id)) {
        heldExit = id;
      } else {
        for (int op = node.begin; op < node.end && id != graph.nodes.last(); ++op)
          order.push_back(op);
        issue(id);
      }
    }
    return order;
  }

private:
  /// For all the workgroup's waves together.
  int timeOnUnit(const Cost &cost) const {
    return cost.unit == Unit::Matrix ? cost.busy * wavesPerSimd
                                     : std::max(cost.busy, cost.transfer) * waves;
  }

  static bool hasQueue(Unit unit) {
    return unit == Unit::Matrix || unit == Unit::Lds || unit == Unit::Memory;
  }

  int slotOf(const Cost &cost) const { return std::max(cost.issue, cost.valu * wavesPerSimd); }

  int delayOf(const Edge &edge) const {
    const Node &from = graph.nodes[edge.from];
    return edge.awaits ? from.latency
                       : slotOf(from.cost) + edge.waitStates * IssueCycles * wavesPerSimd;
  }

  void findHeights() {
    // By unit, and apart for stores, which a later load may as well go ahead of.
    std::map<std::pair<Unit, bool>, int> behind;
    for (NodeId id : std::views::reverse(graph.nodes.ids())) {
      const Node &node = graph.nodes[id];
      // Nothing waits for a store.
      bool isStore = node.cost.unit == Unit::Memory && !node.fetches;
      height[id] = std::max(isStore ? 0 : node.latency, node.cost.issue);
      for (EdgeId out : node.out)
        height[id] = std::max(height[id], delayOf(graph.edges[out]) + height[graph.edges[out].to]);
      if (hasQueue(node.cost.unit)) {
        int &later = behind[{node.cost.unit, isStore}];
        later = height[id] = std::max(height[id], later + timeOnUnit(node.cost));
      }
    }
  }

  /// Work that only the next side exit needs is put behind it, and so ends up in its compensation.
  void findWorkOfSideExits(const LoweredBody &body) {
    RegSet live, liveOnTrace;
    NodeId exit = graph.nodes.last();
    for (NodeId id : std::views::reverse(graph.nodes.ids())) {
      const Node &node = graph.nodes[id];
      bool isWanted = false;
      for (int at = node.end; at-- > node.begin;) {
        const Op &op = body.ops[at];
        if (op.exit) {
          exit = id;
          liveOnTrace = live;
          live.merge(body.exits[*op.exit].needed);
        }
        isNeeded(op, live);
        isWanted = isNeeded(op, liveOnTrace) || isWanted;
      }
      isForSideExit[id] =
          !isWanted && exit != graph.nodes.last() && std::ranges::all_of(node.out, [&](EdgeId out) {
            return graph.edges[out].to > exit || isForSideExit[graph.edges[out].to];
          });
      if (isForSideExit[id])
        putBehind[exit].push_back(id);
    }
  }

  /// Nothing says how long ago those were issued, so it is taken to be just now.
  int waitForInherited(const Op &op) const {
    int until = 0;
    for (const auto &[instruction, access, completed] : stretch.inherited)
      if (InFlight{instruction}.blocks(op.instruction) ||
          stretch.isOwed(access, completed, op, std::nullopt))
        until = std::max(until, access->kind == Kind::VectorMemory ? costs.busyLatency
                                : access->kind == Kind::Lds        ? costs.ldsLatency
                                                                   : costs.scalarLatency);
    return until;
  }

  /// A wave that issues into a full queue stands still, though it may have other work.
  int unitIsFreeAt(const Cost &cost) {
    if (cost.unit == Unit::Matrix || cost.needsIdleMatrix)
      return freeAt[Unit::Matrix];
    if (!hasQueue(cost.unit))
      return 0;
    int length = cost.unit == Unit::Lds ? 2 * costs.ldsQueue : costs.memoryQueue;
    return freeAt[cost.unit] - std::max(length, waves) * cost.busy;
  }

  bool mayLeave(NodeId exit) const {
    return unissuedAhead.at(exit) <= (exit == graph.nodes.last() ? 0 : compensationLeft);
  }

  void unblock(NodeId id) {
    if (--blockers[id] == 0)
      waiting.emplace(isForSideExit[id] ? 0 : -earliest[id], indexOf(id));
  }

  void issue(NodeId id) {
    const Node &node = graph.nodes[id];
    if (isForSideExit[id]) {
      for (EdgeId out : node.out)
        unblock(graph.edges[out].to);
      return;
    }
    const Cost &cost = node.cost;
    now = std::max(now, delays.heldUntil(cost));
    delays.issue(cost, now);
    int served = now;
    if (hasQueue(cost.unit)) {
      int &unit = freeAt[cost.unit];
      served = unit =
          std::max(unit, now) + cost.busy * (cost.unit == Unit::Matrix ? wavesPerSimd : waves);
    }
    if (cost.transfer > 0)
      served = fabricFree = std::max(fabricFree, now) + timeOnUnit(cost);
    for (EdgeId out : node.out) {
      const Edge &edge = graph.edges[out];
      earliest[edge.to] = std::max(earliest[edge.to], (edge.awaits ? served : now) + delayOf(edge));
      unblock(edge.to);
    }
    now += slotOf(cost);
    noteForExits(id);
  }

  void noteForExits(NodeId issued) {
    if (auto exit = unissuedAhead.extract(issued)) {
      compensationLeft -= exit.mapped();
      for (NodeId id : putBehind[issued]) {
        height[id] = INT_MAX;
        unblock(id);
      }
    }
    for (auto &[exit, count] : unissuedAhead)
      count -= issued < exit ? 1 : 0;
    if (heldExit && mayLeave(*heldExit))
      waiting.emplace(-now, indexOf(*std::exchange(heldExit, std::nullopt)));
  }

  const Stretch &stretch;
  const Costs &costs;
  int waves, wavesPerSimd;
  Graph graph;
  ByNode<int> height, earliest, blockers;
  ByNode<bool> isForSideExit;
  /// Those nodes, by their exit.
  std::map<NodeId, std::vector<NodeId>> putBehind;
  /// The first is by height and then by the original's order, and the second by time.
  std::priority_queue<std::pair<int, int>> ready, waiting;
  /// For each exit that is yet to issue: how many of the nodes ahead of it are too.
  std::map<NodeId, int> unissuedAhead;
  int compensationLeft;
  /// It is ready, but would put off too much.
  std::optional<NodeId> heldExit;
  int now = 0, fabricFree = 0;
  std::map<Unit, int> freeAt;
  IssueDelays<int> delays;
};

} // namespace

std::vector<int> scheduleStretch(const Stretch &stretch, const LoweredBody &body, int waves) {
  return StretchScheduler(stretch, body, waves).run();
}

} // namespace gcnweave
