#include "codegen/straight/stretch.h"

#include "mc/builder.h"

namespace gcnweave {
namespace {

/// An access on its way through the original's waits.
struct Tracked {
  explicit Tracked(Ages start) : ages(start) {
    for (Counter counter : AllCounters)
      completed[counter] = ages[counter] == Landed ? -Never : Never;
  }

  void step(const Instruction &instruction, PathTime time) {
    land(ages, instruction.waits());
    growOlder(ages, *instruction.desc);
    for (Counter counter : AllCounters)
      if (ages[counter] == Landed)
        completed[counter] = std::min(completed[counter], time);
  }

  Ages ages;
  Completion completed{};
};

/// A few instructions that narrow EXEC and put it back stay together, so that to all others it
/// never changes.
void bundleMaskedRuns(std::span<Op> ops, const Analyses &analyses) {
  constexpr size_t LongestRun = 16;
  for (size_t first = 0; first < ops.size(); ++first) {
    if (ops[first].bundle != 0 || !ops[first].desc().is(Opcode::AndSaveExec) ||
        !analyses.fullExec[ops[first].origin.value()])
      continue;
    size_t last = first + 1;
    while (!ops[last].instruction.writes(ExecPair) && !ops[last].desc().isHardwareBarrier() &&
           !ops[last].exit)
      ++last;
    if (!ops[last].instruction.writes(ExecPair) || last - first > LongestRun ||
        !analyses.fullExec[ops[last].origin.value() + 1])
      continue;
    for (Op &op : ops.subspan(first, last - first + 1))
      op.bundle = bundleAt(*ops[first].origin);
  }
}

class StretchReader {
public:
  StretchReader(Stretch &stretch, std::span<const AccessShape> shapes)
      : stretch(stretch), function(stretch.function), cfg(stretch.cfg()), path(stretch.bounds.path),
        shapes(shapes), ops(stretch.body.ops), hasDrainedBarrier(function.hasDrainedBarrier(path)),
        recent(stretch.recentAtStart) {
    for (const InFlight &entry : stretch.countersAtStart.pending) {
      // What a wait completes on any path counts as complete.
      Ages most = entry.age;
      for (Counter counter : AllCounters)
        if (most[counter] >= 0)
          most[counter] = std::max(most[counter], entry.oldest[counter]);
      youngest.emplace_back(entry.age);
      oldest.emplace_back(most);
    }
  }

  void run() {
    auto guard = stretch.bounds.guards.begin();
    for (PathTime time = 0; time < std::ssize(path); ++time) {
      int index = path[time];
      track(cfg.code[index], time);
      if (guard == stretch.bounds.guards.end() || !guard->covers(index))
        addInstruction(time);
      else if (guard->close == index)
        for (const GuardPart &part : guard++->parts)
          addOp(part.instruction, time - (index - part.place), part.bundle);
    }
    int next = stretch.bounds.next;
    ops.push_back({.instruction = makeBranch(Condition::Always, false),
                   .issued = static_cast<PathTime>(path.size())});
    addExit({next, Condition::Always, false, function.liveness.before(next)});
    bundleMaskedRuns(ops, function.analyses);
    noteCompletions();
  }

private:
  void track(const Instruction &instruction, PathTime time) {
    recent.step(instruction);
    bool isCounted = instruction.desc->memory().isCounted();
    if (!isCounted && instruction.kind() != Kind::Wait)
      return;
    for (std::vector<Tracked> *inherited : {&youngest, &oldest})
      for (Tracked &access : *inherited)
        access.step(instruction, time);
    for (auto &[issued, access] : own)
      access.step(instruction, time);
    if (isCounted)
      own.emplace_back(time, agesAtIssue(*instruction.desc));
  }

  void addOp(const Instruction &instruction, PathTime time, int bundle = 0) {
    if (instruction.kind() == Kind::Wait || instruction.kind() == Kind::Nop)
      return;
    Op &op = ops.emplace_back(function.opFor(instruction, path[time], hasDrainedBarrier));
    op.issued = time;
    op.shape = shapes[path[time]];
    op.bundle = bundle;
    op.isMasked = !function.analyses.fullExec[path[time]];
  }

