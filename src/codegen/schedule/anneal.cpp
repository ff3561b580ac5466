// Simulated annealing on the steady state, seen as an endless queue of nodes. A window slides along
// it. A move takes a node to another place in the window, with all that has to go along, and is
// judged by timing the window alone. What the window issues too late for the nodes behind it counts
// against it, and so do the registers that it needs. A node that passes the back edge changes
// stage. A window cannot see all that a move does, so each lap is timed whole, and the best is
// kept.
#include "codegen/schedule/anneal.h"

#include "codegen/schedule/live_count.h"
#include "support/timed_phase.h"

#include <bit>
#include <random>

namespace gcnweave {
namespace {

/// In nodes. Each doubling of a window is half as likely.
constexpr int ShortestWindow = 24, MostDoublings = 3;
/// The nodes behind a window that are timed with it, and those by which it slides.
constexpr int Margin = 16, Stride = 12;
constexpr int MovesPerWindow = 14;
/// Most nodes are VALU work, and most that gain by moving are not.
constexpr int DrawsForOtherThanValu = 4;

/// A move's costs. That of a late access is less, since the wait for it may yet move.
constexpr int CostOfACycle = 16, CostOfALateCycle = 12;
/// Of one register too many, during one node.
constexpr int CostOfExcess = 16;
/// Within this many registers of the limit, a node costs the square of its depth, over the divisor.
constexpr int CrowdedRegisters = 32, CrowdingDivisor = 512;
/// The mean loss that a move may bring at the start. It falls to 0.
constexpr int FirstTemperature = 16;
/// A lap that needs a register too many counts as longer by one part in this many.
constexpr int PartsPerExcess = 200;
/// The allocator cannot do without this part of the reserve, and a schedule that it cannot place is
/// worth nothing. So each register past that counts this many times more.
constexpr int OneEssentialIn = 8, WeightOfEssential = 256;

class Annealer {
public:
  Annealer(const MachineLimits &machine, const LoweredBody &body, const Graph &graph,
           const Annealing &annealing, const Schedule &schedule)
      : graph(graph), size(graph.size()), annealing(annealing),
        timeline(graph, machine.costs, annealing.conditions),
        liveCount(machine, body, graph, annealing.reserve), registers(liveCount.start()),
        nodes(size), random(annealing.seed) {
    for (NodeId id : schedule.order)
      enqueue({id, -schedule.stage[id]});
    advance(size);
  }

  Schedule run() {
    int64_t leastCost = timeLap();
    Schedule best = schedule();
    while (work < annealing.work) {
      int temperature =
          static_cast<int>(FirstTemperature * (annealing.work - work) / annealing.work);
      for (int passed = 0; passed < size; passed += Stride) {
        improveWindow(temperature);
        advance(std::min(Stride, size));
      }
      if (int64_t cost = timeLap(); cost <= leastCost) {
        leastCost = cost;
        best = schedule();
      }
    }
    return best;
  }

private:
  /// A node's next instance.
  struct Pending {
    int place = 0, iteration = 0;
    bool moves = false;
  };
  /// An access in the window, and the cycles from the window's end until it is needed.
  struct Awaited {
    NodeInstance access;
    int slack;
  };

  /// Between two places in the window.
  struct Move {
    int from, to;

    int begin() const { return std::min(from, to); }
    int end() const { return std::max(from, to) + 1; }
    int length() const { return end() - begin(); }
  };
  /// The first nodes of the window, which no further move changes, and the state behind them.
  struct Settled {
    int count = 0;
    Timeline::Clock clock;
    LiveCount::State registers;
  };

  int pick(size_t count) { return static_cast<int>(random() % count); }
  std::span<NodeInstance> next(int count) { return std::span(queue).subspan(front, count); }

  int weighed(int excess) const {
    int dispensable = annealing.reserve - annealing.reserve / OneEssentialIn;
    return std::max(0, excess) + WeightOfEssential * std::max(0, excess - dispensable);
  }

  void enqueue(NodeInstance instance) {
    nodes[instance.node] = {static_cast<int>(queue.size()), instance.iteration};
    queue.push_back(instance);
  }

  /// Runs the first nodes for good, and queues them again. Returns the most registers too many.
  int advance(int count) {
    work += count;
    clock = timeline.run(clock, next(count));
    int excess = 0;
    for (; count > 0; --count) {
      NodeInstance done = queue[front++];
      excess = std::max(excess, liveCount.issue(registers, done.node));
      enqueue({done.node, done.iteration + 1});
    }
    if (front >= size) {
      queue.erase(queue.begin(), queue.begin() + front);
      for (Pending &node : nodes)
        node.place -= front;
      front = 0;
    }
    return excess;
  }

