// Why a proof did not go through.
#pragma once

#include <optional>
#include <stdexcept>
#include <string>

namespace gcnweave {

struct ProofFailure : std::runtime_error {
  /// An instruction's index in its function; empty for the function as a whole.
  using Where = std::optional<int>;

  ProofFailure(std::string_view rule, const std::string &message, Where before, Where after,
               Where cause = {})
      : std::runtime_error(message), rule(rule), before(before), after(after), cause(cause) {}

  std::string_view rule;
  Where before, after;
  /// An earlier instruction of AFTER that has a part in it.
  Where cause;
};

} // namespace gcnweave
