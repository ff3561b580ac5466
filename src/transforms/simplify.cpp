// Triton adds the address of its shared memory, which turns out to be 0, and compilers copy what is
// at hand already. Where the source is the same in every iteration, its uses take it directly: that
// saves the instruction, and the register that hoisting it would cost.
#include "region/editor.h"
#include "region/webs.h"
#include "transforms/transforms.h"

namespace gcnweave {
namespace {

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
    std::optional<OpSource> passed = vectorResultOf(op) ? passedOn(op, 0) : std::nullopt;
    const Use *source = passed ? std::get_if<Use>(&*passed) : nullptr;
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
