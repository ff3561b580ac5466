// A packed f32 instruction becomes one for each half. That doubles its issue slots, but plain VALU
// work runs in an MFMA's shadow, and its registers need not be pairs.
#include "mc/builder.h"
#include "region/webs.h"
#include "transforms/transforms.h"

namespace gcnweave {
namespace {

std::optional<std::array<SsaOp, 2>> halvesOf(const Target &target, const Body &body,
                                             const SsaOp &op) {
  auto isPinned = [&](ValueId id) { return body.values[id].pinned; };
  std::optional<std::array<Instruction, 2>> halves = halvesOf(op.instruction, target);
  if (!halves || !op.standsAlone() || std::ranges::any_of(op.writes, isPinned))
    return std::nullopt;
  SsaOp low = op.withInstruction(halves->front()), high = op.withInstruction(halves->back());
  // One half must not destroy what the other needs of the iteration before.
  if (std::ranges::count(high.reads, low.writes[0], &Use::value) > 0)
    return std::nullopt;
  return std::array{low, high};
}

} // namespace

std::optional<Body> unpack(const LoopContext &context, const Body &original) {
  if (context.costs.packedF32Hides || context.loop.mfmas == 0)
    return std::nullopt;
  Body body = original;
  body.ops.clear();
  for (const SsaOp &op : original.ops) {
    std::optional<std::array<SsaOp, 2>> halves = halvesOf(context.target(), original, op);
    if (halves)
      std::ranges::move(*halves, std::back_inserter(body.ops));
    else
      body.ops.push_back(op);
  }
  if (body.ops.size() == original.ops.size() || !Webs(context.target(), body).isConsistent())
    return std::nullopt;
  return body;
}

} // namespace gcnweave
