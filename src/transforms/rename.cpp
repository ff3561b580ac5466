// In SSA form the values are apart already, so this only decides which may leave their registers.
// A value stays if lanes that are off matter in it, and then so does all that is tied to it.
#include "region/webs.h"
#include "transforms/transforms.h"

namespace gcnweave {

std::optional<Body> rename(const LoopContext &context, const Body &original) {
  // MFMA, DPP and their like see lanes that EXEC has switched off, so none may be lost.
  if (std::ranges::any_of(context.loop.path, [&](int i) {
        return context.code()[i].desc->has(CrossesLanes) && !context.analyses.fullExec[i];
      }))
    return std::nullopt;
  Body body = original;
  // Copies at the loop's edges would run often if it has side exits, and miss lanes if EXEC
  // changes.
  bool fixedBoundary =
      (!context.replacesWholeLoop() && !body.hasRareExits) || body.reserved != RegSet{};
  Webs pinned(context.target(), original);
  for (const SsaOp &op : body.ops)
    for (ValueId id : op.writes) {
      Value &value = body.values[id];
      value.pinned = !value.home.isVectorRegister() || body.reserved.has(value.home.number) ||
                     (fixedBoundary && pinned.crossesBoundary(id));
    }
  for (const SsaOp &op : body.ops) {
    const InstructionDesc &desc = op.desc();
    if (desc.kind() != Kind::Fence && !desc.is(Opcode::ReadLane) && !desc.is(Opcode::WriteLane))
      continue;
    for (Use use : op.reads)
      body.values[use.value].pinned = true;
    for (ValueId id : op.writes)
      body.values[id].pinned = true;
  }
  Webs webs(context.target(), body);
  for (ValueId id : body.values.ids())
    body.values[id].pinned = !webs.isFree(id);
  return body;
}

} // namespace gcnweave
