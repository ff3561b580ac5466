// What one vector access moves, from the addresses of a wave's lanes.
#pragma once

#include "analysis/values/lane_values.h"

namespace gcnweave {

struct Traffic {
  /// Of the lanes that are on and in range.
  int bytes = 0;
  /// As in `AccessShape`.
  int segments = 0;

  bool operator==(const Traffic &) const = default;
};

/// Addresses [begin, end), as `LaunchMemory` makes them up.
struct AddressRange {
  uint64_t begin = UINT64_MAX, end = 0;

  bool isEmpty() const { return begin >= end; }
  void cover(AddressRange other) {
    begin = std::min(begin, other.begin);
    end = std::max(end, other.end);
  }
};

struct SeenAccess {
  Traffic traffic;
  /// Empty if the base is not known.
  std::optional<AddressRange> range;
};

/// Empty if the lanes' offsets are not known.
std::optional<SeenAccess> seeAccess(const Instruction &access, const LaneValues &values);

} // namespace gcnweave
