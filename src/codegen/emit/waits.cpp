// What a pipeline's instructions must wait for: a pending register that they use, and whatever an
// original wait had completed that they are owed. The steady state is settled first, on its own; if
// the way in would need more of it, the prologue drains a counter instead. At an exit nothing is
// further behind than in the original.
#include "codegen/emit/pipeline_paths.h"

#include "support/timed_phase.h"
#include <algorithm>

namespace gcnweave {
namespace {

using Parts = PipelinePaths::Parts;

class WaitNeeds {
public:
  WaitNeeds(const LoopContext &context, const LoweredBody &body, Code &code, Parts parts)
      : context(context), original(context.originalWaits), period(body.period),
        paths(code, code.depth + original.longestFlight() + (parts == Parts::SteadyState ? 2 : 3),
              parts),
        atStart{.counting = Counting::Cautious} {
    for (const PipelinePaths::Visit &visit : paths.visits)
      issued.push_back(issuedAt(visit));
    if (parts != Parts::SteadyState)
      inherit(context.countersOnEntry);
  }

  void place(int settledCycles) const {
    placeWaits(paths.graph, atStart, [&](const Counters &state, int site) {
      if (!paths.visits[site].item)
        return neededAtEnd(site, state);
      WaitCounts needed = neededBefore(site, state);
      // One wait that covers more saves the issue slots of later ones.
      return needed == NoWait ? needed : stricter(needed, forSettled(site, state, settledCycles));
    });
  }

private:
  /// One run of an instruction.
  struct Issued {
    const Access *access = nullptr;
    Completion completion = {};
    /// When the original issues it; empty for an access from before the loop.
    std::optional<PathTime> time = {};
    /// It lands in other registers than the code after the loop expects.
    bool renamed = false;
    /// A rough count of cycles: when it has issued, and when the matrix unit is free again.
    int clock = 0, matrixFree = 0;
  };

  Issued issuedAt(const PipelinePaths::Visit &visit) const {
    Issued next;
    if (visit.previous >= 0) {
      next.clock = issued[visit.previous].clock;
      next.matrixFree = issued[visit.previous].matrixFree;
    }
    if (!visit.item)
      return next;
    const Op &op = visit.item->op;
    if (op.instruction.kind() == Kind::Mfma) {
      next.clock = std::max(next.clock, next.matrixFree);
      next.matrixFree = next.clock + op.instruction.desc->matrix().passes * IssueCycles;
    }
    next.clock += IssueCycles;
    PathTime start = (visit.trip + visit.item->iteration) * period;
    next.time = start + op.issued;
    if (op.instruction.desc->memory().isCounted()) {
      const Operand *result = op.instruction.find(Role::Result);
      next.access = op.access;
      next.completion = delayed(op.completed, start);
      next.renamed = result && result->regs != op.expectedResult;
    }
    return next;
  }

  void inherit(const Counters &onEntry) {
    atStart = onEntry;
    for (InFlight &entry : atStart.pending) {
      entry.tag = static_cast<int>(issued.size());
      issued.push_back({&context.function.memory.accessAt(context.analyses.indexOf(entry.access)),
                        original.completion(entry)});
    }
  }

  /// Whether an original wait that must stay had completed `earlier` by the time of an event.
  bool isOwed(const Issued &earlier, const Access &event, PathTime time) const {
    if (!earlier.access || std::ranges::max(earlier.completion) >= time)
      return false;
    Iterations apart;
    if (earlier.time)
      apart = context.iterationsBetween(*earlier.time, time);
    return context.function.memory.keepsWait(*earlier.access, event, apart);
  }

  WaitCounts neededBy(const Op &op, PathTime time, const Counters &state) const {
    return state.waitForAll([&](const InFlight &entry) {
      return entry.blocks(op.instruction) ||
             (op.access && isOwed(issued[entry.tag], *op.access, time));
    });
  }

  WaitCounts neededBefore(int site, const Counters &state) const {
    const Item *item = paths.visits[site].item;
    PathTime time = issued[site].time.value_or(0);
    WaitCounts needed = neededBy(item->op, time, state);
    // A skip's waits stand ahead of its branch, so that both ways have them.
    for (const Item *work = item; item->op.skips() && !work->endsSkip;)
      needed = stricter(needed, neededBy((++work)->op, time, state));
    return needed;
  }

  /// The wait for all accesses that have most likely finished by now.
  WaitCounts forSettled(int site, const Counters &state, int settledCycles) const {
    int previous = paths.visits[site].previous;
    int now = previous < 0 ? 0 : issued[previous].clock;
    int slowLatency = 2 * context.costs.busyLatency;
    return state.waitForAll([&](const InFlight &entry) {
      int age = now - issued[entry.tag].clock;
      return (entry.access->kind() == Kind::Lds && age >= settledCycles) ||
             (entry.access->kind() == Kind::VectorMemory && age >= settledCycles + slowLatency);
    });
  }

  WaitCounts neededAtEnd(int site, const Counters &state) const {
    int branch = paths.visits[site].exit;
    if (branch < 0)
      return NoWait;
    PathTime exit = issued[branch].time.value_or(0);
    return state.waitForAll([&](const InFlight &entry) { return isBehind(entry, exit); });
  }

  /// Whether the code after the loop, with the waits that it has, could miss this access.
  bool isBehind(const InFlight &entry, PathTime exit) const {
    const Issued &access = issued[entry.tag];
    return access.renamed || std::ranges::any_of(AllCounters, [&](Counter counter) {
             if (entry.age[counter] == Landed)
               return false;
             int originalAge =
                 access.time ? original.issuedBetween(counter, *access.time, exit) : 0;
             return access.completion[counter] < exit ||
                    std::max(entry.age[counter], 0) < std::min(originalAge, NoWait[counter]);
           });
  }

  const LoopContext &context;
  const OriginalWaits &original;
  PathTime period;
  PipelinePaths paths;
  Counters atStart;
  /// By tag: first the sites, and then what was in flight on entry.
  std::vector<Issued> issued;
};

} // namespace

void insertWaits(const LoopContext &context, const LoweredBody &body, int settledCycles,
                 Extent extent, Code &code) {
  TimedPhase phase("waits");
  WaitNeeds(context, body, code, Parts::SteadyState).place(settledCycles);
  if (extent == Extent::SteadyState)
    return;
  const std::array<Padding, 4> bridges = {
      {{NoWait}, {{NoWait[Vmcnt], 0}}, {{0, NoWait[Lgkmcnt]}}, {{0, 0}}}};
  WaitNeeds wayIn(context, body, code, Parts::WithPrologue);
  chooseBridge(code, bridges, [&] { wayIn.place(settledCycles); });
  WaitNeeds(context, body, code, Parts::WithEpilogues).place(settledCycles);
}

} // namespace gcnweave
