// A user's file in memory, and the way from a byte offset to a line.
#pragma once

#include "support/diagnostic.h"

namespace gcnweave {

/// Bytes [begin, end) of a source.
struct Span {
  uint32_t begin = 0;
  uint32_t end = 0;
};

/// Of a text that is the disassembly of one function.
struct Origin {
  /// Of the function's first byte.
  BinaryPlace start;
  /// For each line, how far its instruction lies from there.
  std::vector<uint32_t> offsets = {};
  /// Why the function must keep its bytes, though its text does not show it.
  std::string whyFixed = {};
};

class Source {
public:
  Source(std::string name, std::string text, std::optional<Origin> origin = {});

  const std::optional<Origin> &origin() const { return liftedFrom; }

  const std::string &name() const { return fileName; }
  const std::string &text() const { return bytes; }
  std::string_view text(Span span) const {
    return std::string_view(bytes).substr(span.begin, span.end - span.begin);
  }

  /// Where the first line starts, after any byte-order mark.
  uint32_t contentBegin() const { return lineStarts.front(); }
  std::string_view content() const { return std::string_view(bytes).substr(contentBegin()); }

  int lineOf(uint32_t offset) const;
  int lineCount() const { return static_cast<int>(lineStarts.size()); }
  /// The line with its ending.
  Span lineSpan(int line) const;
  /// The line without its ending.
  std::string_view lineText(int line) const;
  Location locate(uint32_t offset) const;
  /// The ending that the file's lines have, for lines that are added.
  std::string_view newline() const;

private:
  std::string fileName;
  std::string bytes;
  std::vector<uint32_t> lineStarts;
  std::optional<Origin> liftedFrom;
};

/// Throws InputError unless the file is text in an encoding that extends ASCII.
void rejectBinary(const Source &source);

struct TextEdit {
  Span span;
  std::string replacement;
};

/// Edits must not overlap. Insertions at one offset keep their order.
std::string applyEdits(std::string_view text, std::vector<TextEdit> edits);
/// Edits of a text that do what `first` does, and then `second` to the result, which is `between`.
std::vector<TextEdit> composeEdits(std::vector<TextEdit> first, std::string_view between,
                                   std::vector<TextEdit> second);

} // namespace gcnweave
