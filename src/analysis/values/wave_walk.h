// Runs one wave of a kernel on what is known without its arguments: thread numbers, constants, and
// the masks that follow from them. It records the LDS accesses and the barriers between them.
#pragma once

#include "analysis/analyses.h"
#include "analysis/values/lane_values.h"
#include "formats/assembly/resources.h"

#include <functional>
#include <set>

namespace gcnweave {

struct LdsTouch {
  int index;
  /// The barriers that the wave had passed when it issued it, and when a wait completed it.
  int issuedAfter, landedAfter;
  /// The lanes that are surely on and whose addresses are known.
  uint64_t lanes;
  std::array<uint32_t, WaveLanes> addresses;
};

struct WaveWalk {
  std::vector<LdsTouch> touches;
  /// The index of each barrier that it passed.
  std::vector<int> barriers;
  /// For each run between barriers: whether a branch in it was a guess that might not be possible.
  std::vector<bool> isGuessed = {false};
  /// The blocks that end in such a branch.
  std::set<int> guesses;
  bool hasUnknownAddresses = false;
};

/// The blocks whose branch goes against the guess.
using Detours = std::set<int>;

struct WalkStep {
  int index;
  const LaneValues &before;
  /// How many branches on a scalar the walk has had to guess.
  int guesses;
  /// It is the first since a branch was passed that loops for as long as any lane is on.
  bool followsEmptyExec;
};

/// For a check that goes along.
struct WalkHooks {
  std::function<void(const WalkStep &)> before = {};
  std::function<void(const Instruction &, LaneValues &)> after = {};
};

/// Gives each 32-bit integer argument a value that most sizes and strides may have.
WalkHooks withPlausibleArguments(const Analyses &analyses);

/// Loops go round a few times, and other unknown branches go the way that has more LDS accesses,
/// alike for every wave.
WaveWalk walkWave(const Analyses &analyses, const Resources &resources, int wave,
                  const Detours &detours, const WalkHooks &hooks = {});

/// A few ways through the kernel, each of which passes an LDS access that the earlier ones do not.
/// One guess often settles a later branch, such as the one that skips the loop.
std::vector<Detours> findRoutes(const Analyses &analyses, const Resources &resources);

} // namespace gcnweave
