// Writes new code in the place of some of the user's lines, each instruction with its comments, its
// source location and its marks of inline assembly.
#pragma once

#include "codegen/emit/layout.h"
#include "codegen/emit/lines.h"

namespace gcnweave {

class LineWriter {
public:
  /// `written` are those of `moved` that the new code has. The others leave only their comments.
  LineWriter(const AsmFile &file, const Analyses &analyses, std::span<const int> moved, int begin,
             int end, std::set<std::optional<int>> written);

  void append(std::string_view lines) {
    paddingAt.reset();
    text += lines;
  }
  /// Labels mark ranges for debuggers, so they keep their order, and each stands once.
  void writeLabelsUpTo(int index);
  /// `target` ends the statement of a branch.
  void write(const LaidInstruction &laid, const std::string &target = "");
  void setAsmBlock(int wanted);
  TextEdit finish();

private:
  void setLocation(const std::string &wanted);

  const AsmFile &file;
  const std::vector<Instruction> &code;
  int end;
  MovedText source;
  std::string newline, indent, location, text;
  int asmBlock, nextLabelsAt;
  /// Where the waits and nops start that the text ends in. They belong to the work that follows.
  std::optional<size_t> paddingAt;
  std::set<std::optional<int>> written;
};

} // namespace gcnweave
