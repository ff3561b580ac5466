// A VALU instruction leaves the loop if its sources are the same in every iteration, and nothing
// else writes its result's register. Going in program order finds whole chains.
#include "region/webs.h"
#include "transforms/transforms.h"

namespace gcnweave {

std::optional<Body> hoist(const LoopContext &context, const Body &original) {
  // A side exit would run the hoisted code again, and a fence may change the rounding mode.
  if (!context.replacesWholeLoop() || std::ranges::any_of(original.ops, [](const SsaOp &op) {
        return op.desc().kind() == Kind::Fence && !op.desc().is(Opcode::SetPriority);
      }))
    return std::nullopt;
  Webs webs(context.target(), original);
  IndexedVector<ValueId, std::optional<int>> definitions = original.definitions();
  auto varies = [&](Use use) { return definitions[use.value].has_value(); };
  auto canLeave = [&](ValueId id) { return webs.canLeaveLoop(id); };
  Body body = original;
  std::erase_if(body.ops, [&](const SsaOp &op) {
    if (op.desc().kind() != Kind::Valu || !op.standsAlone() ||
        std::ranges::any_of(op.reads, varies) || !std::ranges::all_of(op.writes, canLeave))
      return false;
    for (ValueId id : op.writes)
      definitions[id].reset();
    body.hoisted.push_back(op);
    return true;
  });
  // A register that is live at the top only in lanes that are off needs no value there.
  std::erase_if(body.entry, [&](const Binding &b) { return b.use.distance > 0 && !varies(b.use); });
  return body.ops.size() == original.ops.size() ? std::nullopt : std::optional(std::move(body));
}

} // namespace gcnweave
