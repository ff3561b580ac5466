// What a change to the kernel's source would gain. Each figure comes from running the model on the
// loop as that change would leave it.
#pragma once

#include "report/report.h"

namespace gcnweave {

/// A smaller modelled gain is not worth a user's time.
constexpr double LeastAdvisedGain = 1.03;

struct AdviceSubject {
  const Analyses &analyses;
  const Loop &loop;
  const Costs &costs;
  const Launches &launches;
  /// Per SIMD, if the user set it.
  int waves;
};

/// The subject's loop is the report's latest form.
void adviseOnLoop(const AdviceSubject &subject, LoopReport &report);

} // namespace gcnweave
