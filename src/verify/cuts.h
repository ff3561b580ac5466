// The states of the proof where paths meet, and which of them have yet to be run.
#pragma once

#include "verify/stepper.h"
#include "verify/strategies.h"

namespace gcnweave {

/// A pair of branches, or of other places where paths meet, with the events that AFTER owes there.
struct Cut {
  int rankBefore, rankAfter, before, after;
  bool runsStraightOn;
  std::vector<Ledger::Event> owed;

  auto operator<=>(const Cut &) const = default;
  std::pair<int, int> ranks() const { return {rankBefore, rankAfter}; }
};

/// To forget a state that has been run is sound: if its cut is reached again, it is run again.
class Cuts {
public:
  Cuts(const Analyses &before, const Analyses &after, const Strategy &strategy, Terms &terms);

  /// Merges the state into that of the cut at these instructions, which is to be run if it grows.
  void reach(int a, int b, bool runsStraightOn, ProductState state);
  /// The earliest that is to be run.
  std::optional<Cut> takeNext();
  const ProductState &stateAt(const Cut &cut) const { return states.at(cut); }
  /// The header of the loop of a block of BEFORE, if that is an innermost one.
  std::optional<int> innerLoopOf(int block) const { return innerLoops[block]; }

private:
  std::optional<int> innerLoopAt(const Cut &cut) const;
  void noteStepTo(const Cut &cut);
  void forgetPassed();
  void forgetIdle();

  const Cfg &before, &after;
  const Strategy &strategy;
  Terms &terms;
  std::vector<std::optional<int>> innerLoops;
  std::vector<int> earliestReached;
  std::map<Cut, ProductState> states;
  /// How many of those a pair of instructions has.
  std::map<std::pair<int, int>, size_t> shapes;
  std::set<Cut> work;
  /// The one that is being run.
  std::optional<Cut> current;
  /// The ranks of the cuts from which an outer loop goes round. It settles there.
  std::set<std::pair<int, int>> latches;
  bool hasLatchInInnerLoop = false;
};

} // namespace gcnweave
