// What a change to the kernel's source would gain. Each figure comes from running the model on the
// loop as that change would leave it.
#pragma once

#include "report/report.h"

namespace gcnweave {

/// A smaller modelled gain is not worth a user's time.
constexpr double LeastAdvisedGain = 1.03, LeastAdvisedGainOfLaunch = 1.01;

struct AdviceSubject {
  const Analyses &analyses;
  const Loop &loop;
  const LaunchModel &model;
  /// Its latest launch counts.
  const KernelReport &kernel;
};

/// The subject's loop is the report's latest form.
void adviseOnLoop(const AdviceSubject &subject, LoopReport &report);

/// Adds a piece of advice in its place, with what it would gain for the kernel's launch.
void addAdvice(Advice item, const KernelReport &kernel, const Card &card, LoopReport &loop);

} // namespace gcnweave
