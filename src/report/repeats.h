// Ways to make many findings readable.
#pragma once

#include "support/diagnostic.h"

#include <span>

namespace gcnweave {

/// The first few of each check and rule, errors first, and then a count of the rest of each.
std::vector<Diagnostic> groupRepeats(std::span<const Diagnostic> findings);

/// Drops one finding for each of the baseline's that is like it, wherever its line has moved.
void dropKnown(std::vector<Diagnostic> &findings, std::span<const Diagnostic> baseline);

} // namespace gcnweave
