// The search for a way to compile, and how its result is shown and saved.
#pragma once

#include "upstream/policy.h"

namespace gcnweave {

struct Tuned {
  /// -O3's, unless something was better.
  Recipe recipe;
  std::vector<std::string> actions;
  Figures figures;
  std::optional<Figures> oz;
  /// Every action that a model chose, also past the best point.
  std::vector<std::string> advised;
  int compiles = 0, dropped = 0;
};

/// `budget` counts the candidates. The best few, -O3 and -Oz are then measured thoroughly.
Tuned tune(Environment &environment, Policy &policy, int budget, bool showProgress);

std::string tunedText(const Environment &environment, const Tuned &tuned);
std::string tunedJson(const Environment &environment, const Tuned &tuned);
/// The recipe in a file that holds what `tunedJson` wrote. Throws InputError.
Recipe readSavedRecipe(const Source &file);

/// The `pass-order` check: of `ownPipeline` against -O3, and with `budget`, of both against a
/// search.
void checkLlvmPassOrder(Environment &environment, const std::string &file,
                        const std::optional<std::string> &ownPipeline, int budget,
                        Findings &findings);

} // namespace gcnweave
