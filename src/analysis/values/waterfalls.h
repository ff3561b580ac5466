// A waterfall loop runs an instruction once for each value that the lanes have in a register. If
// all have the same, it runs once, with every lane on, and its work on masks changes nothing.
#pragma once

#include "ir/function.h"

#include <set>

namespace gcnweave {

struct NeedlessWaterfalls {
  explicit NeedlessWaterfalls(const Function &function);

  /// The branches back, which are never taken.
  std::set<int> branches;
  /// Those, and the instructions that compare, narrow EXEC and restore it. Nothing else reads what
  /// they write, so a kernel does the same without them.
  std::set<int> idle;
};

} // namespace gcnweave
