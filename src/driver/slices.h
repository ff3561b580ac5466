// A rewrite holds its file parsed twice, which takes many times the text. So a large file is
// rewritten a few functions at a time, with the instructions of the others blanked out. Every byte
// keeps its place, and so the edits of all slices fit the original.
#pragma once

#include "driver/analyzed_file.h"

namespace gcnweave {

class Slices {
public:
  /// Each has about that many bytes. There are none if one function may depend on another's code.
  Slices(const Source &source, const Config &config, size_t bytesOfEach);

  /// The source, without the plain instructions of the functions outside the slice.
  Source sourceFor(FunctionRange slice) const;

  std::vector<FunctionRange> all;

private:
  const Source &source;
  /// By function.
  std::vector<std::vector<Span>> plainInstructions;
};

} // namespace gcnweave
