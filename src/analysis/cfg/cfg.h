// The control-flow graph of a function, and forward dataflow over it.
#pragma once

#include "analysis/cfg/dominators.h"
#include "ir/instruction.h"

#include <optional>
#include <set>

namespace gcnweave {

/// Instructions [begin, end).
struct Block {
  int begin = 0;
  int end = 0;
  std::vector<int> successors;
  /// Only those that can be reached.
  std::vector<int> predecessors;
};

struct Cfg {
  explicit Cfg(std::span<const Instruction> code);

  /// An empty block after the last instruction, reached by code that runs off its end.
  int outside() const { return static_cast<int>(blocks.size()) - 1; }

  Digraph graph() const;
  /// Whether a path leads from the entry to the instruction.
  bool reaches(int index) const { return rank[blockOf[index]] >= 0; }
  /// The instructions that can run next. One past the last stands for the code that follows.
  std::vector<int> successorsOf(int index) const;

  int bytesOf(int block) const {
    const Instruction &last = code[blocks[block].end - 1];
    return last.address + last.desc->size() - code[blocks[block].begin].address;
  }

  std::span<const Instruction> code;
  std::vector<Block> blocks;
  std::vector<int> blockOf;
  /// The reachable blocks in reverse post-order.
  std::vector<int> order;
  /// Each block's place in `order`, or -1.
  std::vector<int> rank;
};

/// The state at the start of each block; empty where it cannot be reached.
template <class State> using BlockStates = std::vector<std::optional<State>>;

/// `step(state, index)` applies one instruction. `State::join` returns whether it changed.
template <class State, class Step>
BlockStates<State> solveForward(const Cfg &cfg, State entry, Step step) {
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
