// The accesses that a caller, or a callee that has returned, may have left in flight. Nothing is
// known of them but that BEFORE is right: none lands in a register that BEFORE uses too soon.
#pragma once

#include "analysis/sync/ages.h"
#include "ir/instruction.h"

namespace gcnweave {

class UnseenAccesses {
public:
  /// One of every age, on each counter, into any register.
  void assumeAny();

  /// `owed` events have been issued by BEFORE and not by AFTER.
  void waitBefore(WaitCounts counts, size_t owed);
  void waitAfter(WaitCounts counts);
  void countBefore(const InstructionDesc &desc);
  void countAfter(const InstructionDesc &desc);
  void useBefore(const Instruction &instruction);
  /// A register of the instruction in which one may have yet to land.
  std::optional<int> pendingRegisterOf(const Instruction &instruction) const;

  /// Whether AFTER has one in flight that BEFORE had complete at the owed event in this position.
  bool isOwedBy(size_t position) const;
  /// That event is paid in full.
  void removeOwed(size_t position);
  /// Whether a wait of other code could complete one in BEFORE and not in AFTER.
  bool lagsBehind() const;

  /// Returns whether this grew.
  bool join(const UnseenAccesses &other);

private:
  struct Flight {
    Counter counter;
    Ages ageBefore, ageAfter;
    /// The first of the owed events that BEFORE issued with this one complete.
    size_t completeFrom = SIZE_MAX;
    auto operator<=>(const Flight &) const = default;
  };
  struct Entry {
    Flight flight;
    RegSet mayWrite;
  };

  static bool landsBehind(const Flight &flight, const Instruction &next, const Operand &operand);
  bool add(const Entry &entry);

  /// Those that may be in flight in AFTER.
  std::vector<Entry> entries;
};

} // namespace gcnweave
