// Two f32 sums, products or FMAs become one packed instruction, in the place of the second. That
// halves their time on the VALU, and pays where they would not hide behind an MFMA anyway.
#include "transforms/transforms.h"

#include "mc/builder.h"
#include "region/editor.h"
#include "region/webs.h"

namespace gcnweave {
namespace {

/// A partner that is further away would keep its sources live for long.
constexpr int FarthestPartner = 16;

std::optional<Opcode> packedOpcode(const SsaOp &op) {
  const InstructionDesc &desc = op.desc();
  const Encoding &encoding = desc.encoding;
  bool onlyNegates = (encoding.format == Format::Vop || encoding.format == Format::Vop3) &&
                     encoding.modifiers == Modifiers{.negate = encoding.modifiers.negate};
  if (!op.standsAlone() || desc.kind() != Kind::Valu || !onlyNegates)
    return std::nullopt;
  if (desc.is(Opcode::AddF32))
    return Opcode::PackedAddF32;
  if (desc.is(Opcode::MulF32))
    return Opcode::PackedMulF32;
  return desc.is(Opcode::FmaF32) ? std::optional(Opcode::PackedFmaF32) : std::nullopt;
}

/// Without MODE. Empty for one that is neither a register nor a plain constant.
std::vector<std::optional<OpSource>> sourcesOf(const SsaOp &op) {
  const Meaning &meaning = op.desc().meaning;
  std::vector<std::optional<OpSource>> sources;
  for (Meaning::NodeIndex input : meaning.nodes[meaning.results[0]].inputs)
    sources.push_back(sourceOf(op, input));
  sources.pop_back();
  return sources;
}

/// A packed instruction, while its sources are collected.
struct PackedOp {
  InstructionBuilder builder;
  std::vector<Use> reads = {};
  /// The values that have to lie side by side.
  std::vector<std::pair<ValueId, ValueId>> pairs = {};
  /// For each source, the word that each half takes.
  std::vector<int> ofLow = {}, ofHigh = {};

  void select(int low, int high) {
    ofLow.push_back(low);
    ofHigh.push_back(high);
  }
};

class Packer {
public:
  Packer(const Target &target, const Body &original)
      : target(target), webs(target, original), definitions(original.definitions()), body(original),
        isMerged(original.ops.size()) {}

  std::optional<Body> run() {
    for (int at = 0; at < std::ssize(body.ops); ++at)
      isMerged[at] = packedOpcode(body.ops[at]) && packWithPartner(at);
    size_t merged =
        std::erase_if(body.ops, [&](const SsaOp &op) { return isMerged[&op - body.ops.data()]; });
    return merged > 0 && Webs(target, body).isConsistent() ? std::optional(std::move(body))
                                                           : std::nullopt;
  }

private:
  bool packWithPartner(int at) {
    const SsaOp &first = body.ops[at];
    for (int later = at + 1; later <= at + FarthestPartner; ++later) {
      SsaOp &second = body.ops[later];
      if (second.exit || later + 1 == std::ssize(body.ops) ||
          std::ranges::count(second.reads, first.writes[0], &Use::value) > 0)
        return false;
      // The halves of what `unpack` split stay apart.
      if (packedOpcode(second) != packedOpcode(first) || second.origin == first.origin ||
          !canWait(first, later))
        continue;
      std::optional<SsaOp> packed = tryPacking(first, second);
      if (!packed)
        packed = tryPacking(second, first);
      if (packed) {
        packed->origin = second.origin;
        packed->issued = second.issued;
        second = std::move(*packed);
        return true;
      }
    }
    return false;
  }

  bool canWait(const SsaOp &op, int until) const {
    return std::ranges::all_of(op.reads, [&](Use use) { return webs.isAtHand(use, until); });
  }

  /// What a scalar register holds, if that is the same all through the body.
  std::optional<Use> invariantIn(int r) const {
    std::optional<Use> found;
    for (ValueId id : definitions.ids())
      if (body.values[id].home == Place::ofRegister(r)) {
        if (definitions[id])
          return std::nullopt;
        found = found.value_or(Use{id});
      }
    return found;
  }

  bool addSource(PackedOp &packed, std::optional<OpSource> low,
                 std::optional<OpSource> high) const {
    if (!low || !high || low->index() != high->index())
      return false;
    if (const uint32_t *constant = std::get_if<uint32_t>(&*low)) {
      packed.builder.addConstant(*constant);
      packed.select(0, 0);
      return low == high;
    }
    Use first = std::get<Use>(*low), second = std::get<Use>(*high);
    Place home = body.values[first.value].home;
    if (home.isVectorRegister()) {
      packed.builder.add({reg::Vgpr0, 2});
      packed.reads.insert(packed.reads.end(), {first, second});
      packed.pairs.emplace_back(first.value, second.value);
      packed.select(0, 1);
      return body.values[second.value].home.isVectorRegister();
    }
    // Both take one word of a pair of scalars.
    int word = (home.number - reg::Sgpr0) % 2, pair = home.number - word;
    std::optional<Use> even = invariantIn(pair), odd = invariantIn(pair + 1);
    if (first != second || !even || !odd)
      return false;
    packed.builder.add({pair, 2});
    packed.reads.insert(packed.reads.end(), {*even, *odd});
    packed.select(word, word);
    return true;
  }

  static std::vector<int> negationsOf(const SsaOp &op, size_t sources) {
    std::vector<int> bits(sources);
    for (size_t source = 0; source < sources; ++source)
      bits[source] = op.desc().encoding.modifiers.negate >> source & 1;
    return bits;
  }

  std::optional<SsaOp> tryPacking(const SsaOp &low, const SsaOp &high) {
    PackedOp packed{.builder = {target, *packedOpcode(low)},
                    .pairs = {{low.writes[0], high.writes[0]}}};
    packed.builder.add({reg::Vgpr0, 2});
    std::vector<std::optional<OpSource>> ofLow = sourcesOf(low), ofHigh = sourcesOf(high);
    for (size_t source = 0; source < ofLow.size(); ++source)
      if (!addSource(packed, ofLow[source], ofHigh[source]))
        return std::nullopt;
    std::optional<Instruction> instruction = packed.builder.addBits("op_sel", packed.ofLow)
                                                 .addBits("op_sel_hi", packed.ofHigh)
                                                 .addBits("neg_lo", negationsOf(low, ofLow.size()))
                                                 .addBits("neg_hi", negationsOf(high, ofLow.size()))
                                                 .build();
    if (!instruction || instruction->desc->valu().dropsLowHalf)
      return std::nullopt;
    for (const Operand &operand : instruction->operands)
      for (int r = operand.regs.first; operand.role == Role::Hidden && r < operand.regs.end();
           ++r) {
        if (low.readOf(r) != high.readOf(r))
          return std::nullopt;
        packed.reads.push_back(low.readOf(r));
      }
    if (!webs.tryPair(packed.pairs))
      return std::nullopt;
    SsaOp op = high;
    op.instruction = *instruction;
    op.reads = std::move(packed.reads);
    op.writes = {low.writes[0], high.writes[0]};
    return op;
  }

  const Target &target;
  Webs webs;
  IndexedVector<ValueId, std::optional<int>> definitions;
  Body body;
  /// By op: it has become half of a later one.
  std::vector<bool> isMerged;
};

} // namespace

std::optional<Body> pack(const Target &target, const Body &body) {
  bool hasWork =
      std::ranges::any_of(body.ops, [](const SsaOp &op) { return packedOpcode(op).has_value(); });
  return target.unifiedRegisters() && hasWork ? Packer(target, body).run() : std::nullopt;
}

} // namespace gcnweave
