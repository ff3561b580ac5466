// A rewrite that rests on a kernel's IR says so in a comment, so that `verify` can check it later
// with no IR at hand. The comment holds a digest of the original's code, and says nothing of any
// other.
#pragma once

#include "analysis/memory/assumptions.h"

namespace gcnweave {

TextEdit noteEvidence(const AsmFile &file, const Function &kernel);

bool hasEvidenceNotes(std::string_view text);

/// With the kernels of `before` that a note in `after` speaks of.
Assumptions withNotedEvidence(Assumptions assumptions, const AsmFile &before, const AsmFile &after);

} // namespace gcnweave
