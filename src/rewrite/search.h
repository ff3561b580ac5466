// Looks for the schedule that the model likes best.
#pragma once

#include "rewrite/judge.h"
#include "rewrite/workshop.h"

#include <functional>

namespace gcnweave {

constexpr int DefaultEffort = 2;
constexpr int HighestEffort = 5;

struct SearchResult {
  std::optional<Candidate> best;
  /// If there is none.
  std::string reason;
  /// The way of asking the model in which it gains most, and by what factor.
  std::string bestWay;
  double bestSpeedup = 1;
};

/// `groupsWith` says how many workgroups fit with that many registers.
SearchResult search(const Workshop &workshop, Scenario nominal, int effort,
                    const std::function<int(RegisterCounts)> &groupsWith);

} // namespace gcnweave
