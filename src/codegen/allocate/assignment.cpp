// First fit, widest first. A group that finds no room displaces those that are cheapest to move,
// which then look again. Each move makes a group dearer, so that two do not trade places for ever.
#include "codegen/allocate/assignment.h"

#include <deque>
#include <numeric>

namespace gcnweave {
namespace {

/// In the order in which they are tried.
enum class Policy : uint8_t {
  /// What crosses the loop's edges needs no copies there, but may leave no gap that is wide enough.
  EdgesAtHome,
  /// All that can be in AGPRs goes there.
  Compact,
  /// Short-lived tuples can otherwise leave no register that is free for long.
  LongLivedFirst
};

class Assigner {
public:
  Assigner(const MachineLimits &machine, std::span<const Group> groups, const LiveRanges &ranges)
      : machine(machine), groups(groups), ranges(ranges), liveWords(ranges.busy.size()),
        neighbours(ranges.busy.size()) {}

  std::optional<std::vector<int>> run(Policy chosen) {
    constexpr int MostDisplacements = 500;
    policy = chosen;
    taken.assign(ranges.busy.begin(), ranges.busy.begin() + reg::Sgpr0);
    places.assign(groups.size(), std::nullopt);
    moves.assign(groups.size(), 0);
    std::deque<size_t> waiting = placeEdgesAndRankRest();
    for (int displacements = 0; !waiting.empty();) {
      size_t id = waiting.front();
      waiting.pop_front();
      if (!placeAnywhere(id) && (++displacements > MostDisplacements || !displace(id, waiting)))
        return std::nullopt;
    }
    std::vector<int> placeOf(ranges.busy.size());
    std::iota(placeOf.begin(), placeOf.end(), 0);
    for (size_t id = 0; id < groups.size(); ++id)
      std::iota(&placeOf[groups[id].regs.first], placeOf.data() + groups[id].regs.end(),
                *places[id]);
    return placeOf;
  }

private:
  /// A word of another group that is live together with a register.
  struct Neighbour {
    size_t group;
    int word;
  };

  int firstBusyInLoop(size_t id) const {
    int time = busy(id, 0).find_first_in(ranges.steadyState, ranges.end);
    return time < 0 ? ranges.end : time;
  }

  const llvm::BitVector &busy(size_t id, int word) const {
    return ranges.busy[groups[id].regs.first + word];
  }

  std::deque<size_t> placeEdgesAndRankRest() {
    std::deque<size_t> rest;
    constexpr int LongIfOneIn = 3;
    // The widest go first, then those that start first, then the longest lived.
    std::vector<std::tuple<bool, int, int, int>> urgency;
    for (size_t id = 0; id < groups.size(); ++id) {
      const Group &group = groups[id];
      int lifetime = busy(id, 0).count();
      urgency.emplace_back(policy == Policy::LongLivedFirst && lifetime * LongIfOneIn > ranges.end,
                           group.regs.count, -firstBusyInLoop(id), lifetime);
      bool staysHome = group.prefersHome && (policy != Policy::Compact || reg::isAgpr(group.home));
      if (!staysHome || !tryPlace(id, group.home))
        rest.push_back(id);
    }
    std::ranges::stable_sort(rest, std::greater{}, [&](size_t id) { return urgency[id]; });
    return rest;
  }

  bool hasShapeFor(const Group &group, int first) const {
    int last = first + group.regs.count - 1;
    if (last >= reg::Sgpr0 || bankOf(first) != bankOf(last) || (bankOf(first) & group.banks) == 0 ||
        (group.parity && first % 2 != group.parity))
      return false;
    for (int i = 0; i < group.regs.count; ++i)
      if (ranges.isShiftAmount[group.regs.first + i] &&
          isRiskyShiftAmount(first + i, machine.target))
        return false;
    return true;
  }

  /// Most registers are live for a short time, and so in few words of their bit vector. Most of
  /// their clashes fall at one crowded time, so the word of the last one is kept in front.
  bool clashes(const llvm::BitVector &place, int r) {
    llvm::ArrayRef<uintptr_t> live = ranges.busy[r].getData(), held = place.getData();
    std::vector<size_t> &words = liveWords[r];
    if (words.empty())
      for (size_t i = 0; i < live.size(); ++i)
        if (live[i] != 0)
          words.push_back(i);
    auto clash = std::ranges::find_if(words, [&](size_t i) { return (live[i] & held[i]) != 0; });
    if (clash != words.end())
      std::iter_swap(clash, words.begin());
    return clash != words.end();
  }

