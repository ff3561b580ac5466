// The wait states that a pipeline's instructions need. As with waits, the steady state is settled
// on its own, and the prologue and the epilogues pay for the ways in and out.
#include "codegen/emit/pipeline_paths.h"

#include "support/timed_phase.h"
#include <algorithm>

namespace gcnweave {
namespace {

using Parts = PipelinePaths::Parts;

/// The loop's own MFMAs count as having run, since they will have from the second trip on.
RecentInstructions recentOnEntry(const LoopContext &context, const LoweredBody &body) {
  RecentInstructions loop;
  for (const Op &op : body.ops)
    if (op.instruction.kind() == Kind::Mfma)
      loop.step(op.instruction);
  RecentInstructions entry = context.recentOnEntry;
  entry.join(loop.settled());
  return entry;
}

class NopNeeds {
public:
  NopNeeds(const LoopContext &context, Code &code, Parts parts)
      : context(context),
        paths(code, 2 + longestHazard() / static_cast<int>(code.steadyState.items.size()), parts) {}

  void place(const RecentInstructions &atStart) const {
    placeNops(paths.graph, atStart, [&](const RecentInstructions &recent, int site) {
      const PipelinePaths::Visit &visit = paths.visits[site];
      if (visit.item)
        return recent.missingBefore(visit.item->op.instruction, context.target());
      return visit.exit < 0 ? 0 : missingAfter(*visit.segment, recent);
    });
  }

private:
  int missingAfter(const Segment &epilogue, const RecentInstructions &recent) const {
    std::set<std::pair<int, int>> seen;
    int missing = missingFrom(epilogue.destination, recent, recent.reach(), seen);
    bool endsInClause =
        !epilogue.items.empty() && epilogue.items.back().op.instruction.desc->isMemory();
    return std::max(missing, endsInClause && epilogue.atEnd == Padding{} ? 1 : 0);
  }

  /// Follows every path of the original code for `reach` wait states.
  int missingFrom(int index, RecentInstructions recent, int reach,
                  std::set<std::pair<int, int>> &seen) const {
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
  PipelinePaths paths;
};

} // namespace

void insertNops(const LoopContext &context, const LoweredBody &body, Extent extent, Code &code) {
  TimedPhase phase("nops");
  RecentInstructions entry = recentOnEntry(context, body);
  NopNeeds(context, code, Parts::SteadyState).place(entry.settled());
  if (extent == Extent::SteadyState)
    return;
  std::vector<Padding> bridges;
  for (int nops = 0; nops <= longestHazard(); ++nops)
    bridges.push_back({code.prologue.atEnd.wait, nops});
  NopNeeds wayIn(context, code, Parts::WithPrologue);
  chooseBridge(code, bridges, [&] { wayIn.place(entry); });
  NopNeeds(context, code, Parts::WithEpilogues).place(entry);
}

} // namespace gcnweave
