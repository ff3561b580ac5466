// Which pointer argument a global access goes through. An address is based on an argument if, on
// every path and in every lane that is on, both of its words are that argument's with only integers
// added. Anything else that is made of a pointer, such as a difference of two, is based on nothing
// and is no integer either.
#pragma once

#include "analysis/analyses.h"

namespace gcnweave {

/// By instruction: a place in the kernel's `arguments`.
std::vector<std::optional<int>> findBaseArguments(const Analyses &analyses);

/// Whether the metadata records `__restrict__` for it. LLVM gives `.actual_access` only to such an
/// argument, and never says `read_write`. Those who write it by hand do, and mean less by it.
bool isRestricted(const Function &kernel, int argument);

} // namespace gcnweave
