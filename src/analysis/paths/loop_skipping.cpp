#include "analysis/paths/loop_skipping.h"

namespace gcnweave {
namespace {

/// From this period on it aims at the last comparison to change, and passes over the others.
constexpr int PatientPeriods = 4;
constexpr int MostPeriods = 8;

} // namespace

bool LoopSkipper::hasGivenUp() const { return walked > Settling + MostPeriods * period; }

std::vector<int64_t> LoopSkipper::periodsUntilChanges() const {
  std::vector<int64_t> periods;
  for (auto [index, now] : gaps) {
    auto start = gapsAtStart.find(index), middle = gapsHalfWay.find(index);
    if (start == gapsAtStart.end() || middle == gapsHalfWay.end())
      continue;
    int64_t closed = start->second - now;
    bool isLinear = closed != 0 && start->second - middle->second == middle->second - now;
    if (isLinear && (now < 0) == (closed < 0))
      periods.push_back((std::abs(now) - 1) / std::abs(closed));
  }
  return periods;
}

int64_t LoopSkipper::endTrip(LaneValues &values, std::optional<double> mostTrips) {
  ++walked;
  if (walked >= Settling && (walked - Settling) % period == period / 2)
    gapsHalfWay = gaps;
  if (!startsPeriod())
    return 0;
  int64_t skipped = 0;
  if (atStart) {
    std::vector<int64_t> periods = periodsUntilChanges();
    hasNoEnd = periods.empty();
    bool isPatient = walked < PatientPeriods * period;
    if (!hasNoEnd)
      skipped = isPatient ? std::ranges::min(periods) : std::ranges::max(periods);
    if (mostTrips) {
      int64_t most = std::max<int64_t>(0, static_cast<int64_t>(*mostTrips - 1) / period);
      skipped = hasNoEnd || !isPatient ? most : std::min(skipped, most);
    }
    values.extrapolate(*atStart, static_cast<uint32_t>(skipped));
    for (auto &[index, gap] : gaps)
      if (auto start = gapsAtStart.find(index); start != gapsAtStart.end())
        gap += (gap - start->second) * skipped;
  }
  atStart = values;
  gapsAtStart = gaps;
  return skipped;
}

} // namespace gcnweave
