// Rewrites the hot loops of one function. Nothing here is trusted: the caller proves the result.
#pragma once

#include "analysis/paths/launch_run.h"
#include "analysis/timing/occupancy.h"
#include "codegen/emit/layout.h"

namespace gcnweave {

struct RewriteOptions {
  const Settings &settings;
  Assumptions assumptions;
  std::span<const Rule> rules;
  int effort = 0;
  Launches launches;
  int waves = 0;
  int minOccupancy = 0;
  bool ignorePins = false;
  double minGainPercent = 0;
  std::optional<Pass> printAfter;
  PassSet passesOutsideLoops = {};
  /// Leaves out the passes that take some trips to pay for.
  bool isForFewTrips = false;
};

/// What is to become, or became, of one loop.
struct LoopDecision {
  /// Null if the loop stays as it is.
  const Rule *rule = nullptr;
  std::string reason;
  std::optional<WovenLoop> woven = {};
  /// As in `SearchResult`.
  std::string bestCase = {};
  double bestSpeedup = 1;
  /// The least trip count at which the new code, prologue and epilogue included, is no slower.
  int paysFrom = 1;
  /// How many of the original's iterations one of the new loop does.
  int copies = 1;
  bool overrulesPriorities = false;
  /// In the nominal case: as decided, and as it would be if pins did not stop it.
  double speedup = 1, speedupWithoutPins = 1;
  /// In the case that its rule judges first.
  double leadSpeedup = 1;
  std::string printed = {};
  bool wasSearched = false;
  /// The passes that changed the loop, other than by reordering it.
  PassSet transforms = {};

  void decline(std::string why) {
    *this = {.reason = std::move(why), .printed = printed, .wasSearched = wasSearched};
  }
};

/// With the costs of the card that the options name.
FunctionContext contextFor(const Analyses &analyses, const RewriteOptions &options);

/// A decision for each of `analyses.loops`: the rule that matches it, or why none does.
std::vector<LoopDecision> matchLoops(const AsmFile &file, const Analyses &analyses,
                                     const RewriteOptions &options);

/// Declines the matched loops that the model does not call faster, and weaves the others.
void weaveLoops(const FunctionContext &function, const RewriteOptions &options,
                const LaunchRun &launch, std::span<LoopDecision> decisions);

} // namespace gcnweave
