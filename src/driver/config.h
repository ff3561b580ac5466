// A run's options, checked, with the rules that they lead to.
#pragma once

#include "analysis/memory/assumptions.h"
#include "analysis/timing/occupancy.h"
#include "driver/options.h"
#include "lint/lds_query.h"
#include "rules/rule.h"

namespace gcnweave {

struct Config {
  /// Throws InputError.
  explicit Config(Request request);

  /// All that the result of a rewrite depends on, other than the input.
  std::string fingerprint() const;
  std::vector<std::string> assumptionNames() const;
  bool selectsKernel(const std::string &name) const;
  /// Throws InputError if `--kernel`, `--loop` or an option of the launch names none of these.
  void checkSelection(const std::string &file, std::span<const std::string> kernels,
                      const std::set<std::string> &loops,
                      const std::set<std::string> &usedOptions = {}) const;
  LdsQuery ldsQuery() const;
  /// With the dynamic LDS that Triton has noted beside the file, unless the user gave any.
  Config forFile(const std::string &path) const;
  /// For the assembly that was compiled from this IR. Throws InputError.
  Config withIr(const Source &ir) const;
  /// For a kernel whose grid and workgroups are known.
  Config withLaunch(std::array<uint32_t, 3> grid, std::array<uint32_t, 3> threads) const;
  /// For work that runs beside other such work.
  Config forPiece() const;

  Request request;
  Settings settings = Settings::defaults();
  std::vector<Rule> rules;
  PassSet passesOutsideLoops;
  Assumptions assumptions;
  Launches launches;
  ReadOptions reading;
  /// It is for one piece of a larger file, so what it selects may be in another.
  bool isForPiece = false;
  std::optional<Pass> printAfter;
  std::vector<Diagnostic> warnings;

private:
  void setSeverity(const std::vector<std::string> &checks, const std::string &severity);

  std::string rulesText;
};

} // namespace gcnweave
