// What `opt` and its options would gain, found by running its search.
#pragma once

#include "driver/study.h"
#include "rewrite/function.h"

namespace gcnweave {

/// For the hottest few loops, since a search takes far longer than the rest of an analysis.
void adviseOnOptions(const Study &study, Report &report);

Advice adviceToIgnorePins(double speedup);

/// Says of the hottest loops what it costs that only the text was there to judge their memory order
/// by. The decisions and the reports are by function.
void adviseOnEvidence(const Study &study, const RewriteOptions &options,
                      std::span<const std::span<const LoopDecision>> decisions,
                      std::span<KernelReport> kernels);

} // namespace gcnweave
