// A flattened loop clears its accumulators at a tile's end, with one select for each. Their mask is
// all ones or all zeros, and the branch round the tile's stores tests it too. So on the path that
// passes the stores by, each select is a copy, which `coalesce` removes.
#include "transforms/transforms.h"

#include "ir/lowering.h"
#include "mc/builder.h"
#include "region/editor.h"

namespace gcnweave {
namespace {

/// The truth tables of `maskLogicOf`.
constexpr int Both = 0b1000, OnlyFirst = 0b0100;

class Decider {
public:
  Decider(const Target &target, const Body &original)
      : target(target), definitions(original.definitions()), body(original) {}

  std::optional<Body> run() {
    bool hasChanged = false;
    for (SsaOp &op : body.ops)
      if (op.exit)
        learnFrom(op);
      else
        hasChanged = tryToDecide(op) || hasChanged;
    body.hasRareExits = true;
    return hasChanged ? std::optional(std::move(body)) : std::nullopt;
  }

private:
  /// The scalar op of this iteration that writes both words.
  const SsaOp *makerOf(std::span<const Use> pair) const {
    if (pair.size() != 2 || pair[0].distance > 0 || !definitions[pair[0].value])
      return nullptr;
    const SsaOp &op = body.ops[*definitions[pair[0].value]];
    bool writesBoth = op.desc().kind() == Kind::Salu && op.bundle == 0 &&
                      std::ranges::equal(op.writesOf(0), pair, {}, {}, &Use::value);
    return writesBoth ? &op : nullptr;
  }

  static bool makesUniformMask(const SsaOp &op) {
    const Meaning &meaning = op.desc().meaning;
    const Meaning::Node &low = meaning.nodes[meaning.results[0]];
    return low.primitive == Primitive::Select &&
           std::set{sourceOf(op, low.inputs[1]), sourceOf(op, low.inputs[2])} ==
               std::set<std::optional<OpSource>>{0U, UINT32_MAX};
  }

  /// If some bit of `exec & mask` is set, all of the mask's are.
  void learnFrom(const SsaOp &branch) {
    const ExitEdge &exit = body.exits[*branch.exit];
    const SsaOp *test = exit.condition == Condition::Vcc && exit.leavesIfZero
                            ? makerOf(branch.readsOf(0))
                            : nullptr;
    std::optional<int> logic = test ? maskLogicOf(test->desc()) : std::nullopt;
    if ((logic != Both && logic != OnlyFirst) ||
        test->desc().arguments[1].type != Argument::Type::Register)
      return;
    std::span<const Use> mask = test->readsOf(*test->desc().arguments[1].operand);
    if (const SsaOp *maker = makerOf(mask); maker && makesUniformMask(*maker))
      isSet[{mask[0], mask[1]}] = logic == Both;
  }

  bool tryToDecide(SsaOp &op) const {
    const Meaning::Node *select = vectorResultOf(op);
    if (!select || !op.desc().is(Opcode::VectorSelect) || !isUnmodified(op.desc()))
      return false;
    const std::vector<Meaning::Node> &nodes = op.desc().meaning.nodes;
    const Meaning::Node &mask = nodes[nodes[select->inputs[0]].inputs[0]];
    if (mask.primitive != Primitive::Source)
      return false;
    std::span<const Use> words = op.readsOf(mask.operand);
    auto known = isSet.find({words[0], words[1]});
    if (known == isSet.end())
      return false;
    const Meaning::Node &arm = nodes[select->inputs[known->second ? 1 : 2]];
    const Operands &operands = op.instruction.operands;
    if (arm.primitive != Primitive::Source || !operands[arm.operand].isVector())
      return false;
    op = op.withInstruction(
        makeCopy(operands[0].regs.first, operands[arm.operand].regs.first, target));
    return true;
  }

  const Target &target;
  IndexedVector<ValueId, std::optional<int>> definitions;
  Body body;
  /// By the two words of a mask that the path has decided.
  std::map<std::pair<Use, Use>, bool> isSet;
};

} // namespace

std::optional<Body> decide(const Target &target, const Body &body) {
  auto testsVcc = [](const Exit &exit) { return exit.condition == Condition::Vcc; };
  return std::ranges::any_of(body.exits, testsVcc) ? Decider(target, body).run() : std::nullopt;
}

} // namespace gcnweave
