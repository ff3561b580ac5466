// What the user says of the work of a launch. It steers the model alone: a proof holds for any.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>

namespace gcnweave {

/// What a loop is taken to run if nothing tells.
constexpr int ManyTrips = 64, FewTrips = 4;

using GridPlace = std::array<int64_t, 3>;

struct Dispatch {
  /// In workgroups.
  std::optional<GridPlace> grid;
  /// In threads.
  std::optional<std::array<int, 3>> workgroupShape;
  /// By position, by name, or as `@OFFSET`.
  std::map<std::string, int64_t> arguments;
  /// By a loop's label. An empty one stands for the hottest loop.
  std::map<std::string, double> trips;
  /// The distinct bytes that it reads and writes.
  std::optional<int64_t> footprint;
  int assumedTrips = ManyTrips;

  int64_t workgroups() const { return (*grid)[0] * (*grid)[1] * (*grid)[2]; }
};

} // namespace gcnweave
