// Writes the rewritten loops of one function into the user's text.
#pragma once

#include "codegen/emit/code.h"

namespace gcnweave {

struct WovenLoop {
  const Loop *loop;
  Code code;
  std::set<int> deadBlocks;
  /// Pads the end, so that later loops keep their place within a fetch.
  bool keepsAlignment;
  /// Filled in: for each instruction of the steady state, the one that it was in the original, if
  /// any.
  std::vector<std::optional<int>> origins = {};
  /// Filled in likewise: how many trips behind it runs.
  std::vector<int> stages = {};
  /// Filled in: the steady state's label.
  std::string label = {};
};

/// Each loop's new code takes the place of its header block, and its steady state takes the label.
std::vector<TextEdit> writeLoops(const AsmFile &file, const Analyses &analyses,
                                 std::span<WovenLoop *const> loops);

} // namespace gcnweave
