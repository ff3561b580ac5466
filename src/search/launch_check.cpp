#include "search/launch_check.h"

#include <fmt/format.h>

namespace gcnweave {
namespace {

constexpr int FarMemoryPercent = 200, NearMemoryPercent = 50;

/// Over a rewrite that has won already. Less is not worth the lines that it changes.
constexpr double LeastFurtherGain = 1.002;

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

std::string describeLoss(double speedup, LaunchCase launch) {
  std::string loss =
      fmt::format("its launch would be {:.0f}% slower in the model", 100 * (1 / speedup - 1));
  if (!launch.name().empty())
    loss += fmt::format(" with {}; {} may rule that out", launch.name(),
                        launch.hasSmallGrid ? "--grid" : "--arg or --trips");
  return loss;
}

} // namespace

const LaunchRun &LaunchCheck::runFor(LaunchCase launch) {
  if (!runs.contains(launch.assumedTrips))
    runs.emplace(launch.assumedTrips, model.run(original, launch));
  return runs.at(launch.assumedTrips);
}

const KernelWork &LaunchCheck::workFor(LaunchCase launch) {
  return works.try_emplace(launch.assumedTrips, original, runFor(launch)).first->second;
}

LaunchVerdict LaunchCheck::judge(const Analyses &rewritten, const Origins &origins,
                                 const LaunchVerdict *rival) {
  LaunchVerdict verdict{.isRun = workFor({}).isRun};
  bool hasWon = false, beatsRival = !rival;
  for (LaunchCase launch : casesFor(model, usualRun())) {
    const LaunchRun &run = runFor(launch);
    const KernelWork &work = workFor(launch);
    LaunchSize size = model.sizeOf(original, launch);
    size_t place = verdict.microseconds.size();
    if (place == times.size())
      times.push_back(model.time(work, size, launch));
    const LaunchTime &old = times[place];
    LaunchTime now = model.time({rewritten, run, &origins}, size, launch);
    verdict.microseconds.push_back(now.microseconds);
    auto speedupOver = [&](double microseconds) {
      // The model gives each compute unit a fixed share of HBM, and the card gives one's to
      // another.
      double speedup = microseconds / now.microseconds;
      return old.isHeldByHbm && speedup * NearHbm >= 1 ? 1 : speedup;
    };
    double speedup = speedupOver(old.microseconds);
    double overRival = rival ? speedupOver(rival->microseconds[place]) : speedup;
    bool wins = speedup >= ModelResolution && isLikely(launch, work);
    beatsRival = beatsRival || (overRival >= LeastFurtherGain && isLikely(launch, work));
    if (place == 0 || (wins && !hasWon)) {
      verdict.before = old;
      verdict.after = std::move(now);
      verdict.assumed = model.assumptionsOf(original, run, launch);
    }
    hasWon = hasWon || wins;
    if (double least = std::min(speedup, overRival); least * ModelResolution < 1) {
      verdict.loses = true;
      verdict.objection = describeLoss(least, launch);
      return verdict;
    }
  }
  if (!hasWon || !beatsRival)
    verdict.objection = verdict.before.isHeldByHbm
                            ? "its launch is bound by HBM, so faster code would gain nothing"
                            : "its launch would gain less than 1% in the model";
  return verdict;
}

} // namespace gcnweave
