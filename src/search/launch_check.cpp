#include "search/launch_check.h"

#include <fmt/format.h>

namespace gcnweave {
namespace {

constexpr int FarMemoryPercent = 200, NearMemoryPercent = 50;

/// The original and its rewrite, with the same trips.
struct Contestants {
  Contestants(LaunchRun given, const Analyses &original, const Analyses &rewritten,
              const Origins &origins)
      : run(std::move(given)), before(original, run), after(rewritten, run, &origins) {}

  LaunchRun run;
  KernelWork before, after;
};

/// The likeliest first.
std::vector<LaunchCase> casesFor(const LaunchModel &model, const LaunchRun &run) {
  std::vector<LaunchCase> cases = {{}};
  if (run.hasAssumedTrips())
    cases.push_back({.assumedTrips = FewTrips});
  if (model.launches.dispatch.grid)
    return cases;
  cases.push_back({.hasSmallGrid = true});
  for (int percent : {FarMemoryPercent, NearMemoryPercent})
    cases.push_back({.hasSmallGrid = true, .memoryLatencyPercent = percent});
  return cases;
}

/// Matrix work is mostly launched to fill the card, and other work often for a few tokens.
bool isLikely(LaunchCase launch, const KernelWork &work) {
  return launch.memoryLatencyPercent == LaunchCase{}.memoryLatencyPercent &&
         (!launch.hasSmallGrid || !work.hasMfmas);
}

} // namespace

LaunchVerdict checkLaunch(const LaunchModel &model, const Analyses &before, const Analyses &after,
                          const Origins &origins) {
  std::map<int, Contestants> byTrips;
  auto contestantsFor = [&](LaunchCase launch) -> const Contestants & {
    if (!byTrips.contains(launch.assumedTrips))
      byTrips.try_emplace(launch.assumedTrips, model.run(before, launch), before, after, origins);
    return byTrips.at(launch.assumedTrips);
  };
  const Contestants &usual = contestantsFor({});
  LaunchVerdict verdict{.isRun = std::vector<bool>(before.cfg.blocks.size())};
  for (const WavePath &path : usual.before.paths)
    for (const BlockVisit &visit : path.visits)
      verdict.isRun[visit.block] = true;
  bool hasWon = false;
  for (LaunchCase launch : casesFor(model, usual.run)) {
    const Contestants &pair = contestantsFor(launch);
    LaunchSize size = model.sizeOf(before, launch);
    LaunchTime old = model.time(pair.before, size, launch),
               now = model.time(pair.after, size, launch);
    // The model gives each compute unit a fixed share of HBM, and the card gives one's to another.
    double speedup = old.microseconds / now.microseconds;
    if (old.isHeldByHbm && speedup * NearHbm >= 1)
      speedup = 1;
    bool wins = speedup >= ModelResolution && isLikely(launch, pair.before);
    if (launch.name().empty() || (wins && !hasWon)) {
      verdict.before = std::move(old);
      verdict.after = std::move(now);
      verdict.assumed = model.assumptionsOf(before, pair.run, launch);
    }
    hasWon = hasWon || wins;
    if (speedup * ModelResolution >= 1)
      continue;
    verdict.loses = true;
    verdict.objection =
        fmt::format("its launch would be {:.0f}% slower in the model", 100 * (1 / speedup - 1));
    if (!launch.name().empty())
      verdict.objection += fmt::format(" with {}; {} may rule that out", launch.name(),
                                       launch.hasSmallGrid ? "--grid" : "--arg or --trips");
    return verdict;
  }
  if (!hasWon)
    verdict.objection = verdict.before.isHeldByHbm
                            ? "its launch is bound by HBM, so faster code would gain nothing"
                            : "its launch would gain less than 1% in the model";
  return verdict;
}

} // namespace gcnweave
