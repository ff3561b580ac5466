// Scores a search's candidates in the folded model, and keeps the best few.
#pragma once

#include "rewrite/planner.h"
#include "rewrite/search/judge.h"

#include <functional>
#include <unordered_map>

namespace gcnweave {

/// A loop's time over its bound, from which it is worth a longer search.
constexpr double FarFromBound = 1.08;

/// What one search is about.
struct Problem {
  Planner &planner;
  Scenario nominal;
  /// How many workgroups fit with that many registers.
  std::function<int(RegisterCounts)> groupsWith;
  std::vector<Step> original;
  /// The case that counts most, and that every candidate is tried in first.
  size_t lead;

  void note(const Knobs &knobs, std::string_view outcome) const;
};

struct Scored {
  Candidate candidate;
  /// Less is better.
  double score, leadRatio;
  bool loses;
};

class Ranking {
public:
  Ranking(const Problem &problem, size_t finalists);

  /// Returns false if its registers cannot be placed.
  bool consider(Candidate candidate);
  /// Counts the work of scheduling the loop, of placing its registers, or of emitting it.
  void chargePasses();
  /// Counts one look at each instruction, so that a search of repeats ends too.
  void chargeGlance() { work += std::ssize(problem.original); }

  const Scored &best() const { return kept.front(); }
  /// The best's time over the least bound that any candidate had.
  double overBound() const { return best().leadRatio / leastBound; }
  bool isFarFromBound() const;
  /// The best few and earlier leaders, since the last ones are much alike and the full model may
  /// turn them all down.
  std::vector<Scored> finalists() const;

  /// Best first.
  std::vector<Scored> kept;
  /// The best score, were losing allowed.
  std::pair<double, Knobs> boldest;
  /// In simulated instructions.
  int64_t work = 0, lastGainAt = 0;

private:
  bool placeAndScore(Candidate candidate);
  double ask(size_t index, std::span<const Step> steps, int groups);
  bool isBehind(const Candidate &candidate, double leadRatio) const;
  void scoreAllCases(Scored &scored, std::span<const Step> steps, int groups);
  void keep(Scored scored);

  const Problem &problem;
  Judge quick;
  size_t mostKept;
  double leastBound = 1;
  /// By a candidate's hash: what `consider` returned.
  std::unordered_map<uint64_t, bool> seen;
  std::vector<Scored> milestones;
  int64_t nextMilestone;
};

} // namespace gcnweave
