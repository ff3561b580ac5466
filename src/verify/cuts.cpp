#include "verify/cuts.h"

#include "verify/failure.h"

#include <algorithm>

namespace gcnweave {
namespace {

constexpr size_t MostShapesAtOneBranch = 64;

/// By rank: no path from a block of that rank or a later one leads to a rank below this.
std::vector<int> findEarliestReached(const Cfg &cfg) {
  std::vector<int> earliest(cfg.order.size());
  int least = static_cast<int>(cfg.order.size());
  for (int rank = least; rank-- > 0;) {
    least = std::min(least, rank);
    for (int next : cfg.blocks[cfg.order[rank]].successors)
      least = std::min(least, cfg.rank[next]);
    earliest[rank] = least;
  }
  for (int &rank : earliest)
    rank = earliest[rank];
  return earliest;
}

} // namespace

Cuts::Cuts(const Analyses &before, const Analyses &after, const Strategy &strategy, Terms &terms)
    : before(before.cfg), after(after.cfg), strategy(strategy), terms(terms),
      innerLoops(before.cfg.blocks.size()), earliestReached(findEarliestReached(before.cfg)) {
  for (const Loop &loop : before.innermostLoops())
    for (int block : loop.blocks)
      innerLoops[block] = loop.header;
}

void Cuts::reach(int a, int b, bool runsStraightOn, ProductState state) {
  auto rank = [](const Cfg &cfg, int index) { return cfg.rank[cfg.blockOf[index]]; };
  Cut cut{rank(before, a), rank(after, b), a, b, runsStraightOn, state.ledger.owed};
  noteStepTo(cut);
  auto known = states.find(cut);
  if (known == states.end()) {
    if (++shapes[{a, b}] > MostShapesAtOneBranch)
      throw ProofFailure("missing-access", "more accesses are left out with every iteration",
                         cut.owed.empty() ? a : cut.owed[0].index, b);
    states.emplace(cut, std::move(state));
    work.insert(cut);
    return;
  }
  bool moreInFlight = known->second.ledger.join(std::move(state.ledger));
  if (generalize(terms, strategy.likeness, strategy.deepest, known->second.terms, state.terms) ||
      moreInFlight)
    work.insert(cut);
}

std::optional<Cut> Cuts::takeNext() {
  if (work.empty())
    return std::nullopt;
  forgetPassed();
  current = work.extract(work.begin()).value();
  if (strategy.restartsInnerLoops)
    forgetIdle();
  return current;
}

std::optional<int> Cuts::innerLoopAt(const Cut &cut) const {
  return innerLoopOf(before.blockOf[cut.before]);
}

void Cuts::noteStepTo(const Cut &cut) {
  if (!current || current->ranks() < cut.ranks())
    return;
  if (!innerLoopAt(*current))
    latches.insert(current->ranks());
  else if (innerLoopAt(*current) != innerLoopAt(cut))
    hasLatchInInnerLoop = true;
}

/// Saves memory.
void Cuts::forgetPassed() {
  while (states.begin()->first.rankBefore < earliestReached[work.begin()->rankBefore])
    states.erase(states.begin());
}

/// An inner loop with no work left has passed on all that follows from its states, and so has any
/// other cut that was run. Only the latches of outer loops must remember them, and the heads in a
/// deep nest.
void Cuts::forgetIdle() {
  std::set<std::optional<int>> busy = {innerLoopAt(current.value())};
  for (const Cut &cut : work)
    busy.insert(innerLoopAt(cut));
  std::erase_if(states, [&](const auto &entry) {
    const Cut &cut = entry.first;
    bool remembers = hasLatchInInnerLoop || latches.contains(cut.ranks()) || cut.runsStraightOn;
    bool isNeeded = innerLoopAt(cut) ? busy.contains(innerLoopAt(cut))
                                     : remembers || cut == current || work.contains(cut);
    if (!isNeeded)
      --shapes[{cut.before, cut.after}];
    return !isNeeded;
  });
}

} // namespace gcnweave
