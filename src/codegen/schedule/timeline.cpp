#include "codegen/schedule/timeline.h"

namespace gcnweave {

Timeline::Timeline(const Graph &graph, const Costs &costs, Conditions conditions)
    : waves(conditions.waves), records(graph.size()) {
  constexpr int SimdsPerLdsQueue = 2;
  queueLength[Lgkmcnt] = std::max(1, costs.ldsQueue / SimdsPerLdsQueue / waves);
  queueLength[Vmcnt] = std::max(1, costs.memoryQueue / SimdsPerCu / waves);
  // The `waits` pass counts from an access's issue.
  settledAfter[Lgkmcnt] = std::max(0, conditions.settledCycles - costs.ldsLatency);
  settledAfter[Vmcnt] = conditions.settledCycles + costs.busyLatency;
  for (const Node &node : graph.nodes) {
    auto addSources = [&](auto matters) {
      for (EdgeId in : node.in)
        if (const Edge &edge = graph.edges[in]; matters(edge))
          sources.push_back({edge.from, edge.distance, edge.waitStates,
                             graph.nodes[edge.from].cost.unit == Unit::Memory ? Vmcnt : Lgkmcnt});
      return static_cast<int>(sources.size());
    };
    Timing timing{.firstAwaited = static_cast<int>(sources.size()), .cost = node.cost};
    timing.firstHazard = addSources([](const Edge &edge) { return edge.awaits; });
    timing.endOfSources = addSources([](const Edge &edge) { return edge.waitStates > 0; });
    timing.waitStates = node.waitStates;
    int percent = node.cost.unit == Unit::Lds ? conditions.ldsLatencyPercent
                                              : conditions.memoryLatencyPercent;
    // The latency includes one pass over the data.
    timing.latency = node.latency * percent / 100 - node.cost.conflictFree;
    timing.isPlainValu = node.cost.unit == Unit::Valu && !node.cost.needsIdleMatrix;
    timing.isBarrier = node.isBarrier;
    timing.maySplit = node.maySplit;
    timing.cost.valu = node.cost.valu * waves * conditions.valuPercent / 100;
    timings.add(timing);
  }
}

inline void Timeline::wait(Clock &clock, const Timing &timing, int iteration) {
  int needed = 0;
  for (int i = timing.firstAwaited; i < timing.firstHazard; ++i) {
    const Source &source = sources[i];
    int done = recordOf({source.node, iteration - source.distance}).done;
    needed = std::max(needed, done > clock.covered[source.counter] ? done : 0);
    clock.covered[source.counter] = std::max(clock.covered[source.counter], done);
  }
  if (needed == 0)
    return;
  for (Counter counter : AllCounters)
    clock.covered[counter] = std::max(clock.covered[counter], clock.now - settledAfter[counter]);
  clock.now = std::max(clock.now, needed) + IssueCycles;
  ++clock.slot;
}

inline void Timeline::pad(Clock &clock, const Timing &timing, int iteration) {
  int missing = 0;
  for (int i = timing.firstHazard; i < timing.endOfSources; ++i) {
    const Source &source = sources[i];
    int safeAt = recordOf({source.node, iteration - source.distance}).slot + source.waitStates;
    missing = std::max(missing, safeAt - clock.slot);
  }
  clock.now += missing * IssueCycles;
  clock.slot += missing;
}

inline void Timeline::usePipe(Clock &clock, const Timing &timing, Record &record) const {
  const Cost &cost = timing.cost;
  Counter counter = cost.unit == Unit::Lds ? Lgkmcnt : Vmcnt;
  int sharers = waves * SimdsPerCu, busy = cost.busy * sharers;
  int &pipeFree = clock.pipeFree[counter];
  // The accesses in the queue are taken to be like this one.
  clock.now = std::max(clock.now, pipeFree - (queueLength[counter] - 1) * busy);
  int served = std::max(clock.now, pipeFree);
  int passed = pipeFree = served + busy;
  if (counter == Vmcnt) {
    clock.fabricFree = std::max(served, clock.fabricFree) + cost.transfer * sharers;
    passed = std::max(passed, clock.fabricFree);
  }
  record.done = clock.lastDone[counter] =
      std::max(clock.lastDone[counter], passed + timing.latency);
}

inline void Timeline::issueFirstHalfIfSooner(Clock &clock, const Cost &cost, Record &record) {
  int secondHalf = std::max(clock.now, clock.valuFree) + cost.valu;
  record.isSplit = secondHalf < std::max(clock.matrixFree, clock.delays.heldUntil(cost));
  if (!record.isSplit)
    return;
  clock.now = secondHalf;
  ++clock.slot;
}

inline void Timeline::useUnit(Clock &clock, const Timing &timing, Record &record) const {
  const Cost &cost = timing.cost;
  if (timing.maySplit)
    issueFirstHalfIfSooner(clock, cost, record);
  if (record.isSplit)
    return;
  auto holdUntil = [&](int time) { clock.now = std::max(clock.now, time); };
  if (cost.valu > 0)
    holdUntil(clock.valuFree);
  if (cost.unit == Unit::Matrix || cost.needsIdleMatrix)
    holdUntil(clock.matrixFree);
  holdUntil(clock.delays.heldUntil(cost));
  if (timing.isBarrier)
    holdUntil(clock.lastMfmaStart);
  record.done = clock.now + timing.latency;
  if (cost.unit == Unit::Matrix) {
    clock.matrixFree = clock.now + cost.busy * waves;
    clock.lastMfmaStart = clock.matrixFree - cost.busy;
  } else if (cost.unit == Unit::Lds || cost.unit == Unit::Memory) {
    usePipe(clock, timing, record);
  }
}

Timeline::Clock Timeline::run(Clock start, std::span<const NodeInstance> order) {
  // A copy of its own can stay in registers.
  Clock clock = start;
  for (NodeInstance instance : order) {
    const Timing &timing = timings[instance.node];
    const Cost &cost = timing.cost;
    Record &record = recordOf(instance);
    int reached = std::max(clock.now, clock.valuFree);
    if (timing.firstAwaited != timing.endOfSources) {
      wait(clock, timing, instance.iteration);
      pad(clock, timing, instance.iteration);
    }
    if (timing.isPlainValu)
      clock.now = std::max(clock.now, clock.valuFree);
    else
      useUnit(clock, timing, record);
    record.reached = reached;
    record.started = clock.now;
    record.slot = clock.slot += timing.waitStates;
    clock.valuFree = std::max(clock.valuFree, clock.now + cost.valu);
    clock.delays.issue(cost, clock.now);
    clock.now += cost.issue;
  }
  return {clock};
}

} // namespace gcnweave
