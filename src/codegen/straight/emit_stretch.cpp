#include "codegen/straight/stretch.h"
#include "mc/builder.h"

namespace gcnweave {
namespace {

class StretchEmitter {
public:
  StretchEmitter(const Stretch &stretch, std::span<const int> order) : stretch(stretch) {
    for (int place : order) {
      ops.push_back(&stretch.body.ops[place]);
      code.push_back(ops.back()->instruction);
    }
    // It stands for the code that follows.
    code.push_back(makeNop(1));
    for (const Inherited &earlier : stretch.inherited)
      inherited[earlier.instruction] = &earlier;
  }

  WovenStretch run() {
    std::vector<Padding> paddings(code.size());
    SiteGraph graph(Cfg(code), paddings);
    placeWaits(graph, stretch.countersAtStart,
               [&](const Counters &state, int i) { return waitBefore(state, i); });
    placeNops(graph, stretch.recentAtStart,
              [&](const RecentInstructions &recent, int i) { return nopsBefore(recent, i); });
    WovenStretch woven{stretch.begin, stretch.end, {}, {}};
    for (size_t i = 0; i < code.size(); ++i) {
      std::ranges::copy(instructionsOf(paddings[i]), std::back_inserter(woven.code));
      woven.origins.resize(woven.code.size());
      if (i < ops.size()) {
        woven.code.push_back(code[i]);
        woven.origins.push_back(ops[i]->origin);
      }
    }
    return woven;
  }

private:
  const Inherited *asInherited(const InFlight &entry) const {
    auto found = inherited.find(entry.access);
    return found == inherited.end() ? nullptr : found->second;
  }
  const Op &opOf(const InFlight &entry) const { return *ops[entry.access - code.data()]; }

  bool isOwed(const InFlight &entry, const Op &later) const {
    if (const Inherited *earlier = asInherited(entry))
      return stretch.isOwed(*earlier->access, earlier->completed, later, std::nullopt);
    return stretch.isOwed(*opOf(entry).access, opOf(entry).completed, later, 0);
  }

  /// Whether the code that follows, with the waits that it has, could miss this access.
  bool isBehind(const InFlight &entry) const {
    if (const Inherited *earlier = asInherited(entry))
      return std::ranges::any_of(AllCounters, [&](Counter counter) {
        return entry.age[counter] != Landed && earlier->completed[counter] != Never;
      });
    const Op &op = opOf(entry);
    const Operand *result = op.instruction.find(Role::Result);
    bool isRenamed =
        result && result->regs != stretch.cfg().code[op.issued].find(Role::Result)->regs;
    return isRenamed || !landsNoLater(entry.age, stretch.agesAtEnd.at(op.issued));
  }

  WaitCounts waitBefore(const Counters &state, size_t i) const {
    return state.waitForAll([&](const InFlight &entry) {
      if (i == ops.size())
        return !stretch.endsProgram() && isBehind(entry);
      return entry.blocks(code[i]) || isOwed(entry, *ops[i]);
    });
  }

  int nopsBefore(RecentInstructions recent, size_t i) const {
    if (i < ops.size())
      return recent.missingBefore(code[i], stretch.function.analyses.target);
    int nops = 0;
    for (; !stretch.endsProgram() && !recent.isCoveredBy(stretch.recentAtEnd); ++nops)
      recent.pass(1);
    return nops;
  }

  const Stretch &stretch;
  std::vector<const Op *> ops;
  std::vector<Instruction> code;
  std::map<const Instruction *, const Inherited *> inherited;
};

} // namespace

WovenStretch emitStretch(const Stretch &stretch, std::span<const int> order) {
  return StretchEmitter(stretch, order).run();
}

} // namespace gcnweave
