// An addition of a constant goes if all its users are LDS accesses that can take the constant into
// their offsets. The hardware's sum does not wrap as the instruction's does, so the addresses must
// be known.
#include "mc/builder.h"
#include "region/webs.h"
#include "support/text.h"
#include "transforms/transforms.h"

namespace gcnweave {
namespace {

struct Sum {
  Use base;
  uint32_t constant;
};

std::optional<Sum> sumOf(const SsaOp &op) {
  const Meaning &meaning = op.desc().meaning;
  if (op.desc().kind() != Kind::Valu || op.writes.size() != 1 || !op.standsAlone())
    return std::nullopt;
  const Meaning::Node &result = meaning.nodes[meaning.results[0]];
  for (size_t side = 0; result.primitive == Primitive::Add && side < 2; ++side) {
    const Meaning::Node &constant = meaning.nodes[result.inputs[side]],
                        &base = meaning.nodes[result.inputs[1 - side]];
    if (constant.primitive == Primitive::Constant && base.primitive == Primitive::Source &&
        op.instruction.operands[base.operand].isVector())
      return Sum{op.readsOf(base.operand)[base.number], constant.number};
  }
  return std::nullopt;
}

/// The access with the sum's base for its address, if `value` is that and none of its data.
std::optional<SsaOp> folded(SsaOp op, ValueId value, Sum sum, const Target &target) {
  const InstructionDesc &desc = op.desc();
  if (!startsWithAny(desc.mnemonic, {"ds_read_", "ds_write_"}) || !desc.hasLdsAddress() ||
      !op.instruction.vectorAddress() || !op.standsAlone() ||
      std::ranges::count(op.reads, value, &Use::value) != 1)
    return std::nullopt;
  size_t address = op.instruction.vectorAddress() - op.instruction.operands.begin();
  int64_t offset = int64_t{desc.memory().offsets[0]} + sum.constant;
  ByteRange bytes = op.access->lds.anywhere;
  if (op.readsOf(address)[0] != Use{value} || !bytes.isKnown() || bytes.begin < offset)
    return std::nullopt;
  InstructionBuilder builder(target, desc.mnemonic);
  for (const Operand &operand : op.instruction.operands)
    if (operand.role != Role::Hidden)
      builder.add(operand.regs);
  std::optional<Instruction> instruction =
      builder.addField("offset", static_cast<int>(offset)).build();
  if (!instruction)
    return std::nullopt;
  op.instruction = *instruction;
  std::ranges::replace(op.reads, Use{value}, sum.base);
  return op;
}

} // namespace

std::optional<Body> fold(const Target &target, const Body &original) {
  Webs webs(target, original);
  IndexedVector<ValueId, std::optional<int>> definitions = original.definitions();
  std::optional<Body> result;
  for (const SsaOp &addition : original.ops) {
    std::optional<Sum> sum = sumOf(addition);
    if (!sum || (definitions[sum->base.value] && !webs.isFree(sum->base.value)))
      continue;
    ValueId value = addition.writes[0];
    auto isAccessOrNoUser = [&](const SsaOp &op) {
      return op.desc().kind() == Kind::Lds || std::ranges::count(op.reads, value, &Use::value) == 0;
    };
    if (!webs.canLeaveLoop(value) || webs.crossesBoundary(value) ||
        !std::ranges::all_of(original.ops, isAccessOrNoUser))
      continue;
    Body body = result.value_or(original);
    std::erase_if(body.ops, [&](const SsaOp &op) { return op.writes == addition.writes; });
    bool allFold = true;
    for (SsaOp &op : body.ops)
      if (allFold && std::ranges::count(op.reads, value, &Use::value) > 0) {
        std::optional<SsaOp> access = folded(op, value, *sum, target);
        allFold = access.has_value();
        op = access.value_or(op);
      }
    if (allFold && Webs(target, body).isConsistent())
      result = std::move(body);
  }
  return result;
}

} // namespace gcnweave