  bool fits(const Group &group, int first, std::span<const llvm::BitVector> file) {
    if (first + group.regs.count > reg::Sgpr0)
      return false;
    for (int i = 0; i < group.regs.count; ++i)
      if (clashes(file[first + i], group.regs.first + i))
        return false;
    return hasShapeFor(group, first);
  }

  bool tryPlace(size_t id, int first) {
    if (!fits(groups[id], first, taken))
      return false;
    for (int i = 0; i < groups[id].regs.count; ++i)
      taken[first + i] |= busy(id, i);
    places[id] = first;
    return true;
  }

  /// Calls `accept` with each first register within the budget, until it returns true.
  template <class Accept> bool findPlace(const Group &group, Accept accept) const {
    bool agprsFirst = reg::isAgpr(group.home) || policy == Policy::Compact;
    for (bool agprs : {agprsFirst, !agprsFirst}) {
      int first = agprs ? reg::Agpr0 : reg::Vgpr0;
      int count = agprs ? machine.budget.agprs : machine.budget.vgprs;
      for (int i = 0; (bankOf(first) & group.banks) != 0 && i + group.regs.count <= count; ++i)
        if (accept(first + i))
          return true;
    }
    return false;
  }

  bool placeAnywhere(size_t id) {
    return findPlace(groups[id], [&](int first) { return tryPlace(id, first); });
  }

  const std::vector<Neighbour> &neighboursOf(int r) {
    if (!neighbours[r]) {
      neighbours[r].emplace();
      for (size_t id = 0; id < groups.size(); ++id)
        for (int word = 0; !groups[id].regs.contains(r) && word < groups[id].regs.count; ++word)
          if (clashes(busy(id, word), r))
            neighbours[r]->push_back({id, word});
    }
    return *neighbours[r];
  }

  /// Calls `visit` with each placed group, and a first register at which it is in the way.
  template <class Visit> void forEachObstacle(const Group &group, Visit visit) {
    for (int i = 0; i < group.regs.count; ++i)
      for (Neighbour other : neighboursOf(group.regs.first + i))
        if (places[other.group] && *places[other.group] + other.word >= i)
          visit(other.group, *places[other.group] + other.word - i);
  }

  bool displace(size_t id, std::deque<size_t> &waiting) {
    const Group &group = groups[id];
    std::array<int, reg::Sgpr0> cost{};
    forEachObstacle(group, [&](size_t other, int first) {
      cost[first] += groups[other].regs.count * (1 + moves[other]);
    });
    std::optional<int> best;
    findPlace(group, [&](int first) {
      if ((!best || cost[first] < cost[*best]) && fits(group, first, ranges.busy))
        best = first;
      return false;
    });
    if (!best)
      return false;
    forEachObstacle(group, [&](size_t other, int first) {
      if (first != best)
        return;
      for (int i = 0; i < groups[other].regs.count; ++i)
        taken[*places[other] + i].reset(busy(other, i));
      places[other].reset();
      ++moves[other];
      waiting.push_front(other);
    });
    ++moves[id];
    return tryPlace(id, *best);
  }

  const MachineLimits &machine;
  std::span<const Group> groups;
  const LiveRanges &ranges;
  Policy policy = Policy::EdgesAtHome;
  /// By physical register: the times at which it holds something so far.
  std::vector<llvm::BitVector> taken;
  /// By group.
  std::vector<std::optional<int>> places;
  std::vector<int> moves;
  /// By virtual register.
  std::vector<std::vector<size_t>> liveWords;
  std::vector<std::optional<std::vector<Neighbour>>> neighbours;
};

} // namespace

std::optional<std::vector<int>> assignRegisters(const MachineLimits &machine,
                                                std::span<const Group> groups,
                                                const LiveRanges &ranges) {
  Assigner assigner(machine, groups, ranges);
  for (Policy policy : {Policy::EdgesAtHome, Policy::Compact, Policy::LongLivedFirst})
    if (std::optional<std::vector<int>> places = assigner.run(policy))
      return places;
  return std::nullopt;
}

} // namespace gcnweave
