// A whole GPU, from rules/cards.toml.
#pragma once

#include "target/target.h"

#include <span>
#include <vector>

namespace gcnweave {

class Settings;

struct Card {
  /// One that timed launches can tell.
  struct Figure {
    std::string_view key;
    double Card::*member;
    /// What a rules file may say.
    int least, most;
  };

  /// The one named, if it is of this target, and otherwise the target's usual one. Throws
  /// InputError.
  Card(const Settings &settings, const Target &target, const std::string &wanted);

  static std::vector<std::string> names(const Settings &settings);
  static std::span<const Figure> fittedFigures();

  int latencyCycles() const;

  std::string name;
  int computeUnits;
  double peakMhz, peakGbPerSecond;
  /// From the launch to the first instruction, and from the last to the end.
  double launchNs;
  /// Of a load while all compute units work.
  double latencyNs;
  /// Of the peak bandwidth: what loads, stores and atomics reach.
  double readPermille, writePermille, atomicPermille;
  /// What one compute unit gets from the caches that all share.
  double cacheBytesPerKilocycle;
  /// Of the peak clock: what the power limit allows while every matrix unit is always busy.
  double loadedClockPermille;
  /// For each line of code, the first time that it runs.
  double fetchMissNs;
};

} // namespace gcnweave
