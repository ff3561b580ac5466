#include "region/context.h"

#include "analysis/cfg/loop_traits.h"
#include "analysis/memory/scratch_slots.h"
#include "analysis/timing/access_shapes.h"
#include "analysis/timing/occupancy.h"
#include "region/enclose.h"
#include "support/names.h"

namespace gcnweave {
namespace {

RegSet registersOutsideLoops(const Analyses &analyses) {
  std::vector<bool> inLoop(analyses.cfg.blocks.size());
  for (const Loop &loop : analyses.innermostLoops())
    for (int id : loop.blocks)
      inLoop[id] = true;
  RegSet used;
  for (size_t i = 0; i < analyses.function.code.size(); ++i)
    for (const Operand &operand : analyses.function.code[i].operands)
      if (!inLoop[analyses.cfg.blockOf[i]])
        used.add(operand.regs);
  return used;
}

bool isGuarded(std::span<const Guard> guards, size_t place) {
  return std::ranges::any_of(
      guards, [&](const Guard &guard) { return guard.covers(static_cast<int>(place)); });
}

std::set<int> blocksLeftDead(const LoopContext &context) {
  const Cfg &cfg = context.analyses.cfg;
  const Loop &loop = context.loop;
  std::set<int> dead(loop.blocks.begin() + 1, loop.blocks.end());
  std::vector<int> work;
  for (size_t place = 0; place < loop.path.size(); ++place) {
    int index = loop.path[place], next = loop.path[(place + 1) % loop.path.size()];
    if (const Instruction &branch = cfg.code[index]; branch.desc->isConditionalBranch() &&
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

auto stepperOf(const Analyses &analyses) {
  return [&analyses](auto &state, int i) { state.step(analyses.function.code[i]); };
}

/// Where some of the loop's blocks stay, their back edges become more ways in.
template <class State>
State onEntry(const LoopContext &context, const BlockStates<State> &states, State atStart) {
  const Loop &loop = context.loop;
  return stateOnEntry(context.analyses.cfg, states, stepperOf(context.analyses), std::move(atStart),
                      loop.header,
                      [&](int from) { return context.replacesWholeLoop() && loop.contains(from); });
}

} // namespace

FunctionContext::FunctionContext(const Analyses &analyses, const Settings &settings,
                                 const Assumptions &assumptions, int busyLatency)
    : analyses(analyses), costs(analyses.target, settings),
      resources(resourcesOf(analyses.function, analyses.target)),
      liveness(analyses.cfg, analyses.fullExec), memory(analyses, assumptions),
      counters(solveCounters(analyses.cfg, Counting::Cautious)),
      hazards(solveHazards(analyses.cfg)),
      leftByUnseenCode(
          solveForward(analyses.cfg, LeftByUnseenCode(analyses.function), stepperOf(analyses))),
      constants(solveConstants(analyses.cfg, analyses.fullExec)),
      writable(analyses.function.isEntry() ? RegSet::all() : analyses.function.writtenRegisters()),
      usedOutside(registersOutsideLoops(analyses)), slots(countSlots(analyses)),
      mostSgprs(scalarBudget(resources, analyses.target)) {
  costs.busyLatency = std::max(costs.busyLatency, busyLatency);
  for (const Instruction &instruction : analyses.function.code)
    if (instruction.desc->is(Opcode::WriteLane))
      writtenByLane.add(instruction.operands[0].regs);
}

Op FunctionContext::opFor(const Instruction &instruction, int index, bool hasDrainedBarrier) const {
  Op op{instruction, index};
  if (!instruction.desc->isEvent())
    return op;
  op.slots = slots ? slotsOf(analyses, index) : std::nullopt;
  // No other wave sees a slot, so only its own spills and reloads need keep their order.
  if (!op.slots || hasDrainedBarrier)
    op.access = &memory.accessAt(index);
  if (const Operand *result = instruction.find(Role::Result))
    op.expectedResult = result->regs;
  return op;
}

bool FunctionContext::hasDrainedBarrier(std::span<const int> path) const {
  return std::ranges::any_of(path,
                             [&](int index) { return memory.accessAt(index).drainedBarrier; });
}

ExitEdge FunctionContext::exitAt(int index, int next) const {
  const Instruction &branch = analyses.cfg.code[index];
  bool staysIfTaken = branch.target == next;
  int destination = staysIfTaken ? index + 1 : branch.target;
  return {destination, branch.desc->branch().condition,
          branch.desc->branch().takenIfZero != staysIfTaken, liveness.before(destination)};
}

Constants FunctionContext::constantsBefore(int index) const {
  const Cfg &cfg = analyses.cfg;
  Constants known = constants[cfg.blockOf[index]].value_or(Constants{});
  for (int i = cfg.blocks[cfg.blockOf[index]].begin; i < index; ++i)
    known.step(cfg.code[i], analyses.fullExec[i]);
  known.keepOnly(liveness.before(index));
  return known;
}

LoopContext::LoopContext(const FunctionContext &function, const Loop &original, const Rule &rule,
                         RegisterCounts budget, bool ignorePins, int copies)
    : function(function), analyses(function.analyses), costs(function.costs), copies(copies),
      loop(unrolled(original, copies)), rule(rule), budget(budget), ignorePins(ignorePins),
      shapes(repeated(accessShapes(analyses, original), copies)),
      staggered(isStaggered(analyses, original)),
      guards(withWaterfalls(rule.passes.has(Pass::Flatten)
                                ? flattenGuards(analyses, function.liveness, loop)
                                : std::vector<Guard>{},
                            analyses, loop)),
      skips(rule.passes.has(Pass::Enclose) ? encloseSkips(analyses, function.liveness, loop)
                                           : std::vector<Guard>{}),
      deadBlocks(blocksLeftDead(*this)), originalWaits(code(), original.path),
      countersOnEntry(onEntry(*this, function.counters, {.counting = Counting::Cautious})),
      recentOnEntry(onEntry(*this, function.hazards, {})),
      leftOnEntry(onEntry(*this, function.leftByUnseenCode, LeftByUnseenCode(analyses.function))) {
  // Nothing else would tell the new waits of them.
  if (countersOnEntry.hasUnlistedStores())
    leftOnEntry.wait[Vmcnt] = 0;
}

Iterations LoopContext::iterationsBetween(PathTime earlier, PathTime later) const {
  int apart = originalWaits.iterationOf(later) - originalWaits.iterationOf(earlier);
  // The rules count those of an innermost loop.
  return loop.innermost || apart == 0 ? Iterations(apart) : std::nullopt;
}

std::string LoopContext::name() const {
  return shortName(analyses.function.name) + " " + analyses.nameOf(loop);
}

bool LoopContext::hasPlainEdges() const {
  for (size_t place = 0; place < loop.path.size(); ++place) {
    const Instruction &instruction = code()[loop.path[place]];
    bool hasAllLanes = analyses.fullExec[loop.path[place]] && !instruction.writes(ExecPair);
    if ((!hasAllLanes && !isGuarded(guards, place)) ||
        (instruction.kind() == Kind::Fence && !instruction.desc->is(Opcode::SetPriority)))
      return false;
  }
  return replacesWholeLoop();
}

} // namespace gcnweave
