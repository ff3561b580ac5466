// The 8-byte encodings that can stand in for a loop's 4-byte instructions, with nothing else
// changed.
#pragma once

#include "analysis/timing/costs.h"

#include <unordered_map>

namespace gcnweave {

/// Elsewhere only a run of long instructions costs, and widening would make more of those.
inline bool everyCrossingCosts(const Costs &costs) {
  return costs.fetchCrossing > 0 && costs.fetchRun == 0;
}

class LongForms {
public:
  void learn(const Instruction &instruction, const Target &target);
  /// Null if it has none.
  const InstructionDesc *of(const InstructionDesc &desc) const;

private:
  std::unordered_map<const InstructionDesc *, const InstructionDesc *> known;
};

} // namespace gcnweave
