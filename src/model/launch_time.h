// The time of a launch on a card: its rounds of workgroups, the bandwidth that its compute units
// share, the clock that its power limit allows, and the cost of launching at all.
#pragma once

#include "model/card.h"
#include "model/kernel_time.h"

namespace gcnweave {

/// A launch that takes no more than this over the time of its bytes is held by HBM.
constexpr double NearHbm = 1.1;

struct LaunchSize {
  int64_t workgroups;
  /// The distinct bytes, if the user said.
  std::optional<int64_t> footprint = {};
};

struct Roofline {
  /// It counts the work of the matrix units, and else that of the VALUs.
  bool isOfMatrixUnits = false;
  double operations = 0;
  /// The card's, for the instructions that this kernel uses.
  double peakOperationsPerSecond = 0, peakBytesPerSecond = 0;
};

struct LaunchTime {
  double microseconds = 0;
  /// One wave, from start to end.
  double waveCycles = 0;
  /// The time of the busiest resource at its peak rate.
  double limitMicroseconds = 0;
  std::string_view limitedBy;
  /// What HBM sustains leaves next to nothing for better code to gain.
  bool isHeldByHbm = false;
  double megahertz = 0;
  int64_t workgroups = 0;
  /// Of the busiest compute unit. The last may be partial.
  double rounds = 0;
  double footprint = 0;
  /// By region: how often a wave runs its first block, and its part of a wave's time.
  std::vector<double> runs, shares;
  /// Parts of `microseconds`: getting started, and a last round that leaves some of the card idle.
  double startMicroseconds = 0, lastRoundMicroseconds = 0;
  /// What HBM needs for its bytes, at the rate that it sustains.
  double hbmMicroseconds = 0;
  /// The mean over all the card's matrix units.
  double matrixUse = 0;
  Roofline roofline = {};
  /// Nothing told how often some loop runs.
  bool assumesTrips = false;
  /// As in `KernelTime`.
  std::vector<TimedInstruction> firstWave = {};

  /// The launch's gain if a part of a wave's time went so much faster.
  double speedupWith(double share, double speedupOfPart, const Card &card) const;
};

ByteCosts byteCostsOf(const KernelWork &work, LaunchSize size, const Card &card);

/// `scenario` says how many workgroups fit on a compute unit.
LaunchTime timeLaunch(const KernelWork &work, LaunchSize size, Scenario scenario,
                      const Costs &costs, const Card &card, bool keepsFirstWave = false);

} // namespace gcnweave
