#include "rewrite/function.h"

#include "analysis/caller.h"
#include "rewrite/emit.h"
#include "rewrite/search.h"
#include "support/text.h"

#include <fmt/core.h>

namespace gcnweave {
namespace {

LoopDecision matchLoop(const AsmFile &file, const Facts &facts, const Loop &loop,
                       const RewriteOptions &options) {
  if (!loop.innermost)
    return {nullptr, "it holds other loops"};
  std::vector<std::string> reasons;
  for (const Rule &rule : options.rules) {
    std::string why = std::cmp_greater(loop.path.size(), rule.mostInstructions)
                          ? fmt::format("it has more than {} instructions", rule.mostInstructions)
                          : rule.decline(facts, loop, options.settings);
    if (!why.empty()) {
      if (std::ranges::count(reasons, why) == 0)
        reasons.push_back(why);
      continue;
    }
    why = rule.passes.empty() ? "no pass is to run"
                              : findObstacle(file, facts, loop, options.ignorePins);
    return {why.empty() ? &rule : nullptr, why};
  }
  return {nullptr, reasons.empty() ? "no rule is enabled" : join(reasons, ", and ")};
}

/// A device function's caller may keep values in any register that it did not write before.
RegSet writableRegisters(const Function &function) {
  return function.isEntry() ? RegSet::all() : function.writtenRegisters();
}

RegSet registersOutsideLoops(const Facts &facts) {
  std::vector<bool> inLoop(facts.cfg.blocks.size());
  for (const Loop &loop : facts.innermostLoops())
    for (int id : loop.blocks)
      inLoop[id] = true;
  RegSet used;
  for (size_t i = 0; i < facts.function.code.size(); ++i)
    for (const Operand &operand : facts.function.code[i].operands)
      if (!inLoop[facts.cfg.blockOf[i]])
        used.add(operand.regs);
  return used;
}

std::set<int> blocksLeftDead(const Cfg &cfg, const Loop &loop) {
  std::set<int> dead(loop.blocks.begin() + 1, loop.blocks.end());
  std::vector<int> work;
  for (size_t place = 0; place < loop.path.size(); ++place) {
    int index = loop.path[place], next = loop.path[(place + 1) % loop.path.size()];
    if (const Instruction &branch = cfg.code[index]; branch.form->isConditionalBranch())
      work.push_back(cfg.blockOf[branch.target == next ? index + 1 : branch.target]);
  }
  while (!work.empty()) {
    int id = work.back();
    work.pop_back();
    if (dead.erase(id) > 0)
      std::ranges::copy(cfg.blocks[id].successors, std::back_inserter(work));
  }
  return dead;
}

class FunctionRewriter {
public:
  FunctionRewriter(const AsmFile &file, const Facts &facts, const RewriteOptions &options)
      : file(file), facts(facts), options(options), costs(facts.target, options.settings),
        resources(resourcesOf(facts.function, facts.target)), liveness(facts.cfg, facts.fullExec),
        memory(facts, Assumptions(options.settings)), hazards(solveHazards(facts.cfg)),
        needed(resources.used) {}

  std::optional<WovenLoop> rewrite(const Loop &loop, LoopDecision &decision) {
    Site site = siteOf(loop, *decision.rule);
    Workshop workshop(site);
    Occupancy occupancy = Footprint(resources, options.dynamicLds).occupancy(facts.target, costs);
    Scenario nominal = nominalScenario(occupancy, options.waves);
    SearchResult found = search(workshop, nominal, options.effort, [&](RegisterCounts registers) {
      Footprint footprint(resources, options.dynamicLds);
      footprint.vectorRegisters =
          std::max(footprint.vectorRegisters, registers.demand(facts.target));
      int groups = footprint.occupancy(facts.target, costs).groups;
      return groups < occupancy.groups ? std::max(groups, 1) : nominal.groups;
    });
    std::optional<Code> code =
        found.best ? workshop.realize(*found.best, Extent::Whole) : std::nullopt;
    if (options.printAfter)
      if (std::optional<Candidate> shown = found.best ? found.best : workshop.schedule({}))
        decision.printed = workshop.show(file, *shown, *options.printAfter);
    if (!code) {
      decision.decline(found.reason);
      return std::nullopt;
    }
    decision.stages = code->depth + 1;
    decision.bestWay = found.bestWay;
    decision.bestSpeedup = found.bestSpeedup;
    needed = {std::max(needed.vgprs, code->registers.vgprs),
              std::max(needed.agprs, code->registers.agprs)};
    bool othersFollow = std::ranges::any_of(
        facts.loops, [&](const Loop &other) { return other.header > loop.header; });
    int filler = workshop.kernelAddress(*code) - workshop.prologueEnd(*code);
    return WovenLoop{
        &loop,  workshop.variants[0].body.exits,        std::move(*code), site.deadBlocks,
        filler, othersFollow && costs.fetchCrossing > 0};
  }

