// Keeps a list scheduler within its registers. It holds the pressure at each step if the remaining
// nodes ran in their given order, and lets a node jump the queue only if that stays in bounds. So
// the first remaining node can always run.
#pragma once

#include "rewrite/schedule/schedule.h"

namespace gcnweave {

class Pressure {
public:
  /// `reserve` registers are kept back. If it is negative, that many more are counted on.
  Pressure(const LoopContext &context, const LoweredBody &body, const Graph &graph,
           std::span<const NodeId> order, int reserve);

  bool fits() const { return !limited || peak <= available; }
  /// Takes the node at `position` of the order now, unless that needs too many registers.
  bool tryTake(int position);
  /// The first position that is not taken.
  int front() const { return first; }

private:
  struct Value {
    /// Positions, ascending. The number of nodes stands for a use in the next trip.
    std::vector<int> uses;
    int definition = -1;
  };

  std::vector<Value> values;
  /// For each position: the values that it reads, and how many it makes.
  std::vector<std::vector<int>> reads;
  std::vector<int> makes;
  /// Registers in use after each position.
  std::vector<int> live;
  std::vector<bool> taken;
  std::vector<int> change;
  int first = 0, peak = 0, available = 0, limit = 0;
  /// Without renaming every register is where it was, and no order needs more.
  bool limited;
};

} // namespace gcnweave
