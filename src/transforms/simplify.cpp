// Triton adds the address of its shared memory, which turns out to be 0, and compilers copy what is
// at hand already. Where the source is the same in every iteration, its uses take it directly: that
// saves the instruction, and the register that hoisting it would cost.
#include "region/webs.h"
#include "transforms/transforms.h"

namespace gcnweave {
namespace {

/// The source that an instruction passes on unchanged, if any.
std::optional<Use> passedOn(const SsaOp &op) {
  const InstructionDesc &desc = op.desc();
  if (desc.kind() != Kind::Valu || op.writes.size() != 1 || !op.standsAlone())
    return std::nullopt;
  const std::vector<Meaning::Node> &nodes = desc.meaning.nodes;
  const Meaning::Node *node = &nodes[desc.meaning.results[0]];
  if (node->primitive == Primitive::Add || node->primitive == Primitive::Or) {
    auto isZero = [&](size_t input) {
      const Meaning::Node &source = nodes[node->inputs[input]];
      return source.primitive == Primitive::Constant && source.number == 0;
    };
    if (isZero(0) || isZero(1))
      node = &nodes[node->inputs[isZero(0) ? 1 : 0]];
  }
  if (node->primitive != Primitive::Source)
    return std::nullopt;
  return op.readsOf(node->operand)[node->number];
}

/// Those that are read as part of a tuple, whose registers must adjoin.
std::set<ValueId> valuesInTuples(const Body &body) {
  std::set<ValueId> values;
  for (const SsaOp &op : body.ops)
    for (size_t operand = 0; operand < op.instruction.operands.size(); ++operand)
      if (std::span<const Use> uses = op.readsOf(operand); uses.size() > 1)
        for (Use use : uses)
          values.insert(use.value);
  return values;
}

} // namespace

std::optional<Body> simplify(const Target &target, const Body &original) {
  Webs webs(target, original);
  IndexedVector<ValueId, std::optional<int>> definitions = original.definitions();
  std::set<ValueId> inTuples = valuesInTuples(original);
  std::map<ValueId, Use> sources;
  Body body = original;
  std::erase_if(body.ops, [&](const SsaOp &op) {
    std::optional<Use> source = passedOn(op);
    if (!source || definitions[source->value])
      return false;
    ValueId result = op.writes[0];
    if (original.values[result].home.registerClass !=
            original.values[source->value].home.registerClass ||
        !webs.isFree(result) || !webs.hasRegisterToItself(result) || webs.crossesBoundary(result) ||
        inTuples.contains(result))
      return false;
    sources.emplace(result, *source);
    return true;
  });
  std::erase_if(body.entry, [&](const Binding &b) { return sources.contains(b.use.value); });
  body.forEachUse([&](Use &use) {
    if (auto source = sources.find(use.value); source != sources.end())
      use = source->second;
  });
  return sources.empty() ? std::nullopt : std::optional(std::move(body));
}

} // namespace gcnweave
