// Lines that choose or change the text around them: the C preprocessor's, which the assembler takes
// for comments, and `.if` blocks, of which it parses one branch.
#pragma once

#include "mc/listing.h"

namespace gcnweave {

struct Function;

class ConditionalText {
public:
  struct Line {
    Span span;
    bool preprocessor;
    /// How many conditional blocks are open after it.
    int depth;
  };

  ConditionalText(const Source &source, const Listing &listing);

  /// The first line that the function's meaning depends on, if any.
  const Line *dependenceOf(const Function &function) const;
  size_t linesBefore(uint32_t offset) const;

  /// In the order of the file.
  std::vector<Line> lines;

private:
  void findLines();
  void findUncertainNames();
  /// The last of the lines before an offset, if it leaves a block open.
  const Line *blockAround(uint32_t offset) const;
  const Line *firstLineIn(Span span) const;
  const Line *uncertainNameIn(std::string_view text) const;

  const Source &source;
  const Listing &listing;
  /// Preprocessor macros, and what is defined conditionally, each with the line that makes it so.
  std::map<std::string, const Line *, std::less<>> uncertainNames;
  /// The first line that the command line can turn one way or the other.
  const Line *firstOpenChoice = nullptr;
};

} // namespace gcnweave
