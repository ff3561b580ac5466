// A side exit's compensation code is all that stood ahead of it and is yet to run. Work that only
// one way needs is then dropped from the other.
#include "codegen/emit/pipeline_paths.h"
#include "codegen/straight/stretch.h"

namespace gcnweave {
namespace {

/// Returns what is live at the segment's start. `atExits` says that of its side exits.
RegSet dropDeadWork(Segment &segment, RegSet live, std::span<const RegSet> atExits) {
  std::vector<Item> kept;
  for (const Item &item : std::views::reverse(segment.items)) {
    if (item.epilogue)
      live.merge(atExits[*item.epilogue]);
    if (isNeeded(item.op, live))
      kept.push_back(item);
  }
  segment.items.assign(kept.rbegin(), kept.rend());
  return live;
}

class StretchEmitter {
public:
  StretchEmitter(const Stretch &stretch, const LoweredBody &body) : stretch(stretch), body(body) {}

  WovenStretch run(std::span<const int> order) {
    layOutInOrder(order);
    PipelinePaths paths(code, 1, PipelinePaths::Parts::WithEpilogues);
    Counters atStart = stretch.countersAtStart;
    // Tags below 0 are free, and the sites have the others.
    for (int i = 0; i < std::ssize(atStart.pending); ++i)
      atStart.pending[i].tag = FirstInheritedTag - i;
    placeWaits(paths.graph, atStart, [&](const Counters &state, int site) {
      return state.waitForAll(
          [&](const InFlight &entry) { return mustLand(entry, paths, paths.visits[site]); });
    });
    placeNops(paths.graph, stretch.recentAtStart, [&](const RecentInstructions &recent, int site) {
      return nopsBefore(recent, paths.visits[site]);
    });
    return {stretch.bounds, std::move(code.steadyState), std::move(code.epilogues),
            stretch.function.costs.fetchCrossing > 0};
  }

private:
  static constexpr int FirstInheritedTag = Untagged - 1;

  Segment segmentFor(size_t exit) const {
    return {.exit = exit, .destination = body.exits[exit].destination};
  }

  void layOutInOrder(std::span<const int> order) {
    Segment &trace = code.steadyState = segmentFor(body.exits.size() - 1);
    std::vector<RegSet> atExits;
    for (size_t position = 0; position < order.size(); ++position) {
      const Op &op = body.ops[order[position]];
      trace.items.push_back({.op = op, .epilogue = op.exit});
      if (!op.exit)
        continue;
      Segment &compensation = code.epilogues.emplace_back(segmentFor(*op.exit));
      for (int later : order.subspan(position + 1))
        if (later < order[position])
          compensation.items.push_back({body.ops[later]});
      atExits.push_back(dropDeadWork(compensation, body.exits[*op.exit].needed, {}));
    }
    dropDeadWork(trace, body.exits.back().needed, atExits);
  }

  /// Null if nothing follows, or the place is not a segment's end.
  const ExitState *exitStateAt(const PipelinePaths::Visit &visit) const {
    bool isLeft = !visit.item && visit.segment != &code.prologue &&
                  stretch.cfg().code[visit.segment->destination].kind() != Kind::End;
    return isLeft ? &stretch.exitStates[visit.segment->exit] : nullptr;
  }

  bool mustLand(const InFlight &entry, const PipelinePaths &paths,
                const PipelinePaths::Visit &visit) const {
    if (visit.item && entry.blocks(visit.item->op.instruction))
      return true;
    const ExitState *exit = exitStateAt(visit);
    if (entry.tag <= FirstInheritedTag) {
      size_t place = FirstInheritedTag - entry.tag;
      const Inherited &earlier = stretch.inherited[place];
      if (visit.item)
        return stretch.isOwed(earlier.access, earlier.completed, visit.item->op, std::nullopt);
      return exit && (!landsNoLater(entry.age, exit->inheritedAges[place]) ||
                      std::ranges::any_of(AllCounters, [&](Counter counter) {
                        return entry.age[counter] != Landed &&
                               earlier.completed[counter] < exit->time;
                      }));
    }
    const Op &op = paths.visits[entry.tag].item->op;
    if (visit.item)
      return stretch.isOwed(op.access, op.completed, visit.item->op, 0);
    // The code that follows, with the waits that it has, must not miss it.
    const Operand *result = op.instruction.find(Role::Result);
    return exit && ((result && result->regs != op.expectedResult) ||
                    !landsNoLater(entry.age, exit->ages.at(op.issued)));
  }

  int nopsBefore(RecentInstructions recent, const PipelinePaths::Visit &visit) const {
    if (visit.item)
      return recent.missingBefore(visit.item->op.instruction, stretch.target());
    int nops = 0;
    for (const ExitState *exit = exitStateAt(visit); exit && !recent.isCoveredBy(exit->recent);
         ++nops)
      recent.pass(1);
    return nops;
  }

  const Stretch &stretch;
  const LoweredBody &body;
  /// As a loop's steady state that runs once.
  Code code;
};

} // namespace

WovenStretch emitStretch(const Stretch &stretch, const LoweredBody &body,
                         std::span<const int> order) {
  return StretchEmitter(stretch, body).run(order);
}

} // namespace gcnweave
