// Runs the code with a list of recent instructions, and pads wherever a hazard is open. As with
// waits, the steady state is settled for the steady state, and the prologue and the epilogues pay
// for the cases in and out.
#include "codegen/emit/code.h"

#include "support/timed_phase.h"
#include <algorithm>

namespace gcnweave {
namespace {

class NopInserter {
public:
  NopInserter(const LoopContext &context, const LoweredBody &body, Code &code)
      : context(context), body(body), code(code),
        trips(2 + longestHazard() / static_cast<int>(code.steadyState.items.size())) {}

  void settleSteadyState() { runTrips(entryState().settled(), Mode::Pad); }

  void settleRest() {
    RecentInstructions entry = entryState();
    run(code.prologue, entry, Mode::WithEpilogues);
    entry.pass(code.prologue.atEnd.wait == NoWait ? 0 : 1);
    for (; entry.reach() > 0 && !runTrips(entry, Mode::CheckOnly); entry.pass(1))
      ++code.prologue.atEnd.nops;
    runTrips(entry, Mode::WithEpilogues);
  }

private:
  enum class Mode : uint8_t { CheckOnly, Pad, WithEpilogues };

  RecentInstructions entryState() const {
    RecentInstructions loop;
    for (const Op &op : body.ops)
      if (op.instruction.kind() == Kind::Mfma)
        loop.step(op.instruction);
    RecentInstructions entry = context.recentOnEntry;
    entry.join(loop.settled());
    return entry;
  }

  bool runTrips(RecentInstructions recent, Mode mode) {
    for (int trip = 0; trip < trips; ++trip)
      if (!run(code.steadyState, recent, mode))
        return false;
    return true;
  }

  /// Returns false if a check finds a hazard.
  bool run(Segment &segment, RecentInstructions &recent, Mode mode) {
    RecentInstructions ifSkipped;
    for (Item &item : segment.items) {
      recent.pass(item.padding.waitStates());
      int missing = recent.missingBefore(item.op.instruction, context.target());
      if (missing > 0 && mode == Mode::CheckOnly)
        return false;
      item.padding.nops += missing;
      recent.pass(missing);
      recent.step(item.op.instruction);
      if (item.op.skips())
        ifSkipped = recent;
      if (item.endsSkip)
        recent.join(ifSkipped);
      if (item.epilogue && mode == Mode::WithEpilogues)
        leave(code.epilogues[*item.epilogue], recent);
    }
    return true;
  }

  void leave(Segment &epilogue, RecentInstructions recent) {
    run(epilogue, recent, Mode::Pad);
    recent.pass(epilogue.atEnd.waitStates());
    std::set<std::pair<int, int>> seen;
    int missing = missingFrom(epilogue.destination, recent, recent.reach(), seen);
    bool endsInClause =
        !epilogue.items.empty() && epilogue.items.back().op.instruction.desc->isMemory();
    epilogue.atEnd.nops += std::max(missing, endsInClause && epilogue.atEnd == Padding{} ? 1 : 0);
  }

  /// Follows every path of the original code for `reach` wait states.
  int missingFrom(int index, RecentInstructions recent, int reach,
                  std::set<std::pair<int, int>> &seen) {
    const std::vector<Instruction> &outside = context.code();
    int missing = 0;
    for (; reach > 0 && seen.emplace(index, reach).second; ++index) {
      bool mayChange = std::ranges::any_of(
          context.analyses.loops, [&](const Loop &loop) { return loop.path.front() == index; });
      if (mayChange || index == std::ssize(outside) || outside[index].kind() == Kind::Return ||
          outside[index].kind() == Kind::Call)
        return std::max(missing, reach);
      const Instruction &next = outside[index];
      missing = std::max(missing, std::min(reach, recent.missingBefore(next, context.target())));
      recent.step(next);
      reach -= next.desc->waitStates;
      if (next.kind() == Kind::Branch)
        missing = std::max(missing, missingFrom(next.target, recent, reach, seen));
      if (next.desc->endsBlock() && !next.desc->isConditionalBranch())
        break;
    }
    return missing;
  }

  const LoopContext &context;
  const LoweredBody &body;
  Code &code;
  int trips;
};

} // namespace

void insertNops(const LoopContext &context, const LoweredBody &body, Extent extent, Code &code) {
  TimedPhase phase("nops");
  NopInserter inserter(context, body, code);
  inserter.settleSteadyState();
  if (extent == Extent::Whole)
    inserter.settleRest();
}

} // namespace gcnweave
