// A run's options, checked, with the rules that they lead to.
#pragma once

#include "analysis/occupancy.h"
#include "driver/options.h"
#include "lint/findings.h"
#include "rewrite/rules/rule.h"

namespace gcnweave {

struct Config {
  /// Throws InputError.
  explicit Config(Request request);

  /// All that the result of a rewrite depends on, other than the input.
  std::string fingerprint() const;
  std::vector<std::string> assumptionNames() const;

  Request request;
  Settings settings = Settings::defaults();
  std::vector<Rule> rules;
  Launch launch;
  std::optional<Pass> printAfter;
  std::vector<Diagnostic> warnings;

private:
  void setSeverity(const std::vector<std::string> &checks, const std::string &severity);

  std::string rulesText;
};

} // namespace gcnweave
