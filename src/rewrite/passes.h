// The passes, what each needs and invalidates, and the check of an order of them.
#pragma once

#include "support/diagnostic.h"

#include <bitset>
#include <optional>

namespace gcnweave {

/// In the order in which they run.
enum class Pass : uint8_t { Rename, Coalesce, Hoist, Pipeline, Interleave, Waits, Nops, Align };

class PassSet {
public:
  bool has(Pass pass) const { return passes[static_cast<size_t>(pass)]; }
  void add(Pass pass) { passes.set(static_cast<size_t>(pass)); }
  bool empty() const { return passes.none(); }
  /// As `--passes` takes it.
  std::string text() const;

private:
  std::bitset<8> passes;
};

/// Throws InputError, which names the nearest pass.
Pass passNamed(std::string_view name, const Location &at = {});

/// Throws InputError for an unsafe order, and appends a warning for a useless one.
PassSet checkPassOrder(const std::vector<std::string> &names, const Location &at,
                       std::vector<Diagnostic> &warnings);

} // namespace gcnweave
