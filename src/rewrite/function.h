// Rewrites the hot loops of one function. Nothing here is trusted: the caller proves the result.
#pragma once

#include "analysis/memory_order.h"
#include "assembly/resources.h"
#include "rewrite/rule.h"

namespace gcnweave {

struct RewriteOptions {
  const Settings &settings;
  std::span<const Rule> rules;
  int effort = 0;
  int dynamicLds = 0;
  int waves = 0;
  int minOccupancy = 0;
  bool ignorePins = false;
  std::optional<Pass> printAfter;
};

/// What is to become, or became, of one loop.
struct LoopDecision {
  /// Null if the loop stays as it is.
  const Rule *rule = nullptr;
  std::string reason;
  int stages = 1;
  /// As in `SearchResult`.
  std::string bestWay;
  double bestSpeedup = 1;
  /// The new kernel's label.
  std::string label;
  /// For each instruction of the new kernel, the one that it was in the original, or -1.
  std::vector<int> origins;
  std::string printed;

  void decline(std::string why) { *this = {.reason = std::move(why), .printed = printed}; }
};

/// A decision for each of `facts.loops`: the rule that matches it, or why none does.
std::vector<LoopDecision> matchLoops(const AsmFile &file, const Facts &facts,
                                     const RewriteOptions &options);

/// Declines the matched loops that the model does not call faster, and edits the others.
std::vector<TextEdit> rewriteLoops(const AsmFile &file, const Facts &facts,
                                   const RewriteOptions &options,
                                   std::span<LoopDecision> decisions);

} // namespace gcnweave
