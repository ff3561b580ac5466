// A function's loop in SSA form, for tests that run one transform on it.
#pragma once

#include "region/body.h"
#include "support/testing.h"

namespace gcnweave::test {

struct LoopFixture {
  explicit LoopFixture(const std::string &text);

  /// Runs the transforms in turn, and validates after each. Returns the lines of the last body, or
  /// none if the last transform found nothing to change.
  std::vector<std::string> after(std::initializer_list<Pass> passes) const;

  Parsed parsed;
  Config config{{}};
  FunctionContext function;
  LoopContext context;
};

} // namespace gcnweave::test
