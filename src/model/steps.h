// Instructions in the order in which a wave runs them, as the model sees them.
#pragma once

#include "analysis/timing/costs.h"

namespace gcnweave {

struct Step {
  Cost cost;
  const InstructionDesc *desc;
  /// Cycles that the wave loses afterwards: a taken branch, or a fetch across a boundary.
  int penalty = 0;
};

/// Follows the instruction fetch through straight code.
class Fetch {
public:
  explicit Fetch(const Costs &costs) : costs(costs) {}

  /// The cycles that the next instruction loses. `address` is from the start of the function.
  int penaltyOf(const InstructionDesc &desc, int address);

private:
  const Costs &costs;
  /// How many long VALU instructions have come in a row.
  int run = 0;
};

class StepList {
public:
  explicit StepList(const Costs &costs) : costs(costs), fetch(costs) {}

  void add(const Instruction &instruction, int address, bool taken, AccessShape shape = {});

  std::vector<Step> steps;

private:
  const Costs &costs;
  Fetch fetch;
};

/// `shapes` has one for each place on the path, or is empty.
std::vector<Step> stepsAlong(std::span<const Instruction> code, std::span<const int> path,
                             const Costs &costs, std::span<const AccessShape> shapes = {});

} // namespace gcnweave