  /// Ends just after the back edge.
  int64_t timeLap() {
    advance(nodes[graph.backEdge()].place - front + 1);
    advance(size);
    int start = clock.now, excess = advance(size);
    period = clock.now - start;
    return period + int64_t{weighed(excess)} * period / PartsPerExcess;
  }

  /// The back edge must be last in the queue.
  Schedule schedule() {
    Schedule result{ByNode<int>(size), {}};
    for (NodeInstance instance : next(size)) {
      result.order.push_back(instance.node);
      result.stage[instance.node] = queue.back().iteration - instance.iteration;
      if (timeline.recordOf({instance.node, instance.iteration - 1}).isSplit)
        result.split.insert(instance.node);
    }
    return result;
  }

  /// The moves go from left to right, so what lies ahead of one is timed and counted only once.
  void improveWindow(int temperature) {
    int length = ShortestWindow << std::min(std::countr_zero(random()), MostDoublings);
    timed = next(std::min(length + Margin, size - 1));
    std::span<NodeInstance> window = timed.first(std::min<size_t>(length, timed.size()));
    if (window.empty())
      return;
    findAwaited();
    settled.count = 0;
    settled.clock = clock;
    settled.registers = registers;
    timeCost = timeCostOf(timed);
    countExcesses(window, excesses);
    findStalls(window);
    std::array<Move, MovesPerWindow> moves;
    std::ranges::generate(moves, [&] { return pickMove(window); });
    std::ranges::stable_sort(moves, {}, &Move::begin);
    for (Move move : moves) {
      settleUpTo(move.begin());
      tryMove(move, temperature * std::countr_zero(random()));
    }
  }

  void settleUpTo(int place) {
    std::span<const NodeInstance> passed = timed.first(place).subspan(settled.count);
    settled.count = place;
    settled.clock = timeline.run(settled.clock, passed);
    for (NodeInstance instance : passed)
      liveCount.issue(settled.registers, instance.node);
  }

  void tryMove(Move move, int allowedLoss) {
    trial.assign(timed.begin() + move.begin(), timed.end());
    std::span<NodeInstance> moved = std::span(trial).first(move.length());
    if (!makeMove(move, moved))
      return;
    // Behind the nodes that it changes, the same registers are live.
    std::span<int> changed = std::span(excesses).subspan(move.begin(), move.length());
    int allowed = timeCost + registerCostOf(changed) + allowedLoss;
    int trialTimeCost = timeCostOf(trial);
    if (trialTimeCost > allowed)
      return;
    countExcesses(moved, trialExcesses);
    if (trialTimeCost + registerCostOf(trialExcesses) > allowed)
      return;
    timeCost = trialTimeCost;
    std::ranges::copy(trialExcesses, changed.begin());
    std::ranges::copy(moved, timed.begin() + move.begin());
    for (int i = move.begin(); i < move.end(); ++i)
      nodes[timed[i].node].place = front + i;
  }

  /// The last lap says when the nodes behind the window will be reached.
  void findAwaited() {
    int end = front + static_cast<int>(timed.size());
    auto lastReached = [&](NodeId id) {
      return timeline.recordOf({id, nodes[id].iteration - 1}).reached;
    };
    awaited.clear();
    for (NodeInstance access : timed) {
      if (graph.nodes[access.node].latency == 0)
        continue;
      int needed = INT32_MAX;
      for (EdgeId out : graph.nodes[access.node].out) {
        const Edge &edge = graph.edges[out];
        int laps = access.iteration + edge.distance - nodes[edge.to].iteration;
        if (edge.awaits && (laps > 0 || nodes[edge.to].place >= end))
          needed = std::min(needed, lastReached(edge.to) + laps * period);
      }
      if (needed != INT32_MAX)
        awaited.push_back({access, std::max(0, needed - lastReached(queue[end].node))});
    }
  }

  void findStalls(std::span<const NodeInstance> window) {
    stalls.clear();
    for (int i = 0; i < std::ssize(window); ++i)
      if (const Timeline::Record &record = timeline.recordOf(window[i]);
          record.started > record.reached)
        stalls.push_back(i);
  }

  /// Of the timed nodes, if those behind the settled ones take this order.
  int timeCostOf(std::span<const NodeInstance> rest) {
    work += std::ssize(timed);
    int end = timeline.run(settled.clock, rest).now, late = 0;
    for (const auto &[access, slack] : awaited)
      late = std::max(late, timeline.recordOf(access).done - slack - end);
    return (end - clock.now) * CostOfACycle + late * CostOfALateCycle;
  }

