// What `opt` and its options would gain, found by running its search.
#pragma once

#include "driver/analyzed_file.h"
#include "search/loop_decisions.h"

namespace gcnweave {

/// For the hottest few loops, since a search takes far longer than the rest of an analysis.
void adviseOnOptions(const AnalyzedFile &analyzed, Report &report);

Advice adviceToIgnorePins(double speedup);

/// Says of the hottest loops what it costs that only the text was there to judge their memory order
/// by. The decisions and the reports are by function.
void adviseOnEvidence(const AnalyzedFile &analyzed, const RewriteOptions &options,
                      std::span<const std::span<const LoopDecision>> decisions,
                      std::span<KernelReport> kernels);

} // namespace gcnweave
