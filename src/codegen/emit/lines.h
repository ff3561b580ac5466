// The user's own text for each instruction that moves: the statement, and what travels with it.
#pragma once

#include "analysis/analyses.h"

namespace gcnweave {

struct SourceLine {
  /// Whole lines of comments above it.
  std::string comments;
  /// The `.loc` line that is in force, or an empty string.
  std::string location;
  /// The labels above it, each with its colon.
  std::vector<std::string> labels;
  std::string indent;
  /// What follows the statement on its line, without the line's ending.
  std::string trailer;
};

struct MovedText {
  /// New code for `moved` is to take the place of the instructions [begin, end), which are among
  /// them.
  MovedText(const AsmFile &file, const Analyses &analyses, std::span<const int> moved, int begin,
            int end);

  /// By index in the function.
  std::map<int, SourceLine> lines;
  /// What is replaced, in whole lines where possible.
  Span replaced;
};

/// The label of a loop's header, with its colon.
Span labelOf(const AsmFile &file, const Analyses &analyses, const Loop &loop);

/// Puts new instructions on lines of their own, between an instruction and its labels.
TextEdit insertionBefore(const Source &source, const Instruction &next,
                         std::span<const Instruction> added);

/// What to delete with an instruction: its whole line, unless something precedes it there.
Span removalOf(const Source &source, const Instruction &instruction);

/// The user's statement with the registers that the instruction has now, where that can be made of
/// it. Otherwise the instruction is spelled anew.
std::string respell(const AsmFile &file, const Instruction &original, const Instruction &now);

} // namespace gcnweave
