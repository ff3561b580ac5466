// Tries pass orders on one module. Each try runs in a process of its own, so that an order which
// crashes or hangs LLVM costs only that try.
#pragma once

#include "driver/config.h"
#include "upstream/ir.h"

#include <functional>

namespace gcnweave {

/// Numbers of actions.
using Episode = std::vector<int>;

struct Figures {
  /// Of code, after our own rewrite.
  double bytes = 0;
  /// Modelled cycles of a SIMD for one wave's work, so more occupancy makes it less.
  double time = 0;
  int occupancy = 0, spilledBytes = 0, calls = 0;
};

class Environment {
public:
  /// Measures -O3. Throws InputError.
  Environment(const Source &source, const Config &config, int timeoutSeconds);

  std::string pipelineOf(const Episode &episode) const;
  /// Each is empty if LLVM fails on the pipeline.
  std::optional<Figures> measure(const std::string &pipeline);
  std::optional<std::vector<float>> observe(const Episode &episode);
  /// From now on rewrites with the default effort, and measures -O3 again so. Until then rewrites
  /// are quick, and an order can look good only because its quick rewrite was lucky.
  void measureThoroughly();
  /// 0 for -O3; higher is better.
  double reward(const Figures &figures) const;

  const Settings &settings;
  Ir ir;
  std::vector<std::string> actions;
  int mostActions;
  /// The value of every integer argument of a kernel, for counting its work.
  int argument = 0;
  Figures baseline;
  std::string lastFailure;

private:
  std::optional<std::string> isolated(const std::function<std::string()> &work);
  Figures measureHere(const std::string &pipeline);

  Config config;
  int timeoutSeconds;
};

} // namespace gcnweave
