// Scores a search's candidates in the model, remembers each, and keeps the best few.
#pragma once

#include "search/judge.h"
#include "search/problem.h"

#include <unordered_map>

namespace gcnweave {

/// A time over the bound that leaves nothing to look for.
constexpr double AtBound = 1.002;

struct Scored {
  Candidate candidate;
  /// Less is better.
  double score, leadRatio;
  bool loses, stallsWithNearMemory;
};

struct Outcome {
  /// With virtual registers, if they were not placed.
  double leadRatio = 1;
  /// The same ratio at its lower bound.
  double bound = 1;
  /// Neither is known of a candidate that is behind the best.
  bool lacksRegisters = false, loses = false;
  /// It is far from its bound in the nominal case. The card's memory may hide that in a long loop.
  bool stallsWithNearMemory = false;

  /// Where annealing may end. Work that a transform has saved shows only once the stalls are gone.
  double promise() const;
};

struct Assessment {
  Candidate candidate;
  Outcome outcome = {};
  /// Only if it may be the best.
  std::optional<double> score = {};
  bool isPlaced = false;
  int64_t work = 0;
};

class Evaluator {
public:
  Evaluator(const Problem &problem, size_t finalists);

  /// Several may run side by side.
  Assessment assess(Candidate candidate) const;
  void record(const Assessment &assessment);

  const Scored &best() const { return kept.front(); }
  /// Of those whose registers fit. There is one if there is a best.
  const Assessment &mostPromising() const { return promising.value(); }
  /// The best's time over the least bound that any candidate had.
  double overBound() const { return best().leadRatio / leastBound; }
  /// There is a best, which loses nowhere, hides no stalls and is within that factor of the bound.
  bool isAtBound(double tolerance = AtBound) const;
  /// The fastest with each set of transforms, the most promising first.
  std::vector<Assessment> fastestOfEachKind() const;

  /// Best first.
  std::vector<Scored> kept;
  /// In simulated instructions.
  int64_t work = 0, lastGainAt = 0;

private:
  void placeAndScore(Assessment &assessment) const;
  double ask(size_t index, std::span<const Step> steps, int groups, Assessment &assessment) const;
  bool isFarFromBound() const;
  bool isBehind(double leadRatio) const;
  bool promisesMore(const Outcome &outcome) const;
  double scoreAllCases(std::span<const Step> steps, int groups, Assessment &assessment) const;
  void keep(Scored scored);

  const Problem &problem;
  Judge judge;
  size_t mostKept;
  double leastBound = 1;
  /// By a candidate's hash.
  std::unordered_map<uint64_t, Outcome> seen;
  std::map<PassSet, Assessment> fastest;
  std::optional<Assessment> promising;
};

} // namespace gcnweave
