// Matches the memory accesses, barriers and fences of AFTER with those of BEFORE. BEFORE runs
// ahead and leaves events owed; AFTER settles them, in any order that the memory rules allow.
#pragma once

#include "analysis/memory/memory_order.h"
#include "verify/unseen_accesses.h"

namespace gcnweave {

class Ledger {
public:
  /// A bit for each piece of an access.
  using Pieces = uint32_t;

  struct Event {
    static constexpr int Incomplete = INT32_MAX;
    /// With this many loops entered since, nothing is known of the iterations in between.
    static constexpr int LongAgo = 2;

    /// The instruction in BEFORE.
    int index = 0;
    /// Iterations of its loop since BEFORE issued it.
    int iterations = 0;
    /// Loops that BEFORE has entered since. Events of one visit agree on it.
    int loopsEntered = 0;
    Ages ageBefore = Complete;
    Ages ageAfter = Complete;
    /// On other paths it is older on vmcnt, by as much in both programs: by any number up to this.
    /// Guarded loads would else need an entry for each number of them that may have run.
    int spread = 0;
    /// The first of the owed events that BEFORE issued with this one complete.
    int completeFrom = Incomplete;
    /// Those that AFTER has yet to issue.
    Pieces pieces = 0;
    /// AFTER has it land in other registers.
    bool isRenamed = false;

    Iterations iterationsUntil(const Event &later) const;
    auto operator<=>(const Event &) const = default;
  };

  /// What an instruction of AFTER does for the owed event at a position.
  struct Payment {
    size_t position;
    Pieces pieces;
  };

  void issueBefore(int index, const Instruction &instruction, Pieces pieces);
  void waitBefore(WaitCounts counts);
  void nextIteration();
  void enterLoop();

  /// AFTER's instruction `index` makes these payments, which are in the order of their positions.
  /// With `unordered`, the memory rules are not asked about the paid events among themselves.
  /// Throws ProofFailure.
  void settle(std::span<const Payment> payments, bool unordered, int index,
              const Instruction &instruction, const MemoryOrder &order, const Analyses &before);
  void waitAfter(WaitCounts counts);
  /// For an access that is no event, but counts on the counters.
  void countBefore(const InstructionDesc &desc);
  void countAfter(const InstructionDesc &desc);
  /// Where both programs end or call. If other code follows, waits must be no weaker either.
  void close(bool codeFollows, int index, const Analyses &before) const;

  /// Adds what another path has in flight; the two owe the same. Returns whether this grew.
  bool join(Ledger other);

  std::vector<Event> owed;
  UnseenAccesses unseen;

private:
  template <class Visit> void forEachEvent(Visit visit);
  void splitSpreadsAt(int count);
  void pay(const Payment &payment, const InstructionDesc &desc, bool isRenamed);

  /// Issued by both, and perhaps not complete in AFTER; an entry for each of the worst ways.
  std::vector<Event> inFlight;
};

} // namespace gcnweave
