// Which of a loop's invariant registers one instruction could make again.
#pragma once

#include "analysis/analyses.h"

#include <map>

namespace gcnweave {

/// By register: the ALU instruction ahead of the loop that wrote it last on every path, and whose
/// sources have not changed since. It writes nothing else, and all lanes were on.
using Recipes = std::map<int, const Instruction *>;

Recipes recipesFor(const Analyses &analyses, const Loop &loop);

} // namespace gcnweave
