// Matches the memory accesses, barriers and fences of AFTER with those of BEFORE. BEFORE runs
// ahead and leaves events owed; AFTER settles them, in any order that the memory rules allow.
#pragma once

#include "analysis/memory_order.h"

namespace gcnweave {

class Ledger {
public:
  struct Event {
    static constexpr int Incomplete = INT32_MAX;

    /// The instruction in BEFORE.
    int index = 0;
    /// Iterations of its loop since BEFORE issued it.
    int iterations = 0;
    /// Loops that BEFORE has entered since, up to 2. Events of one visit agree on it.
    int loopsEntered = 0;
    WaitCounts ageBefore = {Landed, Landed};
    WaitCounts ageAfter = {Landed, Landed};
    /// The first of the owed events that BEFORE issued with this one complete.
    int completeFrom = Incomplete;

    auto operator<=>(const Event &) const = default;
  };

  void issueBefore(int index, const Form &form);
  void waitBefore(WaitCounts counts);
  void nextIteration();
  void enterLoop();

  /// AFTER's instruction `index` stands for `owed[position]`. Throws ProofFailure.
  void settle(size_t position, int index, const MemoryOrder &order, const Facts &before);
  void waitAfter(WaitCounts counts);
  /// At the end of both programs. If other code follows, waits must be no weaker either.
  void close(bool codeFollows, int index, const Facts &before) const;

  /// Adds what another path has in flight; the two owe the same. Returns whether this grew.
  bool join(const Ledger &other);

  std::vector<Event> owed;

private:
  template <class Visit> void forEachEvent(Visit visit);

  /// Issued by both, and perhaps not complete in AFTER; an entry for each of the worst ways.
  std::vector<Event> inFlight;
};

} // namespace gcnweave
