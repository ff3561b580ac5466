// Asks the model about a rewritten loop in several cases, since each is a guess.
#pragma once

#include "model/simulator.h"

#include <future>

namespace gcnweave {

class Judge {
public:
  /// The ratio from which a case counts as lost. The figure that reports show may not grow at all.
  static double mostAllowed(size_t index) { return index == 0 ? 1 : ModelResolution; }

  struct Case {
    Scenario scenario;
    std::string name;
    /// The original's cycles, found when they are first asked for.
    std::shared_future<double> before;
  };

  /// `original` must outlive it.
  Judge(std::span<const Step> original, Scenario nominal, const Costs &costs, bool leadsAlone);

  /// The new time over the old, for the same work. At most `groups` workgroups fit now.
  double ratio(size_t index, std::span<const Step> steps, int groups) const;
  /// The ratio at the steps' lower bound.
  double bestPossible(size_t index, std::span<const Step> steps) const;

  /// The first is the nominal one.
  std::vector<Case> cases;
  /// The one that counts most, and that every candidate is tried in first. It has the latency that
  /// a launch has.
  size_t lead = 0;

private:
  double before(size_t index) const;

  const Costs &costs;
};

} // namespace gcnweave
