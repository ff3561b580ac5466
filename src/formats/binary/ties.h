// What ties the routines of a code object to each other and to its data.
#pragma once

#include "formats/binary/lift.h"

namespace gcnweave {

struct Ties {
  Ties(const CodeObject &object, const Notes &notes, int jobs);

  /// Both by routine. The reason is empty if other code knows only where it starts.
  std::vector<std::vector<Reference>> references;
  std::vector<std::string> whyFixed;
  /// A routine whose references are not all known, so that no code may move. Null if there is none.
  const Routine *anchor = nullptr;
};

} // namespace gcnweave
