// Runs the code with a list of recent instructions, and pads wherever a hazard is open. As with
// waits, the kernel is settled for the steady state, and the prologue and the stubs pay for the
// ways in and out.
#include "rewrite/code.h"

#include <algorithm>

namespace gcnweave {
namespace {

class NopInserter {
public:
  NopInserter(const Site &site, const Body &body, Code &code)
      : site(site), body(body), code(code),
        laps(2 + longestHazard() / static_cast<int>(code.kernel.items.size())) {}

  void settleKernel() { runLaps(entryState().settled(), Mode::Pad); }

  void settleRest() {
    RecentInstructions entry = entryState();
    run(code.prologue, entry, Mode::WithStubs);
    entry.pass(code.prologue.atEnd.wait == NoWait ? 0 : 1);
    for (; entry.reach() > 0 && !runLaps(entry, Mode::CheckOnly); entry.pass(1))
      ++code.prologue.atEnd.nops;
    runLaps(entry, Mode::WithStubs);
  }

private:
  enum class Mode : uint8_t { CheckOnly, Pad, WithStubs };

  RecentInstructions entryState() const {
    RecentInstructions loop;
    for (const Op &op : body.ops)
      if (op.instruction.kind() == Kind::Mfma)
        loop.step(op.instruction);
    RecentInstructions entry = site.recentOnEntry;
    entry.join(loop.settled());
    return entry;
  }

  bool runLaps(RecentInstructions recent, Mode mode) {
    for (int lap = 0; lap < laps; ++lap)
      if (!run(code.kernel, recent, mode))
        return false;
    return true;
  }

  /// Returns false if a check finds a hazard.
  bool run(Piece &piece, RecentInstructions &recent, Mode mode) {
    for (Item &item : piece.items) {
      recent.pass(item.padding.nops + (item.padding.wait == NoWait ? 0 : 1));
      int missing = recent.missingBefore(item.op.instruction, site.target());
      if (missing > 0 && mode == Mode::CheckOnly)
        return false;
      item.padding.nops += missing;
      recent.pass(missing);
      recent.step(item.op.instruction);
      if (item.stub >= 0 && mode == Mode::WithStubs)
        leave(code.stubs[item.stub], recent);
    }
    return true;
  }

  void leave(Piece &stub, RecentInstructions recent) {
    run(stub, recent, Mode::Pad);
    recent.pass(stub.atEnd.nops + (stub.atEnd.wait == NoWait ? 0 : 1));
    std::set<std::pair<int, int>> seen;
    int missing = missingFrom(body.exits[stub.exit].destination, recent, recent.reach(), seen);
    bool endsInClause = !stub.items.empty() && stub.items.back().op.instruction.form->isMemory();
    stub.atEnd.nops += std::max(missing, endsInClause && stub.atEnd == Padding{} ? 1 : 0);
  }

  /// Follows every path of the original code for `reach` wait states.
  int missingFrom(int index, RecentInstructions recent, int reach,
                  std::set<std::pair<int, int>> &seen) {
    const std::vector<Instruction> &outside = site.code();
    int missing = 0;
    for (; reach > 0 && seen.emplace(index, reach).second; ++index) {
      bool mayChange = std::ranges::any_of(
          site.facts.loops, [&](const Loop &loop) { return loop.path.front() == index; });
      if (mayChange || index == std::ssize(outside) || outside[index].kind() == Kind::Return ||
          outside[index].kind() == Kind::Call)
        return std::max(missing, reach);
      const Instruction &next = outside[index];
      missing = std::max(missing, std::min(reach, recent.missingBefore(next, site.target())));
      recent.step(next);
      reach -= next.form->waitStates;
      if (next.kind() == Kind::Branch)
        missing = std::max(missing, missingFrom(next.target, recent, reach, seen));
      if (next.form->endsBlock() && !next.form->isConditionalBranch())
        break;
    }
    return missing;
  }

  const Site &site;
  const Body &body;
  Code &code;
  int laps;
};

} // namespace

void insertNops(const Site &site, const Body &body, Extent extent, Code &code) {
  NopInserter inserter(site, body, code);
  inserter.settleKernel();
  if (extent == Extent::Whole)
    inserter.settleRest();
}

} // namespace gcnweave