  void addInstruction(PathTime time) {
    int index = path[time];
    const Instruction &instruction = cfg.code[index];
    if (instruction.desc->isConditionalBranch()) {
      ExitEdge exit = function.exitAt(index, path[time + 1]);
      addOp(makeBranch(exit.condition, exit.leavesIfZero), time);
      addExit(exit);
    } else if (instruction.kind() != Kind::Branch) {
      addOp(instruction, time);
      if (!function.analyses.fullExec[index] && instruction.operands.size() > 0)
        keepOtherLanes(ops.back(), index);
    }
  }

  /// A register that is live ahead of a masked write is so in the lanes that are off.
  void keepOtherLanes(Op &op, int index) {
    if (index < liveFrom || index - liveFrom >= std::ssize(live))
      live = function.liveness.fromOn(liveFrom = index);
    for (Operand &operand : op.instruction.operands)
      if (operand.writes && operand.isVector() && live[index - liveFrom].hasAny(operand.regs))
        op.keepsLanes = operand.reads = true;
  }

  void addExit(const ExitEdge &exit) {
    ops.back().exit = stretch.body.exits.size();
    stretch.body.exits.push_back({exit});
    ExitState &state = stretch.exitStates.emplace_back(ExitState{ops.back().issued, recent});
    for (const auto &[issued, access] : own)
      state.ages[issued] = access.ages;
    for (const Tracked &access : youngest)
      state.inheritedAges.push_back(access.ages);
  }

  void noteCompletions() {
    for (size_t i = 0; i < oldest.size(); ++i) {
      const Instruction *access = stretch.countersAtStart.pending[i].access;
      stretch.inherited.push_back({access,
                                   &function.memory.accessAt(function.analyses.indexOf(access)),
                                   oldest[i].completed});
    }
    for (Op &op : ops)
      if (op.desc().memory().isCounted())
        op.completed =
            std::ranges::lower_bound(own, op.issued, {}, &std::pair<PathTime, Tracked>::first)
                ->second.completed;
  }

  Stretch &stretch;
  const FunctionContext &function;
  const Cfg &cfg;
  const std::vector<int> &path;
  std::span<const AccessShape> shapes;
  std::vector<Op> &ops;
  bool hasDrainedBarrier;
  RecentInstructions recent;
  /// The inherited accesses, as on the paths where they are youngest and oldest.
  std::vector<Tracked> youngest, oldest;
  std::vector<std::pair<PathTime, Tracked>> own;
  /// Before each instruction from `liveFrom` to the end of its block.
  std::vector<RegSet> live;
  int liveFrom = 0;
};

} // namespace

Stretch::Stretch(const FunctionContext &function, const StretchBounds &bounds,
                 std::span<const AccessShape> shapes)
    : function(function), bounds(bounds), body{.runsOnce = true} {
  int begin = bounds.path.front(), block = cfg().blockOf[begin];
  countersAtStart = function.counters[block].value();
  recentAtStart = function.hazards[block].value();
  for (int i = cfg().blocks[block].begin; i < begin; ++i) {
    countersAtStart.step(cfg().code[i]);
    recentAtStart.step(cfg().code[i]);
  }
  body.reserved = function.writtenByLane;
  StretchReader(*this, shapes).run();
}

bool Stretch::isOwed(const Access *earlier, Completion completed, const Op &later,
                     Iterations apart) const {
  return earlier && later.access && std::ranges::max(completed) < later.issued &&
         function.memory.keepsWait(*earlier, *later.access, apart);
}

bool isNeeded(const Op &op, RegSet &live) {
  const Operands &operands = op.instruction.operands;
  if (op.onlyComputes() && std::ranges::none_of(operands, [&](const Operand &operand) {
        return operand.writes && live.hasAny(operand.regs);
      }))
    return false;
  for (const Operand &operand : operands)
    if (operand.writes)
      live.remove(operand.regs);
  for (const Operand &operand : operands)
    if (operand.reads)
      live.add(operand.regs);
  return true;
}

bool keepsRegisters(const Op &op) {
  const InstructionDesc &desc = op.desc();
  return desc.is(Opcode::ReadLane) || desc.is(Opcode::WriteLane) ||
         (desc.has(CrossesLanes) && !op.hasAllLanes());
}

} // namespace gcnweave
