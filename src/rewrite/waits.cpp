// Runs the code with a list of what is in flight, and tightens the wait before an instruction
// whenever it uses a pending register, or an original wait had completed something that it is
// owed. The kernel is settled first, in the steady state; if the way in would need more of it, the
// prologue drains a counter instead. At an exit nothing is further behind than in the original.
#include "rewrite/code.h"

#include <algorithm>

namespace gcnweave {
namespace {

class WaitInserter {
public:
  WaitInserter(const Site &site, const OriginalWaits &original, int settledCycles, Code &code)
      : site(site), original(original), settledCycles(settledCycles), code(code),
        laps(code.depth + original.longestFlight() + 2) {}

  void settleKernel() {
    State state{{.counting = Counting::Cautious}};
    for (int lap = 0; lap < laps; ++lap)
      run(code.kernel, state, code.depth + lap, Mode::Tighten);
  }

  void settleRest() {
    State entry{site.countersOnEntry};
    for (InFlight &access : entry.counters.pending) {
      access.tag = static_cast<int>(issued.size());
      issued.push_back({site.facts.indexOf(access.access), original.completion(access)});
    }
    run(code.prologue, entry, 0, Mode::WithStubs);
    for (WaitCounts bridge : {NoWait, {NoWait[Vmcnt], 0}, {0, NoWait[Lgkmcnt]}, {0, 0}}) {
      code.prologue.atEnd.wait = bridge;
      if (runLaps(entry, Mode::CheckOnly))
        break;
    }
    runLaps(entry, Mode::WithStubs);
  }

private:
  enum class Mode : uint8_t { CheckOnly, Tighten, WithStubs };

  struct Issued {
    int origin;
    OriginalWaits::Times completion;
    /// Negative for an access from before the loop.
    int iteration = -1;
    int time = 0;
    int clock = 0;
  };
  struct State {
    Counters counters;
    /// A rough count of cycles.
    int clock = 0, matrixFree = 0;
  };

  bool runLaps(State state, Mode mode) {
    state.counters.wait(code.prologue.atEnd.wait);
    bool unchanged = true;
    for (int lap = 0; lap < laps + 1; ++lap)
      unchanged = run(code.kernel, state, code.depth + lap, mode) && unchanged;
    return unchanged;
  }

  WaitCounts neededBefore(const Item &item, int iteration, const State &state) const {
    const Instruction &instruction = item.op.instruction;
    WaitCounts needed = NoWait;
    for (const InFlight &entry : state.counters.pending) {
      const Issued &access = issued[entry.tag];
      bool owed = instruction.form->isEvent() &&
                  std::ranges::max(access.completion) < original.timeOf(item.op.place, iteration) &&
                  site.memory.keepsWait(
                      site.memory.accessAt(access.origin), site.memory.accessAt(item.op.origin),
                      access.iteration < 0 ? Iterations{} : iteration - access.iteration);
      if (owed || entry.blocks(instruction))
        needed = stricter(needed, state.counters.waitFor(entry));
    }
    return needed;
  }

  /// One wait that covers more saves the issue slots of later ones.
  WaitCounts widened(WaitCounts needed, const State &state) const {
    for (const InFlight &entry : state.counters.pending)
      if (entry.access->kind() == Kind::Lds &&
          state.clock - issued[entry.tag].clock >= settledCycles)
        needed = stricter(needed, state.counters.waitFor(entry));
    return needed;
  }

  /// Returns whether the waits that the piece had were enough.
  bool run(Piece &piece, State &state, int base, Mode mode) {
    bool enough = true;
    for (Item &item : piece.items) {
      const Instruction &instruction = item.op.instruction;
      int iteration = base + item.iteration;
      state.counters.wait(item.padding.wait);
      if (WaitCounts needed = neededBefore(item, iteration, state); needed != NoWait) {
        if (mode == Mode::CheckOnly)
          return false;
        enough = false;
        item.padding.wait = stricter(item.padding.wait, widened(needed, state));
        state.counters.wait(item.padding.wait);
      }
      if (instruction.kind() == Kind::Mfma) {
        state.clock = std::max(state.clock, state.matrixFree);
        state.matrixFree = state.clock + instruction.form->matrix().passes * IssueCycles;
      }
      state.clock += IssueCycles;
      state.counters.step(instruction, static_cast<int>(issued.size()));
      if (instruction.form->memory().counts[Vmcnt] || instruction.form->memory().counts[Lgkmcnt])
        issued.push_back({item.op.origin, original.completion(item.op.place, iteration), iteration,
                          original.timeOf(item.op.place, iteration), state.clock});
      if (item.stub >= 0 && mode == Mode::WithStubs)
        leave(code.stubs[item.stub], state, base, original.timeOf(item.op.place, iteration));
    }
    return enough;
  }

  void leave(Piece &stub, State state, int base, int time) {
    run(stub, state, base, Mode::Tighten);
    for (const InFlight &entry : state.counters.pending) {
      const Issued &access = issued[entry.tag];
      const Instruction &old = site.code()[access.origin];
      bool behind =
          old.operands[0].writes && old.operands[0].regs != entry.access->operands[0].regs;
      for (Counter counter : AllCounters)
        behind =
            behind ||
            (entry.age[counter] != Landed &&
             (access.completion[counter] < time ||
              (access.iteration >= 0 &&
               std::max(entry.age[counter], 0) <
                   std::min(original.issuedBetween(counter, access.time, time), NoWait[counter]))));
      if (behind)
        stub.atEnd.wait = stricter(stub.atEnd.wait, state.counters.waitFor(entry));
    }
  }

  const Site &site;
  const OriginalWaits &original;
  int settledCycles;
  Code &code;
  int laps;
  std::vector<Issued> issued;
};

} // namespace

void insertWaits(const Site &site, const OriginalWaits &original, int settledCycles, Extent extent,
                 Code &code) {
  WaitInserter inserter(site, original, settledCycles, code);
  inserter.settleKernel();
  if (extent == Extent::Whole)
    inserter.settleRest();
}

} // namespace gcnweave
