// `--fix`: applies the remedies that lint suggests, and proves that nothing else changed.
#pragma once

#include "driver/config.h"

namespace gcnweave {

struct Fixed {
  std::string text;
  /// What was done, or why it could not be.
  std::optional<Diagnostic> outcome = {};
  bool proofFailed = false;
};

enum class Repairs : uint8_t {
  All,
  /// What `opt` does unasked: the nops that are urgent.
  Nops
};

/// Throws InputError.
Fixed fixFaults(const Source &source, const Config &config, Repairs repairs = Repairs::All);

} // namespace gcnweave
