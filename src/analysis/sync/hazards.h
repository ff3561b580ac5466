// Hazards along paths: the recent instructions, and how far behind each is at the least.
#pragma once

#include "analysis/cfg/dataflow.h"
#include "analysis/sync/hazard_rules.h"

namespace gcnweave {

struct Hazard {
  const Instruction *first = nullptr;
  const Instruction *second = nullptr;
  std::string_view rule;
  int missing = 0;
  /// LLVM 22 would insert a nop here too.
  bool confirmed = false;
};

class RecentInstructions {
public:
  void step(const Instruction &instruction);
  void pass(int waitStates);
  /// The same history, with nothing recent in it.
  RecentInstructions settled() const {
    RecentInstructions later = *this;
    later.entries.clear();
    return later;
  }
  bool join(const RecentInstructions &other);

  /// The wait states that must come before `next`. Appends each hazard to `found`, if given.
  int missingBefore(const Instruction &next, const Target &target,
                    std::vector<Hazard> *found = nullptr) const;
  /// After this many wait states anything may follow.
  int reach() const;
  /// Whether code that may follow the other may follow this.
  bool isCoveredBy(const RecentInstructions &other) const;

private:
  struct Entry {
    const Instruction *instruction;
    int distance;
    int reach;
    /// In the run of adjacent memory operations that ends here, which a page fault replays.
    bool inClause;
  };

  Hazard clauseHazard(const Instruction &next) const;
  Hazard throughThird(const Entry &writer, const Instruction &next, Arch arch) const;
  bool isShadowed(const Entry &entry) const;

  std::vector<Entry> entries;
  int mostPasses = 0;
};

BlockStates<RecentInstructions> solveHazards(const Cfg &cfg);
/// Every open hazard on any path, and register choices that no nop mends (`first` is `second`).
std::vector<Hazard> findHazards(const Cfg &cfg, const Target &target);

/// The rule that the instruction's own registers break, if any. `used` is all that its function
/// names.
const HazardRule *brokenRegisterRule(const Instruction &instruction, const Target &target,
                                     const RegSet &used);

} // namespace gcnweave