  RegisterCounts registersNeeded() const { return needed; }

private:
  Site siteOf(const Loop &loop, const Rule &rule) const {
    // The blocks after the header stay, and their back edge becomes one more way in.
    auto backEdge = [&](int from) { return loop.blocks.size() == 1 && from == loop.header; };
    auto step = [&](auto &state, int i) { state.step(facts.function.code[i]); };
    CallerAccesses atEntry(facts);
    CallerAccesses caller = stateOnEntry(facts.cfg, solveForward(facts.cfg, atEntry, step), step,
                                         atEntry, loop.header, backEdge);
    WaitCounts callerWait = NoWait;
    for (Counter counter : AllCounters)
      callerWait[counter] = caller.pending[counter] > 0 ? 0 : NoWait[counter];
    return {
        facts,
        loop,
        liveness,
        memory,
        rule,
        costs,
        resources.used,
        registerBudget(resources, options.dynamicLds, options.minOccupancy, facts.target, costs),
        writableRegisters(facts.function),
        registersOutsideLoops(facts),
        options.ignorePins,
        callerWait,
        stateOnEntry(facts.cfg, solveCounters(facts.cfg, Counting::Cautious), step,
                     Counters{.counting = Counting::Cautious}, loop.header, backEdge),
        stateOnEntry(facts.cfg, hazards, step, RecentInstructions{}, loop.header, backEdge),
        blocksLeftDead(facts.cfg, loop)};
  }

  const AsmFile &file;
  const Facts &facts;
  const RewriteOptions &options;
  Costs costs;
  Resources resources;
  Liveness liveness;
  MemoryOrder memory;
  BlockStates<RecentInstructions> hazards;
  RegisterCounts needed;
};

} // namespace

std::vector<LoopDecision> matchLoops(const AsmFile &file, const Facts &facts,
                                     const RewriteOptions &options) {
  std::vector<LoopDecision> decisions;
  decisions.reserve(facts.loops.size());
  for (const Loop &loop : facts.loops)
    decisions.push_back(matchLoop(file, facts, loop, options));
  return decisions;
}

std::vector<TextEdit> rewriteLoops(const AsmFile &file, const Facts &facts,
                                   const RewriteOptions &options,
                                   std::span<LoopDecision> decisions) {
  if (std::ranges::none_of(decisions, &LoopDecision::rule))
    return {};
  FunctionRewriter rewriter(file, facts, options);
  std::vector<WovenLoop> woven;
  for (size_t i = 0; i < decisions.size(); ++i)
    if (decisions[i].rule)
      if (std::optional<WovenLoop> loop = rewriter.rewrite(facts.loops[i], decisions[i]))
        woven.push_back(std::move(*loop));
  if (woven.empty())
    return {};
  std::vector<TextEdit> edits = emitLoops(file, facts, woven);
  for (WovenLoop &loop : woven) {
    LoopDecision &decision = decisions[loop.loop - facts.loops.data()];
    decision.origins = std::move(loop.origins);
    decision.label = loop.label;
  }
  std::ranges::move(declareRegisters(file, facts.function, rewriter.registersNeeded()),
                    std::back_inserter(edits));
  return edits;
}

} // namespace gcnweave
