// Triton adds the address of its shared memory, which turns out to be 0, and compilers copy what is
// at hand already. Where the source is the same in every iteration, its uses take it directly: that
// saves the instruction, and the register that hoisting it would cost. So they do where the source
// is a single word of this iteration, which nothing overwrites.
#include "region/editor.h"
#include "region/webs.h"
#include "transforms/transforms.h"

namespace gcnweave {
namespace {

/// Those that are read or written as part of a tuple, whose registers must adjoin.
std::set<ValueId> valuesInTuples(const Body &body) {
  std::set<ValueId> values;
  for (const SsaOp &op : body.ops)
    for (size_t operand = 0; operand < op.instruction.operands.size(); ++operand) {
      if (op.instruction.operands[operand].regs.count == 1)
        continue;
      for (Use use : op.readsOf(operand))
        values.insert(use.value);
      values.insert(op.writesOf(operand).begin(), op.writesOf(operand).end());
    }
  return values;
}

} // namespace

std::optional<Body> simplify(const Target &target, const Body &original) {
  Webs webs(target, original);
  IndexedVector<ValueId, std::optional<int>> definitions = original.definitions();
  std::set<ValueId> inTuples = valuesInTuples(original);
  std::map<ValueId, Use> sources;
  auto isLoose = [&](ValueId id) {
    return webs.isFree(id) && webs.hasRegisterToItself(id) && !webs.crossesBoundary(id) &&
           !inTuples.contains(id);
  };
  Body body = original;
  std::erase_if(body.ops, [&](const SsaOp &op) {
    std::optional<OpSource> passed = vectorResultOf(op) ? passedOn(op, 0) : std::nullopt;
    const Use *source = passed ? std::get_if<Use>(&*passed) : nullptr;
    if (!source || !isLoose(op.writes[0]) ||
        (definitions[source->value] && !isLoose(source->value)) ||
        original.values[op.writes[0]].home.registerClass !=
            original.values[source->value].home.registerClass)
      return false;
    sources.emplace(op.writes[0],
                    sources.contains(source->value) ? sources.at(source->value) : *source);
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
