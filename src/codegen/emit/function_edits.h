// What turns one function's text into its rewrite.
#pragma once

#include "analysis/paths/wave_path.h"
#include "codegen/emit/layout.h"

namespace gcnweave {

struct FunctionEdits {
  std::vector<TextEdit> edits;
  /// For each conditional branch and event of the new text, in order: the old one's.
  std::vector<std::optional<int>> landmarks;

  /// `rewritten` is the function as it is read from the new text.
  Origins originsIn(const Function &rewritten) const;
};

// Each puts the new code into the function, and declares its registers.

FunctionEdits editsFor(const AsmFile &file, const Analyses &analyses,
                       std::span<WovenLoop *const> loops);
FunctionEdits editsFor(const AsmFile &file, const Analyses &analyses,
                       std::span<const WovenStretch> stretches);
/// `renamed` are the function's own instructions on fewer registers, with which `waves` fit on a
/// SIMD. They get the waits and nops that they lack.
FunctionEdits editsFor(const AsmFile &file, const Analyses &analyses,
                       std::span<const Instruction> renamed, int waves);

} // namespace gcnweave
