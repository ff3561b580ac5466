// Before gfx950, rounding to bf16 shifts each result down by 16, selects between that and a NaN,
// and packs two low halves with `v_perm_b32`. The permute can as well take the high halves, and the
// select can have its constant there. Then the shifts go.
#include "region/editor.h"
#include "region/webs.h"
#include "transforms/transforms.h"

namespace gcnweave {
namespace {

bool permutesBytes(const SsaOp &op) {
  const Meaning::Node *result = vectorResultOf(op);
  return result && result->primitive == Primitive::Permute;
}

class Unshifter {
public:
  Unshifter(const Target &target, const Body &original, std::span<const int> spareScalars)
      : target(target), spareScalars(spareScalars), original(original), uses(original),
        body(original) {}

  std::optional<Body> run() {
    for (SsaOp &op : body.ops)
      if (permutesBytes(op))
        takeHighHalves(op, *vectorResultOf(op));
    std::erase_if(body.ops, [&](const SsaOp &op) {
      return !op.writes.empty() && deadShifts.contains(op.writes[0]);
    });
    if (deadShifts.empty() || lacksRegisters || !Webs(target, body).isConsistent())
      return std::nullopt;
    return std::move(body);
  }

private:
  /// A shift by 16, and the select that lies between it and the permute, if any.
  struct Chain {
    Use shifted, unshifted;
    SsaOp *select = nullptr;
    /// The select's other source, and what that holds.
    Use other = {};
    uint32_t constant = 0;
  };

  static std::optional<Use> useOf(const SsaOp &op, Meaning::NodeIndex node) {
    std::optional<OpSource> source = sourceOf(op, node);
    const Use *use = source ? std::get_if<Use>(&*source) : nullptr;
    return use ? std::optional(*use) : std::nullopt;
  }

  std::optional<uint32_t> constantOf(const SsaOp &reader, std::optional<Use> use) const {
    return use ? constantIn(original, uses.definitions, reader, *use) : std::nullopt;
  }

  /// The op that makes a value by that primitive, if one read is all that needs the value.
  SsaOp *soleMakerOf(std::optional<Use> use, Primitive primitive) {
    std::optional<int> maker = uses.soleMakerOf(use);
    if (!use || !maker || body.values[use->value].pinned)
      return nullptr;
    SsaOp &op = body.ops[*maker];
    const Meaning::Node *result = vectorResultOf(op);
    return result && result->primitive == primitive && op.hasAllLanes() ? &op : nullptr;
  }

  std::optional<Chain> shiftBehind(std::optional<Use> use) {
    const SsaOp *shift = soleMakerOf(use, Primitive::Lshr);
    if (!shift)
      return std::nullopt;
    const std::vector<Meaning::NodeIndex> &inputs = vectorResultOf(*shift)->inputs;
    std::optional<Use> source = useOf(*shift, inputs[0]);
    if (!source || body.values[source->value].pinned ||
        sourceOf(*shift, inputs[1]) != OpSource{HalfWordBits})
      return std::nullopt;
    return Chain{*use, *source};
  }

  std::optional<Chain> chainBehind(std::optional<Use> use) {
    SsaOp *select = soleMakerOf(use, Primitive::Select);
    if (!select)
      return shiftBehind(use);
    const std::vector<Meaning::NodeIndex> &inputs = vectorResultOf(*select)->inputs;
    for (auto [arm, otherArm] : {std::pair{1, 2}, std::pair{2, 1}}) {
      std::optional<Chain> chain = shiftBehind(useOf(*select, inputs[arm]));
      std::optional<Use> other = useOf(*select, inputs[otherArm]);
      std::optional<uint32_t> constant = constantOf(*select, other);
      if (chain && constant && *constant >> HalfWordBits == 0)
        return Chain{chain->shifted, chain->unshifted, select, *other, *constant};
    }
    return std::nullopt;
  }

  std::optional<ValueId> addSpareScalar() {
    if (spareScalars.empty())
      return std::nullopt;
    Place home = Place::ofRegister(spareScalars.front());
    spareScalars = spareScalars.subspan(1);
    return body.values.add({home});
  }

  /// Gives an op a constant in place of `old`, in a register of the same class.
  void replaceConstant(SsaOp &op, Use old, uint32_t constant) {
    bool isVector = body.values[old.value].home.isVectorRegister();
    auto made = constants.find({isVector, constant});
    if (made == constants.end()) {
      std::optional<ValueId> id = isVector ? addVector(body, old.value) : addSpareScalar();
      std::optional<SsaOp> move =
          id ? makeOp(target, body, isVector ? "v_mov_b32" : "s_mov_b32", *id, {constant})
             : std::nullopt;
      lacksRegisters = lacksRegisters || !move;
      if (!move)
        return;
      body.hoisted.push_back(*move);
      made = constants.emplace(std::pair(isVector, constant), *id).first;
    }
    std::ranges::replace(op.reads, old, Use{made->second});
  }

  void takeHighHalves(SsaOp &permute, const Meaning::Node &result) {
    std::optional<Use> selectorIn = useOf(permute, result.inputs[2]);
    std::optional<uint32_t> selector = constantOf(permute, selectorIn);
    if (!selector || std::ranges::count(permute.reads, *selectorIn) > 1)
      return;
    std::vector<Chain> chains;
    for (int source : {0, 1}) {
      std::optional<Chain> chain = chainBehind(useOf(permute, result.inputs[source]));
      std::optional<uint32_t> moved = withOtherHalf(*selector, source, Half::Low);
      if (chain && moved) {
        chains.push_back(*chain);
        selector = moved;
      }
    }
    if (!chains.empty())
      replaceConstant(permute, *selectorIn, *selector);
    for (const Chain &chain : chains) {
      if (chain.select)
        replaceConstant(*chain.select, chain.other, chain.constant << HalfWordBits);
      std::ranges::replace(chain.select ? chain.select->reads : permute.reads, chain.shifted,
                           chain.unshifted);
      deadShifts.insert(chain.shifted.value);
    }
  }

  const Target &target;
  std::span<const int> spareScalars;
  const Body &original;
  ValueUses uses;
  std::set<ValueId> deadShifts;
  /// By whether they are in a vector register, and what they hold.
  std::map<std::pair<bool, uint32_t>, ValueId> constants;
  bool lacksRegisters = false;
  Body body;
};

} // namespace

std::optional<Body> unshift(const LoopContext &context, const Body &body) {
  if (!context.hasPlainEdges() || std::ranges::none_of(body.ops, permutesBytes))
    return std::nullopt;
  return Unshifter(context.target(), body, spareScalars(context, body)).run();
}

std::optional<Body> unshiftStretch(const Target &target, const Body &body) {
  // The new constants are made at its start.
  if (!body.ops.front().hasAllLanes() || std::ranges::none_of(body.ops, permutesBytes))
    return std::nullopt;
  return Unshifter(target, body, spareScalars(body)).run();
}

} // namespace gcnweave
