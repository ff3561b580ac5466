// Asks the model about a rewritten loop in several cases, since each is a guess.
#pragma once

#include "model/simulator.h"

#include <future>

namespace gcnweave {

/// What counts of a loop whose compute unit has room for several workgroups.
enum class Company : uint8_t {
  /// The grid fills the card. One workgroup alone, as at its end, may gain or lose.
  Always,
  /// One workgroup alone may not lose.
  Mostly,
  /// One workgroup alone is the case that leads.
  Seldom,
};

class Judge {
public:
  struct Case {
    Scenario scenario;
    std::string name;
    /// The original's cycles, found when they are first asked for.
    std::shared_future<double> before;
    /// The ratio from which it counts as lost.
    double mostAllowed;
  };

  /// `original` must outlive it.
  Judge(std::span<const Step> original, Scenario nominal, const Costs &costs, Company company);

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
