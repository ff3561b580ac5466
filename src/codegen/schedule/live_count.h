// Counts the registers that are live while a loop's nodes run, in any order that their
// dependences allow. A value dies when all its readers have run.
#pragma once

#include "codegen/schedule/graph.h"
#include "codegen/schedule/register_load.h"

namespace gcnweave {

class LiveCount {
public:
  struct State {
    RegisterLoad live;
    /// By value.
    std::vector<int16_t> readersLeft;
  };

  /// `reserve` vector registers are kept back.
  LiveCount(const MachineLimits &machine, const LoweredBody &body, const Graph &graph, int reserve);

  /// The count is right once each node has run.
  State start() const { return {invariant, std::vector<int16_t>(values.size())}; }

  /// Returns how many registers too many are live after it. That is negative if some are free.
  int issue(State &state, NodeId node) const {
    const Effect &effect = effects[node];
    for (int i = effect.firstRead; i < effect.endOfReads; ++i)
      state.live.add(values[reads[i]].size, --state.readersLeft[reads[i]] == 0 ? -1 : 0);
    for (int made = effect.firstMade; made < effect.endOfMade; ++made)
      state.readersLeft[made] = values[made].readers;
    state.live.add(effect.makes, 1);
    int vectors = std::max(state.live.vgprs - limit.vgprs, state.live.all - limit.all);
    int scalars = std::max(state.live.singles - limit.singles, state.live.pairs - limit.pairs);
    return scalars > 0 ? std::max(vectors, 0) + scalars * WeightOfScalar : vectors;
  }

private:
  /// No scalars are kept back, so one too many is sure to fail.
  static constexpr int WeightOfScalar = 16;

  /// The words that one node makes and that the same nodes read.
  struct Value {
    RegisterLoad size;
    int16_t readers;
  };
  struct Effect {
    /// Places in `reads`, and in `values`.
    int firstRead = 0, endOfReads = 0, firstMade = 0, endOfMade = 0;
    RegisterLoad makes;
  };

  RegisterLoad limit;
  /// What the loop never writes.
  RegisterLoad invariant;
  std::vector<Value> values;
  std::vector<int> reads;
  ByNode<Effect> effects;
};

} // namespace gcnweave
