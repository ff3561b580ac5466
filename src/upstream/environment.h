// Tries ways of compiling one module. Each try runs in a process of its own, so that one which
// crashes or hangs LLVM costs only that try.
#pragma once

#include "upstream/figures.h"

#include <functional>

namespace gcnweave {

/// Numbers of actions: the stretches of passes, and behind those the choices.
using Episode = std::vector<int>;

class Environment {
public:
  /// Measures -O3. Throws InputError.
  Environment(const Source &source, const Config &config, int timeoutSeconds);

  int actionOf(size_t choice) const { return static_cast<int>(actions.size() + choice); }
  /// Null for a stretch of passes.
  const Choice *choiceOf(int action) const;
  /// Choices with no passes go behind -O3. Of two choices of one kind, the later counts.
  Recipe recipeOf(const Episode &episode) const;
  /// Each is empty if LLVM fails on it.
  std::optional<Figures> measure(const Recipe &recipe);
  std::optional<std::vector<float>> observe(const Episode &episode);
  /// Also empty if it might change a result's bits, or if its time cannot be compared with -O3's.
  std::optional<Figures> measureCandidate(const Recipe &recipe);
  /// From now on rewrites with the default effort, and measures -O3 again so. Until then rewrites
  /// are quick, and a recipe can look good only because its quick rewrite was lucky.
  void measureThoroughly();
  /// 0 for -O3; higher is better.
  double reward(const Figures &figures) const;
  /// It is slower than -O3, and time counts for more than size.
  bool isTooSlow(const Figures &figures) const;

  const Settings &settings;
  /// With only the kernels that `--kernel` names.
  Ir ir;
  /// The names of the stretches of passes.
  std::vector<std::string> actions;
  int mostActions;
  Figures baseline;
  std::string lastFailure;

private:
  void dropOtherKernels(const std::string &file);
  std::optional<std::string> isolated(const std::function<std::string()> &work);
  Figures measureHere(const Recipe &recipe);

  Config config;
  int timeoutSeconds;
  /// By digest, since many recipes give the same assembly.
  std::map<size_t, Figures> known;
};

} // namespace gcnweave
