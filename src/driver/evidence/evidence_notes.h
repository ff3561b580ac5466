// A rewrite that rests on a kernel's IR says so in a comment, so that `verify` can check it later
// with no IR at hand. The comment holds a digest of the original's code, and says nothing of any
// other.
#pragma once

#include "analysis/memory/assumptions.h"

namespace gcnweave {

constexpr std::string_view BarriersOnlyFact = "barriers-only", NoAliasFact = "noalias";

/// One line for each fact that only the IR gives.
std::vector<TextEdit> noteEvidence(const AsmFile &file, const Function &kernel,
                                   const Assumptions &assumptions);
bool hasEvidenceNotes(std::string_view text, std::string_view fact);
/// With the kernels of `before` that a note in `after` speaks of.
Assumptions withNotedEvidence(Assumptions assumptions, const AsmFile &before, const AsmFile &after);

} // namespace gcnweave
