// Writes the rewritten loops of one function into the user's text.
#pragma once

#include "rewrite/code.h"

namespace gcnweave {

struct WovenLoop {
  const Loop *loop;
  std::vector<Exit> exits;
  Code code;
  std::set<int> deadBlocks;
  /// Bytes of nops between the prologue and the kernel.
  int filler;
  /// Pads the end, so that later loops keep their place within a fetch.
  bool keepsAlignment;
  /// Filled in: for each instruction of the kernel, the one that it was in the original, or -1.
  std::vector<int> origins;
  /// Filled in: the kernel's label.
  std::string label;
};

/// Each loop's new code takes the place of its header block, and its kernel takes the label.
std::vector<TextEdit> emitLoops(const AsmFile &file, const Facts &facts,
                                std::span<WovenLoop> loops);

} // namespace gcnweave
