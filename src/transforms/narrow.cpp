// Triton steps its pointers in 64 bits, and then hands a buffer load only the low word. Marking
// what is needed, word by word, finds the sums whose high words lead nowhere, in any iteration.
// They become sums of 32 bits, and the sign extensions that fed them go.
#include "mc/builder.h"
#include "region/webs.h"
#include "transforms/transforms.h"

namespace gcnweave {
namespace {

/// The sum of the low words, if the op is a sum of two 64-bit numbers.
std::optional<SsaOp> lowSumOf(const SsaOp &op, const Target &target) {
  if (!op.desc().is(Opcode::ShiftAdd64) || !op.standsAlone())
    return std::nullopt;
  const Meaning &meaning = op.desc().meaning;
  const Meaning::Node &sum = meaning.nodes[meaning.results[0]];
  if (sum.primitive != Primitive::Add)
    return std::nullopt;
  const Operands &operands = op.instruction.operands;
  std::array sources = {&meaning.nodes[sum.inputs[0]], &meaning.nodes[sum.inputs[1]]};
  // The short encoding takes only a vector register second.
  if (sources[1]->primitive != Primitive::Source || !operands[sources[1]->operand].isVector())
    std::swap(sources[0], sources[1]);
  InstructionBuilder builder(target, "v_add_u32");
  builder.add({operands[0].regs.first, 1});
  for (const Meaning::Node *source : sources)
    if (source->primitive == Primitive::Source)
      builder.add({operands[source->operand].regs.first, 1});
    else
      builder.addConstant(source->number);
  std::optional<Instruction> instruction = builder.build();
  return instruction ? std::optional(op.withInstruction(*instruction)) : std::nullopt;
}

bool onlyMakesVectors(const Body &body, const SsaOp &op) {
  return op.desc().kind() == Kind::Valu && op.standsAlone() && !op.writes.empty() &&
         std::ranges::all_of(op.writes,
                             [&](ValueId id) { return body.values[id].home.isVectorRegister(); });
}

std::set<ValueId> neededValues(const Body &body, const Target &target) {
  IndexedVector<ValueId, std::optional<int>> definitions = body.definitions();
  std::vector<Use> work;
  for (const SsaOp &op : body.ops) {
    if (!onlyMakesVectors(body, op))
      std::ranges::copy(op.reads, std::back_inserter(work));
    // A later write under a mask keeps some lanes of such a value, and no use shows that.
    for (ValueId id : op.writes)
      if (Place home = body.values[id].home;
          home.isVectorRegister() && body.reserved.has(home.number))
        work.push_back({id});
  }
  for (const Exit &exit : body.exits)
    for (const Binding &binding : exit.live)
      work.push_back(binding.use);
  std::set<ValueId> needed;
  while (!work.empty()) {
    ValueId value = work.back().value;
    work.pop_back();
    if (!needed.insert(value).second || !definitions[value])
      continue;
    const SsaOp &op = body.ops[*definitions[value]];
    std::optional<SsaOp> low = value == op.writes[0] ? lowSumOf(op, target) : std::nullopt;
    std::ranges::copy(low ? low->reads : op.reads, std::back_inserter(work));
  }
  return needed;
}

} // namespace

std::optional<Body> narrow(const Target &target, const Body &original) {
  auto isWideSum = [](const SsaOp &op) { return op.desc().is(Opcode::ShiftAdd64); };
  if (std::ranges::none_of(original.ops, isWideSum))
    return std::nullopt;
  std::set<ValueId> needed = neededValues(original, target);
  auto isNeeded = [&](ValueId id) { return needed.contains(id); };
  Body body = original;
  body.ops.clear();
  bool narrowed = false;
  for (const SsaOp &op : original.ops) {
    if (onlyMakesVectors(original, op) && std::ranges::none_of(op.writes, isNeeded))
      continue;
    std::optional<SsaOp> low =
        isWideSum(op) && !isNeeded(op.writes[1]) ? lowSumOf(op, target) : std::nullopt;
    narrowed = narrowed || low;
    body.ops.push_back(low.value_or(op));
  }
  IndexedVector<ValueId, std::optional<int>> definitions = body.definitions();
  std::erase_if(body.entry, [&](const Binding &binding) {
    return binding.use.distance > 0 && !definitions[binding.use.value];
  });
  if (!narrowed || !Webs(target, body).isConsistent())
    return std::nullopt;
  return body;
}

} // namespace gcnweave
