// Before gfx950, rounding to bf16 shifts each result down by 16, selects between that and a NaN,
// and packs two low halves with `v_perm_b32`. The permute can as well take the high halves, and the
// select can have its constant there. Then the shifts go.
#include "analysis/values/recipes.h"
#include "region/editor.h"
#include "region/webs.h"
#include "transforms/transforms.h"

namespace gcnweave {
namespace {

class Unshifter {
public:
  Unshifter(const LoopContext &context, const Body &original)
      : context(context), recipes(recipesFor(context.analyses, context.loop)),
        definitions(original.definitions()), readers(readersOf(original)),
        leaving(leavingValues(original)), body(original) {}

  std::optional<Body> run() {
    for (SsaOp &op : body.ops)
      if (const Meaning::Node *result = vectorResultOf(op);
          result && result->primitive == Primitive::Permute)
        takeHighHalves(op, *result);
    std::erase_if(body.ops, [&](const SsaOp &op) {
      return !op.writes.empty() && deadShifts.contains(op.writes[0]);
    });
    if (deadShifts.empty() || lacksRegisters || !Webs(context.target(), body).isConsistent())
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

  std::optional<uint32_t> constantIn(std::optional<Use> use) const {
    if (!use)
      return std::nullopt;
    int home = body.values[use->value].home.number;
    auto recipe = recipes.find(home);
    return recipe != recipes.end() && invariantIn(body, home) == use
               ? constantMadeBy(*recipe->second)
               : std::nullopt;
  }

  /// The op that makes a value by that primitive, if one read is all that needs the value.
  SsaOp *soleMakerOf(std::optional<Use> use, Primitive primitive) {
    if (!use || use->distance > 0 || !definitions[use->value] || readers[use->value].size() != 1 ||
        leaving.contains(use->value) || body.values[use->value].pinned)
      return nullptr;
    SsaOp &op = body.ops[*definitions[use->value]];
    const Meaning::Node *result = vectorResultOf(op);
    return result && result->primitive == primitive ? &op : nullptr;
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
      std::optional<uint32_t> constant = constantIn(other);
      if (chain && constant && *constant >> HalfWordBits == 0)
        return Chain{chain->shifted, chain->unshifted, select, *other, *constant};
    }
    return std::nullopt;
  }

  /// Gives an op a constant in place of `old`, in a register of the same class.
  void replaceConstant(SsaOp &op, Use old, uint32_t constant) {
    bool isVector = body.values[old.value].home.isVectorRegister();
    auto made = constants.find({isVector, constant});
    if (made == constants.end()) {
      std::optional<ValueId> id = isVector ? addVector(body, old.value) : addScalar(context, body);
      std::optional<SsaOp> move =
          id ? makeOp(context.target(), body, isVector ? "v_mov_b32" : "s_mov_b32", *id, {constant})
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
    std::optional<uint32_t> selector = constantIn(selectorIn);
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

  const LoopContext &context;
  Recipes recipes;
  IndexedVector<ValueId, std::optional<int>> definitions;
  IndexedVector<ValueId, std::vector<int>> readers;
  std::set<ValueId> leaving, deadShifts;
  /// By whether they are in a vector register, and what they hold.
  std::map<std::pair<bool, uint32_t>, ValueId> constants;
  bool lacksRegisters = false;
  Body body;
};

} // namespace

std::optional<Body> unshift(const LoopContext &context, const Body &body) {
  auto permutes = [](const SsaOp &op) {
    const Meaning::Node *result = vectorResultOf(op);
    return result && result->primitive == Primitive::Permute;
  };
  if (!context.hasPlainEdges() || std::ranges::none_of(body.ops, permutes))
    return std::nullopt;
  return Unshifter(context, body).run();
}

} // namespace gcnweave
