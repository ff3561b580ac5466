#include "codegen/straight/stretch.h"

namespace gcnweave {
namespace {

/// Follows the ages of accesses through the original's waits.
class AgeTracker {
public:
  struct Tracked {
    Ages ages;
    Completion completed;
  };

  void add(Ages ages) {
    Tracked &added = all.emplace_back(Tracked{ages, NotCounted});
    for (Counter counter : AllCounters)
      if (ages[counter] != Landed)
        added.completed[counter] = Never;
  }

  void step(const Instruction &instruction, int index) {
    if (instruction.kind() != Kind::Wait && !instruction.desc->memory().isCounted())
      return;
    for (auto &[ages, completed] : all) {
      land(ages, instruction.waits());
      growOlder(ages, *instruction.desc);
      for (Counter counter : AllCounters)
        if (ages[counter] == Landed)
          completed[counter] = std::min(completed[counter], index);
    }
  }

  std::vector<Tracked> all;
};

/// A few instructions that narrow EXEC and put it back stay together, so that to all others it
/// never changes.
void bundleMaskedRuns(std::span<Op> ops, const Analyses &analyses) {
  constexpr size_t LongestRun = 16;
  for (size_t first = 0; first < ops.size(); ++first) {
    if (ops[first].bundle != 0 || !ops[first].desc().is(Opcode::AndSaveExec) ||
        !analyses.fullExec[ops[first].issued])
      continue;
    size_t last = first + 1;
    while (last < ops.size() && !ops[last].instruction.writes(ExecPair) &&
           !ops[last].desc().isHardwareBarrier())
      ++last;
    if (last == ops.size() || last - first > LongestRun || !analyses.fullExec[ops[last].issued + 1])
      continue;
    for (Op &op : ops.subspan(first, last - first + 1))
      op.bundle = bundleAt(ops[first].issued);
  }
}

} // namespace

Stretch::Stretch(const FunctionContext &function, int begin, int end, std::span<const Guard> guards)
    : function(function), begin(begin), end(end), guards(guards) {
  const Analyses &analyses = function.analyses;
  std::span<const Instruction> code = cfg().code;
  int block = cfg().blockOf[begin];
  countersAtStart = *function.counters[block];
  recentAtStart = *function.hazards[block];
  for (int i = cfg().blocks[block].begin; i < begin; ++i) {
    countersAtStart.step(code[i]);
    recentAtStart.step(code[i]);
  }
  recentAtEnd = recentAtStart;
  AgeTracker tracker;
  // What a wait completes on any path counts as complete.
  for (const InFlight &entry : countersAtStart.pending) {
    Ages ages = entry.age;
    for (Counter counter : AllCounters)
      ages[counter] =
          ages[counter] < 0 ? ages[counter] : std::max(ages[counter], entry.oldest[counter]);
    tracker.add(ages);
  }
  auto addOp = [&](const Instruction &instruction, int index, int bundle) {
    body.ops.push_back(
        {.instruction = instruction,
         .origin = index,
         .issued = index,
         .access = instruction.desc->isEvent() ? &function.memory.accessAt(index) : nullptr,
         .shape = analyses.shapes()[index],
         .bundle = bundle});
  };
  auto guard = guards.begin();
  for (int i = begin; i < end; ++i) {
    const InstructionDesc &desc = *code[i].desc;
    recentAtEnd.step(code[i]);
    tracker.step(code[i], i);
    if (desc.memory().isCounted())
      tracker.add(agesAtIssue(desc));
    if (guard != guards.end() && guard->close == i)
      for (const GuardPart &part : guard++->parts)
        addOp(part.instruction, part.place, part.bundle);
    else if ((guard == guards.end() || !guard->covers(i)) && desc.kind() != Kind::Wait &&
             desc.kind() != Kind::Nop)
      addOp(code[i], i, 0);
  }
  bundleMaskedRuns(body.ops, analyses);
  auto tracked = tracker.all.begin();
  for (const InFlight &entry : countersAtStart.pending)
    inherited.push_back({entry.access, &function.memory.accessAt(analyses.indexOf(entry.access)),
                         tracked++->completed});
  for (Op &op : body.ops)
    if (op.desc().memory().isCounted()) {
      op.completed = tracked->completed;
      agesAtEnd[op.issued] = tracked++->ages;
    }
}

bool Stretch::isOwed(const Access &earlier, Completion completed, const Op &later,
                     Iterations apart) const {
  return later.access && std::ranges::max(completed) < later.issued &&
         function.memory.keepsWait(earlier, *later.access, apart);
}

} // namespace gcnweave
