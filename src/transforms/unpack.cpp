// A packed f32 instruction becomes one for each half. That doubles its issue slots, but plain VALU
// work runs in an MFMA's shadow, and its registers need not be pairs.
#include "ir/lowering.h"
#include "mc/builder.h"
#include "region/webs.h"
#include "transforms/transforms.h"

namespace gcnweave {
namespace {

std::optional<SsaOp> halfOf(const SsaOp &op, int half, const Target &target) {
  const Operands &operands = op.instruction.operands;
  const Modifiers &modifiers = op.desc().encoding.modifiers;
  std::optional<Opcode> opcode = unpackedOpcode(op.desc());
  if (!opcode || modifiers.clamp || !op.standsAlone())
    return std::nullopt;
  InstructionBuilder builder(target, *opcode);
  builder.add({operands[0].regs.first + half, 1});
  int source = 0;
  for (const Argument &argument : op.desc().arguments) {
    int word = (half == 0 ? modifiers.select : modifiers.selectHigh) >> source & 1;
    bool negated = ((half == 0 ? modifiers.negate : modifiers.absolute) >> source & 1) != 0;
    ++source;
    if (argument.type == Argument::Type::Register)
      builder.add({operands[*argument.operand].regs.first + word, 1}, negated);
    else if (argument.type == Argument::Type::Constant && word == 0)
      builder.addConstant(static_cast<uint32_t>(argument.value), negated);
    else
      return std::nullopt;
  }
  std::optional<Instruction> instruction = builder.build();
  return instruction ? std::optional(op.withInstruction(*instruction)) : std::nullopt;
}

bool readsResultOf(const SsaOp &reader, const SsaOp &writer) {
  return std::ranges::count(reader.reads, writer.writes[0], &Use::value) > 0;
}

} // namespace

std::optional<Body> unpack(const LoopContext &context, const Body &original) {
  if (context.costs.packedF32Hides || context.loop.mfmas == 0)
    return std::nullopt;
  Body body = original;
  body.ops.clear();
  for (const SsaOp &op : original.ops) {
    std::optional<SsaOp> low = halfOf(op, 0, context.target()),
                         high = halfOf(op, 1, context.target());
    auto isPinned = [&](ValueId id) { return original.values[id].pinned; };
    // One half must not destroy what the other needs of the iteration before.
    if (!low || !high || std::ranges::any_of(op.writes, isPinned) || readsResultOf(*high, *low)) {
      body.ops.push_back(op);
      continue;
    }
    body.ops.push_back(std::move(*low));
    body.ops.push_back(std::move(*high));
  }
  if (body.ops.size() == original.ops.size() || !Webs(context.target(), body).isConsistent())
    return std::nullopt;
  return body;
}

} // namespace gcnweave
