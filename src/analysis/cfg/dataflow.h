// Forward dataflow over a control-flow graph.
#pragma once

#include "ir/cfg.h"

#include <set>

namespace gcnweave {

/// The state at the start of each block; empty where it cannot be reached.
template <class State> using BlockStates = std::vector<std::optional<State>>;

/// `step(state, index)` applies one instruction. `State::join` returns whether it changed.
/// Of a `Cfg`, it needs only `blocks`, `order` and `rank`.
template <class Graph, class State, class Step>
BlockStates<State> solveForward(const Graph &cfg, State entry, Step step) {
  BlockStates<State> states(cfg.blocks.size());
  states[0] = std::move(entry);
  for (std::set<int> ranks{0}; !ranks.empty();) {
    int id = cfg.order[ranks.extract(ranks.begin()).value()];
    State state = *states[id];
    for (int i = cfg.blocks[id].begin; i < cfg.blocks[id].end; ++i)
      step(state, i);
    for (int next : cfg.blocks[id].successors) {
      bool first = !states[next];
      if (first)
        states[next] = state;
      if (first || states[next]->join(state))
        ranks.insert(cfg.rank[next]);
    }
  }
  return states;
}

/// Calls `visit(state, index)` with the state before each reachable instruction, in text order.
template <class State, class Step, class Visit>
void visitForward(const Cfg &cfg, const BlockStates<State> &states, Step step, Visit visit) {
  for (size_t id = 0; id < cfg.blocks.size(); ++id) {
    if (!states[id])
      continue;
    State state = *states[id];
    for (int i = cfg.blocks[id].begin; i < cfg.blocks[id].end; ++i) {
      visit(state, i);
      step(state, i);
    }
  }
}

/// The state in which `header` is entered, leaving out the edges from the blocks that `skips`.
template <class State, class Step, class Skips>
State stateOnEntry(const Cfg &cfg, const BlockStates<State> &states, Step step, State atStart,
                   int header, Skips skips) {
  std::optional<State> joined;
  if (header == 0)
    joined = std::move(atStart);
  for (int from : cfg.blocks[header].predecessors) {
    if (skips(from))
      continue;
    State state = *states[from];
    for (int i = cfg.blocks[from].begin; i < cfg.blocks[from].end; ++i)
      step(state, i);
    if (joined)
      joined->join(state);
    else
      joined = std::move(state);
  }
  return *joined;
}

} // namespace gcnweave
