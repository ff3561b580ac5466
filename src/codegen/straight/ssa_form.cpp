// What a stretch is entered with and what it leaves stay in their registers, so it needs no copies
// at its edges.
#include "codegen/allocate/allocate.h"
#include "codegen/straight/stretch.h"
#include "region/editor.h"
#include "region/webs.h"

namespace gcnweave {

Body ssaFormOf(const Stretch &stretch, const LoweredBody &lowered) {
  Body body{.reserved = lowered.reserved, .runsOnce = true};
  for (const Op &op : lowered.ops)
    body.ops.push_back({op});
  for (const ExitEdge &exit : lowered.exits)
    body.exits.push_back({exit});
  giveValues(stretch.function, stretch.bounds.path.front(), body);

  for (int r = reg::Sgpr0; r < reg::Sgpr0 + stretch.function.mostSgprs; ++r)
    body.scalarPool.singles.push_back(r);
  std::set<ValueId> staying = leavingValues(body);
  for (const SsaOp &op : body.ops)
    if (keepsRegisters(op)) {
      staying.insert(op.writes.begin(), op.writes.end());
      for (Use use : op.reads)
        staying.insert(use.value);
    }
  for (const SsaOp &op : body.ops)
    for (ValueId id : op.writes) {
      Value &value = body.values[id];
      value.pinned = !value.home.isVectorRegister() || body.reserved.has(value.home.number) ||
                     staying.contains(id);
    }
  Webs webs(stretch.target(), body);
  for (ValueId id : body.values.ids())
    body.values[id].pinned = !webs.isFree(id);
  return body;
}

std::optional<LoweredBody> withRegisters(const Stretch &stretch, const Body &body,
                                         RegisterCounts budget) {
  Webs webs(stretch.target(), body);
  if (!webs.isConsistent())
    return std::nullopt;
  LoweredBody lowered = webs.lower();
  Code code;
  for (const Op &op : std::exchange(lowered.hoisted, {}))
    code.steadyState.items.push_back({op});
  for (const Op &op : lowered.ops) {
    code.steadyState.items.push_back({.op = op, .epilogue = op.exit});
    if (op.exit)
      code.epilogues.push_back({.exit = *op.exit});
  }
  if (!allocate(stretch.function, budget, lowered, code))
    return std::nullopt;

  LoweredBody placed{.exits = lowered.exits, .reserved = lowered.reserved, .runsOnce = true};
  for (const Item &item : code.steadyState.items) {
    if (brokenRegisterRule(item.op.instruction, stretch.target(), RegSet::all()))
      return std::nullopt;
    const Operands &operands = item.op.instruction.operands;
    if (!item.op.isCopy() || operands[0].regs != operands[1].regs)
      placed.ops.push_back(item.op);
  }
  return placed;
}

} // namespace gcnweave
