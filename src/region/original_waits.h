// When the original loop's waits complete each access.
#pragma once

#include "analysis/sync/counters.h"

namespace gcnweave {

/// A place on the original loop's path, plus the path's length for each iteration.
using PathTime = int;
constexpr PathTime Never = INT32_MAX / 2;
/// For each counter: when a wait covers an access, `Never`, or `-Never` if it does not count there.
using Completion = std::array<PathTime, 2>;
constexpr Completion NotCounted = {-Never, -Never};

/// The same, that much later.
Completion delayed(Completion completion, PathTime by);

class OriginalWaits {
public:
  OriginalWaits(std::span<const Instruction> code, std::span<const int> path);

  int iterationOf(PathTime time) const { return time / length; }
  Completion completion(PathTime issuedAt) const {
    return delayed(completions[issuedAt % length], iterationOf(issuedAt) * length);
  }
  /// The earliest, for an access that is in flight when the loop is entered.
  Completion completion(const InFlight &fromOutside) const;
  /// How many in-order accesses the original issues on a counter between two times, both excluded.
  int issuedBetween(Counter counter, PathTime from, PathTime to) const;
  /// The most iterations that an access stays in flight before a wait completes it.
  int longestFlight() const { return longest; }

private:
  PathTime firstWaitCovering(Counter counter, PathTime after, int age) const;
  int issuedBefore(Counter counter, PathTime time) const;

  int length;
  int longest = 0;
  std::array<std::vector<int>, 2> issued;
  /// The place and count of each wait.
  std::array<std::vector<std::pair<int, int>>, 2> waits;
  std::vector<Completion> completions;
};

} // namespace gcnweave
