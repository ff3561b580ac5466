// The cycles in which one compute unit gets through its workgroups, each from start to end.
#pragma once

#include "model/bound.h"
#include "model/kernel_steps.h"

namespace gcnweave {

/// An instruction as the first wave of a launch runs it.
struct TimedInstruction {
  int index;
  Step step;
  Issue issue;
};

struct KernelTime {
  double cycles = 0;
  /// Of one workgroup in the first round.
  double waveCycles = 0;
  /// For all its workgroups.
  Bound bound;
  /// By region: its part of a wave's time.
  std::vector<double> shares;
  /// The part of `cycles` that the last round takes.
  double lastRoundShare = 0;
  /// By step, if they were asked for.
  std::vector<TimedInstruction> firstWave = {};
};

/// `scenario` says how many workgroups fit at once.
KernelTime timeKernel(const KernelWork &work, Scenario scenario, const Costs &costs,
                      ByteCosts byteCosts, int64_t workgroups, bool keepsFirstWave);

} // namespace gcnweave
