// Counts the vector registers that are live while a loop's nodes run, in any order that their
// dependences allow. A value dies when all its readers have run.
#pragma once

#include "rewrite/schedule/graph.h"

namespace gcnweave {

struct RegisterLoad {
  /// Those that must be VGPRs, and all.
  int vgprs = 0, all = 0;

  void add(RegisterLoad other, int times) {
    vgprs += other.vgprs * times;
    all += other.all * times;
  }
};

class LiveCount {
public:
  struct State {
    RegisterLoad live;
    /// By value.
    std::vector<int16_t> readersLeft;
  };

  /// `reserve` registers are kept back.
  LiveCount(const LoopContext &context, const LoweredBody &body, const Graph &graph, int reserve);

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
    return std::max(state.live.vgprs - limit.vgprs, state.live.all - limit.all);
  }

private:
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
