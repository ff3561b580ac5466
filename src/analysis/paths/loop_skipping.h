// Skips most trips of a long loop. Over one period it watches how the operands of each comparison
// close in. It then moves all registers on by as many periods as leave every outcome the same.
#pragma once

#include "analysis/values/lane_values.h"

namespace gcnweave {

class LoopSkipper {
public:
  /// In trips. It must be even, and should hold whole turns of the loop's ring buffers.
  explicit LoopSkipper(int period) : period(period) {}

  /// `gap` is the first operand less the second.
  void noteComparison(int index, int64_t gap) { gaps[index] = gap; }
  /// Call it at the back edge. `mostTrips` is how many are left, if only a guess ends the loop.
  /// Returns how many periods it has skipped, each like the one that has just ended.
  int64_t endTrip(LaneValues &values, std::optional<double> mostTrips);

  /// The next trip starts a period.
  bool startsPeriod() const { return walked >= Settling && (walked - Settling) % period == 0; }
  /// A whole period has shown no comparison that closes in.
  bool seesNoEnd() const { return hasNoEnd; }
  bool hasGivenUp() const;

  int period;

private:
  /// The first trips often differ.
  static constexpr int Settling = 2;

  std::vector<int64_t> periodsUntilChanges() const;

  int walked = 0;
  bool hasNoEnd = false;
  /// By instruction: the latest, and those at the period's start and middle.
  std::map<int, int64_t> gaps, gapsAtStart, gapsHalfWay;
  std::optional<LaneValues> atStart;
};

} // namespace gcnweave
