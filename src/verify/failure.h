// Why a proof did not go through.
#pragma once

#include <stdexcept>
#include <string>

namespace gcnweave {

/// `before` and `after` are instructions of the two functions, or -1.
struct ProofFailure : std::runtime_error {
  ProofFailure(std::string_view rule, const std::string &message, int before, int after)
      : std::runtime_error(message), rule(rule), before(before), after(after) {}

  std::string_view rule;
  int before;
  int after;
};

} // namespace gcnweave
