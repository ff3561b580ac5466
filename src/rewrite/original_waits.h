// When the original loop's waits complete each access. A time is a place on the loop's path, plus
// the path's length for each iteration.
#pragma once

#include "rewrite/site.h"

namespace gcnweave {

class OriginalWaits {
public:
  static constexpr int Never = INT32_MAX / 2;
  /// For each counter: a time, `Never`, or `-Never` if the access does not count on it.
  using Times = std::array<int, 2>;

  explicit OriginalWaits(const Site &site);

  int timeOf(int place, int iteration) const { return place + iteration * length; }
  Times completion(int place, int iteration) const;
  /// The earliest, for an access that is in flight when the loop is entered.
  Times completion(const InFlight &fromOutside) const;
  /// How many in-order accesses the original issues on a counter between two times, both excluded.
  int issuedBetween(Counter counter, int from, int to) const;
  /// The most iterations that an access stays in flight before a wait completes it.
  int longestFlight() const { return longest; }

private:
  int firstWaitCovering(Counter counter, int after, int age) const;
  int issuedBefore(Counter counter, int time) const;

  int length;
  int longest = 0;
  std::array<std::vector<int>, 2> issued;
  /// The place and count of each wait.
  std::array<std::vector<std::pair<int, int>>, 2> waits;
  std::vector<Times> completions;
};

} // namespace gcnweave
