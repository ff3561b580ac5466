// Keeps a list scheduler within its registers. It holds the pressure at each step if the remaining
// nodes ran in their given order, and lets a node jump the queue only if that stays in bounds. So
// the first remaining node can always run.
#pragma once

#include "codegen/schedule/schedule.h"

namespace gcnweave {

class Pressure {
public:
  /// `reserve` vector registers are kept back. If it is negative, that many more are counted on.
  Pressure(const MachineLimits &machine, const LoweredBody &body, const Graph &graph,
           const Schedule &schedule, int reserve);

  bool fits() const;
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
  /// The values that compete for one set of registers.
  struct Pool {
    /// `counted` is by register.
    Pool(const LoweredBody &body, const Graph &graph, const Schedule &schedule,
         const std::vector<bool> &counted, int available, int reserve);

    std::vector<Value> values;
    /// For each position: the values that it reads, and how many it makes.
    std::vector<std::vector<int>> reads;
    std::vector<int> makes;
    /// Registers in use after each position, and what the last node tried would add to that.
    std::vector<int> live, change;
    /// What a node that jumps the queue must keep to, and what the given order must.
    int limit, hardLimit;
  };

  bool hasRoom(Pool &pool, int position) const;

  /// Without renaming there are none: every register is where it was, and no order needs more.
  std::vector<Pool> pools;
  std::vector<bool> taken;
  int first = 0;
};

} // namespace gcnweave
