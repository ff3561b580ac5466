// A schedule gives each node a stage and a place in the kernel. In each trip of the steady state, a
// node of stage s works for the iteration that began s trips earlier.
#pragma once

#include "codegen/schedule/graph.h"

namespace gcnweave {

struct Schedule {
  ByNode<int> stage;
  std::vector<NodeId> order;
  /// The packed instructions that run as two halves, as they stand in an MFMA's shadow.
  std::set<NodeId> split = {};

  /// Trips between the two ends of an edge. At 0 it constrains the order.
  int trips(const Edge &edge) const { return edge.distance + stage[edge.to] - stage[edge.from]; }
  bool operator==(const Schedule &) const = default;
};

/// For a knob that is a limit.
constexpr int Unlimited = 100'000;

/// Which nodes start out just ahead of their first use, and not where the original has them.
enum class OnDemand : uint8_t {
  Nothing,
  Alu,
  AluAndReads,
  /// The same, and all that uses an MFMA's result follows before the next one.
  Tiles
};

/// What the search varies. Percentages are of the loop's nodes.
struct Knobs {
  /// Those that the body goes through.
  PassSet transforms;
  /// Nodes from here on move to the next trip.
  int cutPercent = 100;
  /// All but the global loads move to the next trip.
  int loadsAhead = 0;
  /// All but the loads of other loads' addresses move one trip further.
  int indicesAhead = 0;
  /// The last part of the arithmetic moves one trip further.
  int lagPercent = 0;
  OnDemand onDemand = OnDemand::Nothing;
  /// Registers that the scheduler leaves for the allocator's sake.
  int reserve = 0;
  /// A wait also covers the LDS accesses that are this many cycles old, and loads that are older by
  /// twice their latency.
  int settledCycles = Unlimited;

  /// Those that differ from their defaults, for the log.
  std::string describe() const;
  auto operator<=>(const Knobs &) const = default;
};

/// The `pipeline` pass. The order is the original one, rotated.
Schedule assignStages(const Graph &graph, const Knobs &knobs);

/// The same for stages that are given, each of which becomes the nearest that is allowed.
Schedule assignStages(const Graph &graph, ByNode<int> wishes);

/// Orders the nodes as the original runs them, so the oldest iteration comes first.
void restoreOriginalOrder(Schedule &schedule);

/// Lowers the number of registers that the order needs, as a rule.
void orderOnDemand(const LoweredBody &body, const Graph &graph, OnDemand which, Schedule &schedule);

/// The `interleave` pass. Returns false if the stages need more registers than there are.
bool interleave(const MachineLimits &machine, const LoweredBody &body, const Graph &graph,
                const Knobs &knobs, Schedule &schedule);

} // namespace gcnweave
