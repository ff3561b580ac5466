// Two f32 sums, products or FMAs become one packed instruction, in the place of the second. That
// halves their time on the VALU, and pays where they would not hide behind an MFMA anyway.
#include "ir/lowering.h"
#include "mc/builder.h"
#include "region/webs.h"
#include "transforms/transforms.h"

namespace gcnweave {
namespace {

/// A partner that is further away would keep its sources live for long.
constexpr size_t FarthestPartner = 16;

std::optional<Opcode> packedOpcode(const SsaOp &op) {
  const InstructionDesc &desc = op.desc();
  if (!op.standsAlone() || desc.kind() != Kind::Valu || !isUnmodified(desc))
    return std::nullopt;
  if (desc.is(Opcode::AddF32))
    return Opcode::PackedAddF32;
  if (desc.is(Opcode::MulF32))
    return Opcode::PackedMulF32;
  return desc.is(Opcode::FmaF32) ? std::optional(Opcode::PackedFmaF32) : std::nullopt;
}

class Assigner {
public:
  Assigner(const Target &target, const Body &original)
      : target(target), body(original), definitions(original.definitions()) {}

  std::optional<Body> run() {
    size_t size = body.ops.size();
    for (size_t at = 0; at < body.ops.size();)
      at += packedOpcode(body.ops[at]) && packWithPartner(at) ? 0 : 1;
    return body.ops.size() == size ? std::nullopt : std::optional(std::move(body));
  }

private:
  bool isFree(ValueId value) const { return !body.values[value].pinned; }

  bool packWithPartner(size_t at) {
    const SsaOp &low = body.ops[at];
    for (size_t later = at + 1; later <= at + FarthestPartner; ++later) {
      const SsaOp &high = body.ops[later];
      if (high.exit || later + 1 == body.ops.size() ||
          std::ranges::count(high.reads, low.writes[0], &Use::value) > 0)
        return false;
      // The halves of what `unpack` split stay apart.
      if (packedOpcode(high) != packedOpcode(low) || high.origin == low.origin)
        continue;
      if (std::optional<SsaOp> packed = packedOf(low, high))
        return tryReplace(at, later, std::move(*packed));
    }
    return false;
  }

  bool tryReplace(size_t at, size_t later, SsaOp packed) {
    Body changed = body;
    changed.ops[later] = std::move(packed);
    changed.ops.erase(changed.ops.begin() + static_cast<ptrdiff_t>(at));
    if (!Webs(target, changed).isConsistent())
      return false;
    body = std::move(changed);
    return true;
  }

  /// What a scalar register holds, if that is the same all through the loop.
  std::optional<Use> invariantIn(int r) {
    for (ValueId id : definitions.ids())
      if (body.values[id].home == Place::ofRegister(r))
        return definitions[id] ? std::nullopt : std::optional(Use{id});
    return std::nullopt;
  }

  std::optional<SsaOp> packedOf(const SsaOp &low, const SsaOp &high) {
    if (!isFree(low.writes[0]) || !isFree(high.writes[0]))
      return std::nullopt;
    SsaOp packed = high;
    packed.writes = {low.writes[0], high.writes[0]};
    packed.reads.clear();
    InstructionBuilder builder(target, *packedOpcode(low));
    builder.add({reg::Vgpr0, 2});
    // For each source, the word that each half takes.
    std::vector<int> ofLow, ofHigh;
    for (size_t source = 0; source < low.desc().arguments.size(); ++source) {
      const Argument &a = low.desc().arguments[source], &b = high.desc().arguments[source];
      if (a.type == Argument::Type::Constant && b.type == a.type && a.value == b.value) {
        builder.addConstant(static_cast<uint32_t>(a.value));
        ofLow.push_back(0);
        ofHigh.push_back(0);
        continue;
      }
      if (a.type != Argument::Type::Register || b.type != a.type)
        return std::nullopt;
      Use first = low.readsOf(*a.operand)[0], second = high.readsOf(*b.operand)[0];
      int home = body.values[first.value].home.number;
      if (first.value != second.value && isFree(first.value) && isFree(second.value)) {
        builder.add({reg::Vgpr0, 2});
        packed.reads.insert(packed.reads.end(), {first, second});
        ofLow.push_back(0);
        ofHigh.push_back(1);
        continue;
      }
      // Both take one word of a pair of scalars.
      int word = (home - reg::Sgpr0) % 2, pair = home - word;
      std::optional<Use> even = invariantIn(pair), odd = invariantIn(pair + 1);
      if (first != second || reg::isVector(home) || !even || !odd)
        return std::nullopt;
      builder.add({pair, 2});
      packed.reads.insert(packed.reads.end(), {*even, *odd});
      ofLow.push_back(word);
      ofHigh.push_back(word);
    }
    std::optional<Instruction> instruction =
        builder.addBits("op_sel", ofLow).addBits("op_sel_hi", ofHigh).build();
    if (!instruction || instruction->desc->valu().dropsLowHalf)
      return std::nullopt;
    packed.instruction = *instruction;
    for (const Operand &operand : instruction->operands)
      for (int r = operand.regs.first; operand.role == Role::Hidden && r < operand.regs.end();
           ++r) {
        if (low.readOf(r) != high.readOf(r))
          return std::nullopt;
        packed.reads.push_back(low.readOf(r));
      }
    return packed;
  }

  const Target &target;
  Body body;
  IndexedVector<ValueId, std::optional<int>> definitions;
};

} // namespace

std::optional<Body> pack(const Target &target, const Body &body) {
  return target.unifiedRegisters() ? Assigner(target, body).run() : std::nullopt;
}

} // namespace gcnweave
