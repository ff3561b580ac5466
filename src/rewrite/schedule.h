// A schedule gives each node a stage and a place in the kernel. In each lap of the kernel, a node
// of stage s works for the iteration that began s laps earlier.
#pragma once

#include "rewrite/graph.h"

namespace gcnweave {

struct Schedule {
  std::vector<int> stage;
  std::vector<int> order;

  /// Laps between the two ends of an edge. At 0 it constrains the order.
  int laps(const Edge &edge) const { return edge.distance + stage[edge.to] - stage[edge.from]; }
  bool operator==(const Schedule &) const = default;
};

/// What the search varies. Percentages are of the loop's nodes or of the modelled figure.
struct Knobs {
  /// Which version of the body: plain, renamed, coalesced, hoisted.
  int variant = 0;
  /// Nodes from here on move to the next lap.
  int cutPercent = 100;
  /// All but the global loads move to the next lap.
  int loadsAhead = 0;
  /// The last part of the arithmetic moves one lap further.
  int lagPercent = 0;
  /// Spaces the MFMAs, as if other waves took turns with this one.
  int pacePercent = 100;
  int ldsLatencyPercent = 150;
  int memoryLatencyPercent = 100;
  int ldsSpreadPercent = 100;
  int memorySpreadPercent = 100;
  /// Cycles by which a node may run before it is needed.
  int window = 100'000;
  /// Nodes that ALU work may pass, unless it makes an address. Few leave the registers to loads.
  int aluLookahead = 100'000;
  /// Registers that the scheduler leaves for the allocator's sake.
  int reserve = 0;
  /// An MFMA that can start goes before more urgent work.
  int mfmaFirst = 1;
  /// A wait also covers the LDS accesses that are this many cycles old.
  int settledCycles = 100'000;

  auto operator<=>(const Knobs &) const = default;
};

/// The `pipeline` pass. The order is the original one, rotated.
Schedule assignStages(const Graph &graph, const Knobs &knobs);

/// The `interleave` pass. Returns false if the stages need more registers than there are.
bool interleave(const Site &site, const Body &body, const Graph &graph, const Knobs &knobs,
                Schedule &schedule);

} // namespace gcnweave
