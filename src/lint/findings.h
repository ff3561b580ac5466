// Collects what the checks find, at the severity that the user's rules give each.
#pragma once

#include "support/settings.h"

#include <algorithm>
#include <optional>
#include <set>

namespace gcnweave {

struct LackOfNops {
  int waitStates;
  /// `opt` adds them unasked.
  bool isUrgent;
};

class Findings {
public:
  /// Throws InputError if a check has an unknown severity.
  explicit Findings(const Settings &settings);

  bool isOn(std::string_view check) const;
  bool ignores(std::string_view rule) const { return std::ranges::count(ignoredRules, rule) > 0; }
  /// Returns the finding, or null if the check is off or a comment on its line silences it.
  Diagnostic *add(std::string_view check, std::string message, Location at,
                  std::vector<Diagnostic> notes = {}, std::string_view rule = {});
  /// For what may well be right: it is reported as `most` at worst.
  Diagnostic *addUnsure(Severity most, std::string_view check, std::string message, Location at,
                        std::vector<Diagnostic> notes = {}, std::string_view rule = {});
  bool hasErrors() const;
  bool lackAnyWait() const {
    return !lackWaits.empty() || !lackWaitsForWriteBack.empty() || !lackWaitsAtBarrier.empty();
  }

  std::vector<Diagnostic> all;
  /// What `--fix` may put ahead of an instruction, by its index: a wait, or so many wait states.
  std::set<int> lackWaits, lackWaitsForWriteBack;
  std::map<int, LackOfNops> lackNops;
  /// By barrier: the accesses that have to be complete there.
  std::map<int, std::set<int>> lackWaitsAtBarrier;

private:
  std::map<std::string, std::optional<Severity>, std::less<>> severities;
  Settings::List ignoredRules;
};

struct LdsAllocation {
  std::string name;
  /// Saturates at the largest value.
  uint64_t bytes;
  Location at;
};

/// The `lds-limit` check, the same for assembly, LLVM IR and MLIR. `total` includes padding.
void checkLdsLimit(const std::string &kernel, const Location &at, uint64_t total, uint64_t limit,
                   std::vector<LdsAllocation> allocations, Findings &findings);

} // namespace gcnweave
