// A search with more effort or more freedom takes another course, which may end worse. So whoever
// asks for more also gets the searches with less. Each search that leaves a short loop over its
// bound is followed by one of the loop unrolled.
#include "search/attempts.h"

#include "model/card.h"
#include "support/log.h"

namespace gcnweave {
namespace {

constexpr int MostCopies = 4;
/// Instructions. A longer loop has enough of its own work to overlap, and no registers for more.
constexpr size_t LongestUnrolledPath = 400;
/// What one more copy of the loop must gain, for its place in the instruction cache.
constexpr double GainOfACopy = 1.03;

struct Conditions {
  int effort, minOccupancy;
  bool ignorePins;
};

class Attempts {
public:
  Attempts(const FunctionContext &function, const Loop &loop, const Rule &rule,
           const RewriteOptions &options)
      : function(function), analyses(function.analyses), loop(loop), rule(rule), options(options),
        launch(options.launches.of(analyses)),
        footprint(function.resources, launch, analyses.target),
        occupancy(footprint.occupancy(analyses.target, function.costs)) {}

  Attempt run(bool pinsAreHints) {
    std::set<int> occupancies = {0};
    if (budgetFor(options.minOccupancy) != budgetFor(0))
      occupancies.insert(options.minOccupancy);
    std::set<bool> pinChoices = {pinsAreHints, pinsAreHints || (options.ignorePins && hasPins())};
    std::optional<Attempt> best;
    for (int effort = std::min(options.effort, DefaultEffort); effort <= options.effort; ++effort)
      for (int minOccupancy : occupancies)
        for (bool ignorePins : pinChoices) {
          Attempt next = withUnrolling({effort, minOccupancy, ignorePins});
          if (!best || meritOf(next.found) >= meritOf(best->found))
            best = std::move(next);
        }
    return std::move(best).value();
  }

private:
  static std::pair<double, double> meritOf(const SearchResult &found) {
    return {found.leadSpeedup, found.bestSpeedup};
  }

  bool hasPins() const {
    return std::ranges::any_of(loop.path, [&](int index) {
      const InstructionDesc &desc = *analyses.function.code[index].desc;
      return desc.kind() == Kind::Pin || desc.is(Opcode::SetPriority);
    });
  }

  RegisterCounts budgetFor(int minOccupancy) const {
    return registerBudget(function.resources, launch, minOccupancy, analyses.target,
                          function.costs);
  }

  /// Where the grid does not settle it, the rule knows how its kind of loop is launched.
  Company companyIn(const Scenario &nominal) const {
    if (nominal.groups == 1)
      return Company::Mostly;
    if (const Dispatch &dispatch = options.launches.dispatch; dispatch.grid) {
      int64_t units = Card(options.settings, analyses.target, options.launches.gpu).computeUnits;
      if (dispatch.workgroups() >= units * nominal.groups)
        return Company::Always;
      if (dispatch.workgroups() <= units)
        return Company::Seldom;
    }
    return rule.leadsWithOneWorkgroup ? Company::Seldom : Company::Mostly;
  }

  bool isWorthUnrolling(const Attempt &attempt, int copies) const {
    return rule.passes.has(Pass::Unroll) && attempt.context->replacesWholeLoop() &&
           !attempt.context->staggered && loop.path.size() * copies <= LongestUnrolledPath &&
           attempt.found.overBound > GainOfACopy;
  }

  Attempt withUnrolling(Conditions conditions) const {
    Attempt best = attempt(conditions, 1);
    // Most of what a copy brings shows at once, and most loops gain nothing.
    conditions.effort = std::max(conditions.effort - 1, 0);
    for (int copies = 2; copies <= MostCopies && isWorthUnrolling(best, copies); ++copies) {
      Attempt next = attempt(conditions, copies);
      if (next.found.leadSpeedup < best.found.leadSpeedup * GainOfACopy ||
          next.found.nominalSpeedup * ModelResolution < best.found.nominalSpeedup)
        break;
      best = std::move(next);
    }
    return best;
  }

  Attempt attempt(Conditions conditions, int copies) const {
    auto context = std::make_unique<LoopContext>(
        function, loop, rule, budgetFor(conditions.minOccupancy), conditions.ignorePins, copies);
    logStep("{}: rule {}, with up to {} VGPRs and {} AGPRs{}", context->name(), rule.name,
            context->budget.vgprs, context->budget.agprs,
            copies > 1 ? fmt::format(", unrolled {} times", copies) : "");
    Scenario nominal = nominalScenario(occupancy, options.waves, context->staggered);
    auto groupsWith = [&](RegisterCounts registers) {
      Footprint grown = footprint;
      grown.vectorRegisters = std::max(grown.vectorRegisters, registers.demand(analyses.target));
      int groups = grown.occupancy(analyses.target, function.costs).groups;
      return groups < occupancy.groups ? std::max(groups, 1) : nominal.groups;
    };
    auto planner = std::make_unique<Planner>(*context);
    SearchResult found =
        search(*planner, nominal, companyIn(nominal), conditions.effort, groupsWith);
    return {std::move(context), std::move(planner), std::move(found)};
  }

  const FunctionContext &function;
  const Analyses &analyses;
  const Loop &loop;
  const Rule &rule;
  const RewriteOptions &options;
  Launch launch;
  Footprint footprint;
  Occupancy occupancy;
};

} // namespace

Attempt bestAttempt(const FunctionContext &function, const Loop &loop, const Rule &rule,
                    const RewriteOptions &options, bool pinsAreHints) {
  return Attempts(function, loop, rule, options).run(pinsAreHints);
}

} // namespace gcnweave
