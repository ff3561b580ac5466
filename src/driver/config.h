// A run's options, checked, with the rules that they lead to.
#pragma once

#include "gcnweave/options.h"
#include "lint/findings.h"
#include "rewrite/rule.h"

namespace gcnweave {

/// The public options, and those that only the command line has.
struct Request : Options {
  std::optional<std::vector<std::string>> passes;
  std::string printAfter;
  std::vector<std::string> kernels, loops;
  std::optional<int> maxLoops;
  std::vector<std::string> enabledChecks, disabledChecks, errorChecks;
  bool strict = false;
  bool showProgress = false;
};

struct Config {
  /// Throws InputError.
  explicit Config(Request request);

  /// All that the result of a rewrite depends on, other than the input.
  std::string fingerprint() const;
  std::vector<std::string> assumptionNames() const;

  Request request;
  Settings settings = Settings::defaults();
  std::vector<Rule> rules;
  std::optional<Pass> printAfter;
  std::vector<Diagnostic> warnings;

private:
  void setSeverity(const std::vector<std::string> &checks, const std::string &severity);

  std::string rulesText;
};

} // namespace gcnweave