  /// The registers too many after each of these nodes, which follow the settled ones.
  void countExcesses(std::span<const NodeInstance> order, std::vector<int> &counts) {
    trialRegisters = settled.registers;
    counts.resize(order.size());
    for (size_t i = 0; i < order.size(); ++i)
      counts[i] = liveCount.issue(trialRegisters, order[i].node);
  }

  int registerCostOf(std::span<const int> counts) const {
    int crowding = 0, excess = 0;
    for (int over : counts) {
      int depth = std::max(0, over + CrowdedRegisters);
      crowding += depth * depth;
      excess += weighed(over);
    }
    return crowding / CrowdingDivisor + excess * CostOfExcess;
  }

  /// Half of the moves start or end at a stall.
  Move pickMove(std::span<const NodeInstance> window) {
    int from = pick(window.size()), to = pick(window.size());
    auto isValu = [&](int at) { return graph.nodes[window[at].node].cost.unit == Unit::Valu; };
    for (int draws = 1; draws < DrawsForOtherThanValu && isValu(from); ++draws)
      from = pick(window.size());
    if (!stalls.empty() && pick(2) == 0)
      (pick(3) == 0 ? from : to) = stalls[pick(stalls.size())];
    return {from, to};
  }

  /// Marks the node, and all up to the place `bound` that it cannot pass. Returns how many.
  int markMoving(NodeId first, int bound) {
    bool later = bound > nodes[first].place;
    moving = {first};
    nodes[first].moves = true;
    for (size_t i = 0; i < moving.size(); ++i)
      for (EdgeId id : later ? graph.nodes[moving[i]].out : graph.nodes[moving[i]].in) {
        const Edge &edge = graph.edges[id];
        NodeId other = later ? edge.to : edge.from;
        bool isInTheWay = later ? nodes[other].place <= bound : nodes[other].place >= bound;
        if (isInTheWay && nodes[edge.to].iteration - nodes[edge.from].iteration == edge.distance &&
            !std::exchange(nodes[other].moves, true))
          moving.push_back(other);
      }
    return static_cast<int>(moving.size());
  }

  bool stagesAreAllowed(std::span<const NodeInstance> order) const {
    int trip = nodes[graph.backEdge()].iteration;
    for (auto [node, iteration] : order) {
      int stage = trip - iteration;
      if (stage < 0 || stage > (graph.nodes[node].isBranch ? 0 : annealing.lastStage))
        return false;
      trip += node == graph.backEdge() ? 1 : 0;
    }
    return true;
  }

  /// Gives `moved` the new order of the nodes that it spans. Returns false if that is not to be
  /// tried.
  bool makeMove(Move move, std::span<NodeInstance> moved) {
    int count = markMoving(timed[move.from].node, front + move.to);
    int placeOfMoving = move.to > move.from ? move.length() - count : 0;
    int placeOfOthers = move.to > move.from ? 0 : count;
    for (NodeInstance instance : timed.subspan(move.begin(), move.length()))
      moved[std::exchange(nodes[instance.node].moves, false) ? placeOfMoving++ : placeOfOthers++] =
          instance;
    int backEdge = nodes[graph.backEdge()].place - front;
    return count < move.length() &&
           (backEdge < move.begin() || backEdge >= move.end() || stagesAreAllowed(moved));
  }

  const Graph &graph;
  int size;
  const Annealing &annealing;
  Timeline timeline;
  LiveCount liveCount;
  /// Both at the front of the queue.
  Timeline::Clock clock;
  LiveCount::State registers;
  /// From `front` on, it holds each node once.
  std::vector<NodeInstance> queue;
  int front = 0;
  ByNode<Pending> nodes;
  /// The cycles of the last lap.
  int period = 0;
  int64_t work = 0;
  std::minstd_rand random;

  // Of the current window.
  /// It, and its margin.
  std::span<NodeInstance> timed;
  Settled settled;
  int timeCost = 0;
  std::vector<Awaited> awaited;
  std::vector<int> stalls, excesses, trialExcesses;
  std::vector<NodeInstance> trial;
  LiveCount::State trialRegisters;
  std::vector<NodeId> moving;
};

} // namespace

void anneal(const MachineLimits &machine, const LoweredBody &body, const Graph &graph,
            const Annealing &annealing, Schedule &schedule) {
  TimedPhase phase("annealing");
  schedule = Annealer(machine, body, graph, annealing, schedule).run();
}

} // namespace gcnweave
