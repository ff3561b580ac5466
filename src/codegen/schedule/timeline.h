// Times one wave through a loop's nodes, in a small part of the time that the model takes. Waits
// and hazard nops follow from the graph's edges, so no code has to be made. Other waves show only
// in how long each unit stays busy.
#pragma once

#include "codegen/schedule/graph.h"
#include "model/issue_delays.h"

namespace gcnweave {

/// One run of a node.
struct NodeInstance {
  NodeId node;
  int iteration;
};

class Timeline {
public:
  struct Conditions {
    /// How many on each SIMD run in step with this one, itself included.
    int waves = 1;
    /// Of the time for which those keep the VALU busy.
    int valuPercent = 100;
    int ldsLatencyPercent = 100, memoryLatencyPercent = 100;
    /// As in `Knobs`.
    int settledCycles = 0;
  };

  /// To go back and try another order, run that from a copy of this.
  struct Clock {
    int now = 0;
    /// Counts wait states.
    int slot = 0;
    int valuFree = 0, matrixFree = 0, fabricFree = 0;
    IssueDelays<int> delays;
    /// When the last of the waves starts the latest MFMA.
    int lastMfmaStart = 0;
    /// By counter: its pipe is free; its last access is done; waits cover all that was done by
    /// then.
    std::array<int, 2> pipeFree{}, lastDone{}, covered{};
  };

  struct Record {
    /// When the VALU and the wave were free for it, when it started, and when an access was done.
    int reached = 0, started = 0, done = 0;
    /// The wait states up to its end.
    int slot = 0;
    /// As two halves it was done sooner.
    bool isSplit = false;
  };

  Timeline(const Graph &graph, const Costs &costs, Conditions conditions);

  /// Each instance must come after all that it depends on, here or in an earlier call.
  Clock run(Clock clock, std::span<const NodeInstance> order);
  /// Of its latest run.
  Record &recordOf(NodeInstance instance) {
    return records[instance.node][static_cast<unsigned>(instance.iteration) % Remembered];
  }

private:
  /// More iterations than can lie between the two ends of an edge.
  static constexpr unsigned Remembered = 8;

  struct Source {
    NodeId node;
    int distance, waitStates;
    Counter counter;
  };
  struct Timing {
    /// Places in `sources`.
    int firstAwaited, firstHazard, endOfSources;
    int waitStates, latency;
    bool isPlainValu, isBarrier, maySplit;
    Cost cost;
  };

  void wait(Clock &clock, const Timing &timing, int iteration);
  void pad(Clock &clock, const Timing &timing, int iteration);
  [[gnu::always_inline]] inline void useUnit(Clock &clock, const Timing &timing,
                                             Record &record) const;
  static void issueFirstHalfIfSooner(Clock &clock, const Cost &cost, Record &record);
  void usePipe(Clock &clock, const Timing &timing, Record &record) const;

  int waves;
  /// By counter: the accesses that one wave can queue, and how long after its end a wait for
  /// another access covers one.
  std::array<int, 2> queueLength, settledAfter;
  ByNode<Timing> timings;
  std::vector<Source> sources;
  ByNode<std::array<Record, Remembered>> records;
};

} // namespace gcnweave
