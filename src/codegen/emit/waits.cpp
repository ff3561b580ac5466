// Runs the code with a list of what is in flight, and tightens the wait before an instruction
// whenever it uses a pending register, or an original wait had completed something that it is
// owed. The steady state is settled first, in the steady state; if the way in would need more of
// it, the prologue drains a counter instead. At an exit nothing is further behind than in the
// original.
#include "codegen/emit/code.h"

#include "support/timed_phase.h"
#include <algorithm>

namespace gcnweave {
namespace {

class WaitInserter {
public:
  WaitInserter(const LoopContext &context, const LoweredBody &body, int settledCycles, Code &code)
      : context(context), original(context.originalWaits), period(body.period),
        settledCycles(settledCycles), code(code), trips(code.depth + original.longestFlight() + 2) {
  }

  void settleSteadyState() {
    State state{{.counting = Counting::Cautious}};
    for (int trip = 0; trip < trips; ++trip)
      run(code.steadyState, state, code.depth + trip, Mode::Tighten);
  }

  void settleRest() {
    State entry{context.countersOnEntry};
    for (InFlight &access : entry.counters.pending) {
      access.tag = static_cast<int>(issued.size());
      issued.push_back({&context.function.memory.accessAt(context.analyses.indexOf(access.access)),
                        original.completion(access)});
    }
    run(code.prologue, entry, 0, Mode::WithEpilogues);
    for (WaitCounts bridge : {NoWait, {NoWait[Vmcnt], 0}, {0, NoWait[Lgkmcnt]}, {0, 0}}) {
      code.prologue.atEnd.wait = bridge;
      if (runTrips(entry, Mode::CheckOnly))
        break;
    }
    runTrips(entry, Mode::WithEpilogues);
  }

private:
  enum class Mode : uint8_t { CheckOnly, Tighten, WithEpilogues };

  struct Issued {
    const Access *access;
    Completion completion;
    /// When the original issues it; empty for an access from before the loop.
    std::optional<PathTime> time = {};
    /// It lands in other registers than the code after the loop expects.
    bool renamed = false;
    int clock = 0;
  };
  struct State {
    Counters counters;
    /// A rough count of cycles.
    int clock = 0, matrixFree = 0;
  };

  bool runTrips(State state, Mode mode) {
    state.counters.wait(code.prologue.atEnd.wait);
    bool unchanged = true;
    for (int trip = 0; trip < trips + 1; ++trip)
      unchanged = run(code.steadyState, state, code.depth + trip, mode) && unchanged;
    return unchanged;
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

  WaitCounts neededBefore(const Op &op, PathTime time, const State &state) const {
    return state.counters.waitForAll([&](const InFlight &entry) {
      return entry.blocks(op.instruction) ||
             (op.access && isOwed(issued[entry.tag], *op.access, time));
    });
  }

  /// One wait that covers more saves the issue slots of later ones.
  WaitCounts widened(WaitCounts needed, const State &state) const {
    int slowLatency = 2 * context.costs.memoryLatency;
    auto hasSettled = [&](const InFlight &entry) {
      int age = state.clock - issued[entry.tag].clock;
      return (entry.access->kind() == Kind::Lds && age >= settledCycles) ||
             (entry.access->kind() == Kind::VectorMemory && age >= settledCycles + slowLatency);
    };
    return stricter(needed, state.counters.waitForAll(hasSettled));
  }

  /// Returns whether the waits that the segment had were enough.
  bool run(Segment &segment, State &state, int base, Mode mode) {
    bool enough = true;
    for (Item &item : segment.items) {
      const Instruction &instruction = item.op.instruction;
      PathTime start = (base + item.iteration) * period, time = start + item.op.issued;
      state.counters.wait(item.padding.wait);
      WaitCounts needed = neededBefore(item.op, time, state);
      // A skip's waits stand ahead of its branch, so that both ways have them.
      for (const Item *work = &item; item.op.skips() && !work->endsSkip;)
        needed = stricter(needed, neededBefore((++work)->op, time, state));
      if (needed != NoWait) {
        if (mode == Mode::CheckOnly)
          return false;
        enough = false;
        item.padding.wait = stricter(item.padding.wait, widened(needed, state));
        state.counters.wait(item.padding.wait);
      }
      if (instruction.kind() == Kind::Mfma) {
        state.clock = std::max(state.clock, state.matrixFree);
        state.matrixFree = state.clock + instruction.desc->matrix().passes * IssueCycles;
      }
      state.clock += IssueCycles;
      state.counters.step(instruction, static_cast<int>(issued.size()));
      if (instruction.desc->memory().isCounted()) {
        const Operand *result = instruction.find(Role::Result);
        issued.push_back({item.op.access, delayed(item.op.completed, start), time,
                          result && result->regs != item.op.expectedResult, state.clock});
      }
      if (item.epilogue && mode == Mode::WithEpilogues)
        leave(code.epilogues[*item.epilogue], state, base, time);
    }
    return enough;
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

  void leave(Segment &epilogue, State state, int base, PathTime time) {
    run(epilogue, state, base, Mode::Tighten);
    WaitCounts needed =
        state.counters.waitForAll([&](const InFlight &entry) { return isBehind(entry, time); });
    epilogue.atEnd.wait = stricter(epilogue.atEnd.wait, needed);
  }

  const LoopContext &context;
  const OriginalWaits &original;
  PathTime period;
  int settledCycles;
  Code &code;
  int trips;
  std::vector<Issued> issued;
};

} // namespace

void insertWaits(const LoopContext &context, const LoweredBody &body, int settledCycles,
                 Extent extent, Code &code) {
  TimedPhase phase("waits");
  WaitInserter inserter(context, body, settledCycles, code);
  inserter.settleSteadyState();
  if (extent == Extent::Whole)
    inserter.settleRest();
}

} // namespace gcnweave
