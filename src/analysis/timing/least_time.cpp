#include "analysis/timing/least_time.h"

#include <algorithm>
#include <map>

namespace gcnweave {
namespace {

/// One wave, which only its own work on the matrix unit and the VALU holds up.
struct Clock {
  /// Returns when the instruction starts.
  int issue(const Cost &cost) {
    int start = now;
    if (cost.unit == Unit::Matrix || cost.needsIdleMatrix)
      start = std::max(start, matrixFree);
    if (cost.unit == Unit::Valu)
      start = std::max(start, valuFree);
    if (cost.unit == Unit::Matrix)
      matrixFree = start + cost.busy;
    valuFree = std::max(valuFree, start + cost.valu);
    now = start + (cost.unit == Unit::None ? cost.issue : IssueCycles);
    return start;
  }

  /// Keeps the earlier of each time, and returns whether any changed.
  bool join(const Clock &other) {
    bool changed = other.now < now || other.matrixFree < matrixFree || other.valuFree < valuFree;
    *this = {std::min(now, other.now), std::min(matrixFree, other.matrixFree),
             std::min(valuFree, other.valuFree)};
    return changed;
  }

  int now = 0, matrixFree = 0, valuFree = 0;
};

} // namespace

int leastCyclesBetween(const Cfg &cfg, const Costs &costs, int from, int to, int limit) {
  std::map<int, Clock> reached;
  std::set<int> work;
  auto passOn = [&](int index, const Clock &clock) {
    for (int next : cfg.successorsOf(index)) {
      Clock there = clock;
      there.now += next == index + 1 ? 0 : costs.takenBranch - IssueCycles;
      if (there.now >= limit || next == std::ssize(cfg.code))
        continue;
      if (auto [known, added] = reached.try_emplace(next, there);
          added || known->second.join(there))
        work.insert(next);
    }
  };
  Clock first;
  first.issue(costs.of(cfg.code[from]));
  // The hazard rules already allow for how long it blocks the VALU itself.
  first.valuFree = 0;
  passOn(from, first);
  while (!work.empty())
    if (int index = work.extract(work.begin()).value(); index != to) {
      Clock clock = reached.at(index);
      clock.issue(costs.of(cfg.code[index]));
      passOn(index, clock);
    }
  return reached.contains(to) ? std::min(limit, reached.at(to).issue(costs.of(cfg.code[to])))
                              : limit;
}

} // namespace gcnweave
