// One wave's values on one way through a function, with a guess for each scalar that is not known.
// What two different guesses agree on, such as the distances between lanes, rests on neither.
#pragma once

#include "analysis/cfg/loops.h"
#include "analysis/values/thread_values.h"

#include <map>
#include <random>

namespace gcnweave {

struct GuessedValues {
  explicit GuessedValues(uint32_t seed) : random(seed) {}

  void step(const Instruction &instruction);

  ThreadValues values{WaveLanes};
  std::minstd_rand random;
};

/// By a loop's header: two guesses at the values with which it starts.
using GuessesAtLoops = std::map<int, std::array<GuessedValues, 2>>;
GuessesAtLoops guessAtLoops(const Cfg &cfg, std::span<const Loop> loops);

} // namespace gcnweave
