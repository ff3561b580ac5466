// The passes, what each needs and invalidates, and the check of an order of them.
#pragma once

#include "support/diagnostic.h"

#include <optional>
#include <span>

namespace gcnweave {

/// In the order in which they run.
enum class Pass : uint8_t {
  Compact,
  Unroll,
  Flatten,
  Enclose,
  Decide,
  Rename,
  Unspill,
  Simplify,
  Narrow,
  Fuse,
  Halves,
  Unshift,
  Scalarize,
  Regroup,
  UnspillSome,
  Fold,
  Merge,
  Unpack,
  Rebank,
  Coalesce,
  Pack,
  Hoist,
  Rematerialize,
  Evict,
  CopyCounters,
  Predicate,
  RenameScalars,
  Pipeline,
  Interleave,
  Waits,
  Nops,
  Align
};

class PassSet {
public:
  static PassSet upTo(Pass last);

  bool has(Pass pass) const { return (bits & bitOf(pass)) != 0; }
  PassSet with(Pass pass) const { return PassSet(bits | bitOf(pass)); }
  PassSet without(Pass pass) const { return PassSet(bits & ~bitOf(pass)); }
  bool includes(PassSet other) const { return (bits & other.bits) == other.bits; }
  bool empty() const { return bits == 0; }
  /// As `--passes` takes it.
  std::string text() const;
  /// An arbitrary order, for use as a key.
  auto operator<=>(const PassSet &) const = default;

  PassSet() = default;

private:
  explicit PassSet(uint64_t bits) : bits(bits) {}
  static uint64_t bitOf(Pass pass) { return uint64_t{1} << static_cast<int>(pass); }

  uint64_t bits = 0;
};

struct PassInfo {
  /// What a pass can make stale, and another then makes anew.
  enum Property : uint8_t { Waits = 1, Nops = 2, Alignment = 4 };

  Pass pass;
  std::string_view name;
  bool needsRename;
  int provides, invalidates;
};

/// In the order in which they run.
std::span<const PassInfo> allPasses();

/// Throws InputError, which names the nearest pass.
Pass passNamed(std::string_view name, const Location &at = {});

/// Throws InputError for an unsafe order, and appends a warning for a useless one.
PassSet checkPassOrder(const std::vector<std::string> &names, const Location &at,
                       std::vector<Diagnostic> &warnings);

} // namespace gcnweave
