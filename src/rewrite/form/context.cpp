#include "rewrite/form/context.h"

#include "analysis/access_shapes.h"
#include "analysis/loop_traits.h"
#include "analysis/occupancy.h"
#include "analysis/scratch_slots.h"
#include "rewrite/form/enclose.h"
#include "support/names.h"

namespace gcnweave {
namespace {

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

bool isGuarded(std::span<const Guard> guards, size_t place) {
  return std::ranges::any_of(
      guards, [&](const Guard &guard) { return guard.covers(static_cast<int>(place)); });
}

std::set<int> blocksLeftDead(const LoopContext &context) {
  const Cfg &cfg = context.facts.cfg;
  const Loop &loop = context.loop;
  std::set<int> dead(loop.blocks.begin() + 1, loop.blocks.end());
  std::vector<int> work;
  for (size_t place = 0; place < loop.path.size(); ++place) {
    int index = loop.path[place], next = loop.path[(place + 1) % loop.path.size()];
    if (const Instruction &branch = cfg.code[index]; branch.form->isConditionalBranch() &&
                                                     !isGuarded(context.guards, place) &&
                                                     !isGuarded(context.skips, place))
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

template <class T> std::vector<T> repeated(const std::vector<T> &items, int times) {
  std::vector<T> all;
  for (int i = 0; i < times; ++i)
    all.insert(all.end(), items.begin(), items.end());
  return all;
}

Loop unrolled(Loop loop, int copies) {
  loop.path = repeated(loop.path, copies);
  loop.mfmas *= copies;
  return loop;
}

auto stepperOf(const Facts &facts) {
  return [&facts](auto &state, int i) { state.step(facts.function.code[i]); };
}

/// Where some of the loop's blocks stay, their back edges become more ways in.
template <class State>
State onEntry(const LoopContext &context, const BlockStates<State> &states, State atStart) {
  const Loop &loop = context.loop;
  return stateOnEntry(context.facts.cfg, states, stepperOf(context.facts), std::move(atStart),
                      loop.header,
                      [&](int from) { return context.replacesWholeLoop() && loop.contains(from); });
}

} // namespace

FunctionContext::FunctionContext(const Facts &facts, const Settings &settings,
                                 const Assumptions &assumptions)
    : facts(facts), costs(facts.target, settings),
      resources(resourcesOf(facts.function, facts.target)), liveness(facts.cfg, facts.fullExec),
      memory(facts, assumptions), counters(solveCounters(facts.cfg, Counting::Cautious)),
      hazards(solveHazards(facts.cfg)),
      leftByUnseenCode(solveForward(facts.cfg, LeftByUnseenCode(facts.function), stepperOf(facts))),
      writable(facts.function.isEntry() ? RegSet::all() : facts.function.writtenRegisters()),
      usedOutside(registersOutsideLoops(facts)), slots(countSlots(facts)),
      mostSgprs(scalarBudget(resources, facts.target)) {}

LoopContext::LoopContext(const FunctionContext &function, const Loop &original, const Rule &rule,
                         RegisterCounts budget, bool ignorePins, int copies)
    : function(function), facts(function.facts), costs(function.costs), copies(copies),
      loop(unrolled(original, copies)), rule(rule), budget(budget), ignorePins(ignorePins),
      shapes(repeated(accessShapes(facts, original), copies)),
      staggered(isStaggered(facts, original)),
      guards(rule.passes.has(Pass::Flatten) ? flattenGuards(facts, function.liveness, loop)
                                            : std::vector<Guard>{}),
      skips(rule.passes.has(Pass::Enclose) ? encloseSkips(facts, function.liveness, loop)
                                           : std::vector<Guard>{}),
      deadBlocks(blocksLeftDead(*this)), originalWaits(code(), original.path),
      countersOnEntry(onEntry(*this, function.counters, {.counting = Counting::Cautious})),
      recentOnEntry(onEntry(*this, function.hazards, {})),
      leftOnEntry(onEntry(*this, function.leftByUnseenCode, LeftByUnseenCode(facts.function))) {}

Iterations LoopContext::iterationsBetween(PathTime earlier, PathTime later) const {
  int apart = originalWaits.iterationOf(later) - originalWaits.iterationOf(earlier);
  // The rules count those of an innermost loop.
  return loop.innermost || apart == 0 ? Iterations(apart) : std::nullopt;
}

std::string LoopContext::name() const {
  return shortName(facts.function.name) + " " + facts.nameOf(loop);
}

bool LoopContext::hasPlainEdges() const {
  return replacesWholeLoop() && std::ranges::all_of(loop.path, [&](int i) {
           const Form &form = *code()[i].form;
           return (!guards.empty() || (facts.fullExec[i] && !code()[i].writes(ExecPair))) &&
                  (form.kind() != Kind::Fence || form.is(Opcode::SetPriority));
         });
}

} // namespace gcnweave
