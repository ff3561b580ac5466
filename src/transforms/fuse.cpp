// An index of 32 bits becomes an address by a shift that extends its sign, and a scaled 64-bit sum.
// `v_mad_i64_i32` does both, as fast on the targets that have that sum, and needs no pair for the
// index. Its carry goes to two spare SGPRs.
#include "transforms/transforms.h"

#include "ir/lowering.h"
#include "mc/builder.h"
#include "region/editor.h"
#include "region/webs.h"

namespace gcnweave {
namespace {

std::optional<RegRange> firstPairIn(std::span<const int> scalars) {
  auto low = std::ranges::adjacent_find(scalars, [](int first, int second) {
    return (first - reg::Sgpr0) % 2 == 0 && second == first + 1;
  });
  return low == scalars.end() ? std::nullopt : std::optional(RegRange{*low, 2});
}

class Fuser {
public:
  Fuser(const Target &target, const Body &original, RegRange carry)
      : target(target), carry(carry), uses(original), body(original) {}

  std::optional<Body> run() {
    for (SsaOp &op : body.ops)
      if (isScaledSum(op) && holdsOnlySign(op))
        fuseInto(op);
    if (signs.empty())
      return std::nullopt;
    std::erase_if(body.ops, [&](const SsaOp &op) {
      return !op.writes.empty() && signs.contains(op.writes[0]);
    });
    return Webs(target, body).isConsistent() ? std::optional(std::move(body)) : std::nullopt;
  }

private:
  /// The operands of the sum.
  static constexpr size_t Index = 1, Base = 2;

  static bool isScaledSum(const SsaOp &op) {
    const InstructionDesc &desc = op.desc();
    if (!desc.is(Opcode::ShiftAdd64) || !op.standsAlone() || !isUnmodified(desc))
      return false;
    const std::vector<Argument> &sources = desc.arguments;
    return sources[0].type == Argument::Type::Register &&
           op.instruction.operands[Index].isVector() &&
           sources[1].type == Argument::Type::Constant && sources[1].value > 0 &&
           sources[1].value <= MostShiftOfShiftAdd && sources[2].type == Argument::Type::Register;
  }

  /// The high word of the index is the low word's sign, which nothing else needs.
  bool holdsOnlySign(const SsaOp &sum) const {
    Use low = sum.readsOf(Index)[0], high = sum.readsOf(Index)[1];
    std::optional<int> maker = uses.soleMakerOf(high);
    if (!maker)
      return false;
    const SsaOp &shift = body.ops[*maker];
    const Meaning::Node *result = vectorResultOf(shift);
    return result && result->primitive == Primitive::Ashr && coversLanesOf(shift, sum) &&
           sourceOf(shift, result->inputs[0]) == OpSource{low} &&
           sourceOf(shift, result->inputs[1]) == OpSource{SignBit};
  }

  void fuseInto(SsaOp &sum) {
    const Operands &operands = sum.instruction.operands;
    std::optional<Instruction> fused = InstructionBuilder(target, Opcode::SignedMultiplyAdd64)
                                           .add(operands[0].regs)
                                           .add(carry)
                                           .add({operands[Index].regs.first, 1})
                                           .addConstant(1U << sum.desc().arguments[1].value)
                                           .add(operands[Base].regs)
                                           .build();
    if (!fused)
      return;
    signs.insert(sum.readsOf(Index)[1].value);
    sum.reads.erase(sum.reads.begin() + 1);
    for (int r : carry.numbers())
      sum.writes.push_back(body.values.add({Place::ofRegister(r)}));
    sum.instruction = *fused;
  }

  const Target &target;
  RegRange carry;
  ValueUses uses;
  std::set<ValueId> signs;
  Body body;
};

std::optional<Body> fuseWith(std::span<const int> spare, const Target &target, const Body &body) {
  auto isSum = [](const SsaOp &op) { return op.desc().is(Opcode::ShiftAdd64); };
  std::optional<RegRange> carry = firstPairIn(spare);
  return carry && std::ranges::any_of(body.ops, isSum) ? Fuser(target, body, *carry).run()
                                                       : std::nullopt;
}

} // namespace

std::optional<Body> fuse(const LoopContext &context, const Body &body) {
  return fuseWith(spareScalars(context, body), context.target(), body);
}

std::optional<Body> fuseStretch(const Target &target, const Body &body) {
  return fuseWith(spareScalars(body), target, body);
}

} // namespace gcnweave
