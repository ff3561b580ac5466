#include "search/loop_decisions.h"

#include "analysis/cfg/loop_traits.h"
#include "model/card.h"
#include "region/obstacles.h"
#include "search/attempts.h"
#include "search/payback.h"
#include "support/text.h"
#include "support/timed_phase.h"

#include <fmt/format.h>

namespace gcnweave {
namespace {

/// Triton sets priorities by itself, so they are overruled, but only for a clear gain.
constexpr double GainToOverrule = 1.10;

/// What the comments and priorities in a loop say of who scheduled it.
enum class Pins : uint8_t { Fences, Hints, Authored };

Pins pinsOf(const FunctionContext &function, const Loop &loop, const RewriteOptions &options) {
  const Analyses &analyses = function.analyses;
  auto has = [&](Opcode opcode) {
    return std::ranges::any_of(loop.path,
                               [&](int i) { return analyses.cfg.code[i].desc->is(opcode); });
  };
  if (has(Opcode::SchedGroup))
    return Pins::Authored;
  if (!has(Opcode::SetPriority) || isStaggered(analyses, loop))
    return Pins::Fences;
  // The model misses part of what priorities gain, so they stay wherever waves compete.
  Footprint footprint(function.resources, options.launches.of(analyses), analyses.target);
  int waves = options.waves > 0
                  ? options.waves
                  : footprint.occupancy(analyses.target, function.costs).wavesPerSimd();
  return waves == 1 || options.ignorePins ? Pins::Hints : Pins::Fences;
}

/// Why the best schedule is not worth having; empty if it is.
std::string objectionTo(const SearchResult &found, Pins pins, const Rule &rule,
                        const RewriteOptions &options) {
  if (pins == Pins::Authored)
    return fmt::format("its author scheduled it (sched_group_barrier or iglp_opt); --ignore-pins "
                       "would give {:.2f}x, modelled",
                       found.nominalSpeedup);
  if (!found.best || (pins == Pins::Hints && !found.reason.empty()))
    return found.reason;
  if (pins == Pins::Hints && (!rule.overrulesPriorities || found.nominalSpeedup < GainToOverrule))
    return fmt::format("its author set priorities (s_setprio); --ignore-pins would give {:.2f}x, "
                       "modelled",
                       found.nominalSpeedup);
  if (double percent = 100 * (found.bestSpeedup - 1); percent < options.minGainPercent)
    return fmt::format("it would gain at most {:.1f}% in the model; see --min-gain", percent);
  return "";
}

LoopDecision matchLoop(const AsmFile &file, const Analyses &analyses, const Loop &loop,
                       const RewriteOptions &options) {
  if (isCold(analyses, loop))
    return {nullptr, "its function calls the host, as printf does, so it is not hot"};
  std::vector<std::string> reasons;
  for (const Rule &rule : options.rules) {
    std::string why = std::cmp_greater(loop.path.size(), rule.mostInstructions)
                          ? fmt::format("it has more than {} instructions", rule.mostInstructions)
                          : rule.decline(analyses, loop, options.settings);
    if (!why.empty()) {
      if (std::ranges::count(reasons, why) == 0)
        reasons.push_back(why);
      continue;
    }
    why = rule.passes.empty() ? "no pass is to run" : findObstacle(file, analyses, loop);
    return {why.empty() ? &rule : nullptr, why};
  }
  return {nullptr, reasons.empty() ? "no rule is enabled" : join(reasons, ", and ")};
}

// NOLINTNEXTLINE(misc-no-recursion): once, for few trips.
void weave(const FunctionContext &function, const Loop &loop, const RewriteOptions &options,
           std::optional<double> knownTrips, LoopDecision &decision) {
  if (knownTrips == 0)
    return decision.decline("it does not run in this launch");
  const Analyses &analyses = function.analyses;
  const Costs &costs = function.costs;
  Pins written = pinsOf(function, loop, options),
       pins = options.ignorePins ? Pins::Fences : written;
  Rule rule = *decision.rule;
  if (options.isForFewTrips)
    rule.passes = rule.passes.without(Pass::Unroll).without(Pass::Pipeline).without(Pass::Evict);
  Attempt attempt = bestAttempt(function, loop, rule, options, written != Pins::Fences);
  decision.wasSearched = true;
  const LoopContext &context = *attempt.context;
  Planner &planner = *attempt.planner;
  const SearchResult &found = attempt.found;
  if (options.printAfter)
    if (std::optional<Candidate> shown =
            found.best ? found.best
                       : planner.schedule({.transforms = planner.prepare(context.rule.passes)}))
      decision.printed = planner.show(*shown, *options.printAfter);
  if (std::string why = objectionTo(found, pins, *decision.rule, options); !why.empty()) {
    decision.decline(why);
    decision.speedupWithoutPins = pins == Pins::Fences ? 1 : found.nominalSpeedup;
    return;
  }
  decision.speedup = found.nominalSpeedup;
  decision.leadSpeedup = found.leadSpeedup;
  Code code = planner.generate(*found.best, Extent::Whole).value();
  int paysFrom = tripsToPay(planner, code, found.bestScenario, found.bestSpeedup);
  if (knownTrips && *knownTrips < paysFrom) {
    RewriteOptions forFewTrips = options;
    forFewTrips.isForFewTrips = true;
    if (!options.isForFewTrips)
      weave(function, loop, forFewTrips, knownTrips, decision);
    if (!decision.woven)
      decision.decline(fmt::format("it runs {}, and the rewrite would pay only from {}",
                                   counted(std::lround(*knownTrips), "time"), paysFrom));
    return;
  }
  decision.overrulesPriorities = pins == Pins::Hints;
  decision.paysFrom = paysFrom;
  decision.copies = context.copies;
  decision.transforms = found.best->knobs.transforms;
  for (auto [pass, wasUsed] :
       {std::pair{Pass::Unroll, context.copies > 1}, {Pass::Pipeline, code.depth > 0}})
    decision.transforms = wasUsed ? decision.transforms.with(pass) : decision.transforms;
  decision.bestCase = found.bestCase;
  decision.bestSpeedup = found.bestSpeedup;
  bool othersFollow = std::ranges::any_of(
      analyses.loops, [&](const Loop &other) { return other.header > loop.header; });
  decision.woven = {&loop, std::move(code), context.deadBlocks,
                    othersFollow && costs.fetchCrossing > 0};
}

} // namespace

FunctionContext contextFor(const Analyses &analyses, const RewriteOptions &options) {
  return {analyses, options.settings, options.assumptions,
          Card(options.settings, analyses.target, options.launches.gpu).latencyCycles()};
}

std::vector<LoopDecision> matchLoops(const AsmFile &file, const Analyses &analyses,
                                     const RewriteOptions &options) {
  std::vector<LoopDecision> decisions;
  decisions.reserve(analyses.loops.size());
  for (const Loop &loop : analyses.loops)
    decisions.push_back(matchLoop(file, analyses, loop, options));
  return decisions;
}

void weaveLoops(const FunctionContext &function, const RewriteOptions &options,
                const LaunchRun &launch, std::span<LoopDecision> decisions) {
  TimedPhase phase("search");
  const Analyses &analyses = function.analyses;
  std::map<int, double> trips = findKnownTrips(analyses, launch);
  for (size_t i = 0; i < decisions.size(); ++i) {
    const Loop &loop = analyses.loops[i];
    auto isRewrittenAround = [&](const LoopDecision &other) {
      return other.woven && other.woven->loop->contains(loop.header);
    };
    // An outer loop is hotter than those inside it, and so comes first.
    if (decisions[i].rule && std::ranges::any_of(decisions, isRewrittenAround))
      decisions[i].decline("the loop around it was rewritten");
    else if (decisions[i].rule)
      weave(function, loop, options,
            trips.contains(loop.header) ? std::optional(trips.at(loop.header)) : std::nullopt,
            decisions[i]);
  }
}

} // namespace gcnweave
