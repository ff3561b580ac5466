#include "region/editor.h"

#include "mc/builder.h"

namespace gcnweave {

IndexedVector<ValueId, std::vector<int>> readersOf(const Body &body) {
  IndexedVector<ValueId, std::vector<int>> readers(body.values.size());
  for (int time = 0; time < std::ssize(body.ops); ++time)
    for (Use use : body.ops[time].reads)
      readers[use.value].push_back(time);
  return readers;
}

std::set<ValueId> leavingValues(const Body &body) {
  std::set<ValueId> values;
  for (const Exit &exit : body.exits)
    for (const Binding &binding : exit.live)
      values.insert(binding.use.value);
  return values;
}

ValueUses::ValueUses(const Body &body)
    : definitions(body.definitions()), readers(readersOf(body)), leaving(leavingValues(body)) {}

std::optional<int> ValueUses::soleMakerOf(std::optional<Use> use) const {
  if (!use || use->distance > 0 || readers[use->value].size() != 1 || leaving.contains(use->value))
    return std::nullopt;
  return definitions[use->value];
}

RegSet registersUsedByLane(const Function &function) {
  RegSet registers;
  for (const Instruction &instruction : function.code)
    if (instruction.desc->is(Opcode::ReadLane) || instruction.desc->is(Opcode::WriteLane))
      for (const Operand &operand : instruction.operands)
        registers.add(operand.regs);
  return registers;
}

static RegSet scalarsOf(const Body &body) {
  RegSet homes;
  for (const Value &value : body.values)
    if (value.home.registerClass == RegisterClass::Scalar)
      homes.add({value.home.number, 1});
  return homes;
}

std::vector<int> spareScalars(const Body &body) {
  RegSet taken = scalarsOf(body);
  std::vector<int> spare = body.scalarPool.singles;
  std::erase_if(spare, [&](int r) { return taken.has(r); });
  return spare;
}

std::vector<int> spareScalars(const LoopContext &context, const Body &body) {
  const Cfg &cfg = context.analyses.cfg;
  RegSet taken = context.function.liveness.before(context.loop.path.front());
  for (int id : context.loop.blocks)
    for (int i = cfg.blocks[id].begin; i < cfg.blocks[id].end; ++i)
      for (const Operand &operand : cfg.code[i].operands)
        taken.add(operand.regs);
  taken.merge(scalarsOf(body));
  std::vector<int> spare;
  for (int r = reg::Sgpr0; r < reg::Sgpr0 + context.function.mostSgprs; ++r)
    if (!taken.has(r) && context.function.writable.has(r))
      spare.push_back(r);
  return spare;
}

std::optional<ValueId> addScalar(const LoopContext &context, Body &body) {
  std::vector<int> spare = spareScalars(context, body);
  if (spare.empty())
    return std::nullopt;
  return body.values.add({Place::ofRegister(spare.front())});
}

ValueId addVector(Body &body, ValueId like) {
  return body.values.add({.home = body.values[like].home, .pinned = false});
}

std::optional<Use> invariantIn(const Body &body, int r) {
  auto binding = std::ranges::find(body.entry, Place::ofRegister(r), &Binding::place);
  if (binding == body.entry.end() || binding->use.distance > 0)
    return std::nullopt;
  return binding->use;
}

std::optional<SsaOp> makeOp(const Target &target, Body &body, std::string_view mnemonic,
                            ValueId result, std::initializer_list<OpSource> sources) {
  // A vector value may have its home in an AGPR, and still be named as a VGPR here.
  auto registerOf = [&](ValueId id) {
    Place home = body.values[id].home;
    return RegRange{home.isVectorRegister() ? reg::Vgpr0 : home.number, 1};
  };
  InstructionBuilder builder(target, mnemonic);
  builder.add(registerOf(result));
  std::vector<Use> reads;
  for (const OpSource &source : sources)
    if (const Use *use = std::get_if<Use>(&source))
      builder.add(registerOf(reads.emplace_back(*use).value));
    else
      builder.addConstant(std::get<uint32_t>(source));
  std::optional<Instruction> instruction = builder.build();
  if (!instruction)
    return std::nullopt;
  SsaOp op{{*instruction}, std::move(reads), {result}};
  for (const Operand &operand : instruction->operands)
    for (int r = operand.regs.first; operand.role == Role::Hidden && r < operand.regs.end(); ++r)
      if (operand.writes)
        op.writes.push_back(body.values.add({Place::ofRegister(r)}));
      else if (std::optional<Use> state = invariantIn(body, r))
        op.reads.push_back(*state);
      else
        return std::nullopt;
  return op;
}

std::optional<OpSource> sourceOf(const SsaOp &op, Meaning::NodeIndex index) {
  const Meaning::Node &node = op.desc().meaning.nodes[index];
  if (node.primitive == Primitive::Constant)
    return node.number;
  if (node.primitive == Primitive::Source)
    return op.readsOf(node.operand)[node.number];
  return std::nullopt;
}

/// A factor in a register is kept only where it is the whole slope.
static std::optional<OpSource> times(std::optional<OpSource> slope,
                                     std::optional<OpSource> factor) {
  if (!slope || !factor)
    return std::nullopt;
  if (*slope == OpSource{1U})
    return factor;
  const uint32_t *a = std::get_if<uint32_t>(&*slope), *b = std::get_if<uint32_t>(&*factor);
  return a && b ? std::optional<OpSource>(*a * *b) : std::nullopt;
}

std::optional<OpSource> slopeOf(const SsaOp &op, Meaning::NodeIndex index, Use value) {
  constexpr uint32_t WordBits = 32, MinusOne = UINT32_MAX;
  if (sourceOf(op, index) == OpSource{value})
    return 1U;
  const std::vector<Meaning::Node> &nodes = op.desc().meaning.nodes;
  const Meaning::Node &node = nodes[index];
  auto ofInput = [&](size_t side) { return slopeOf(op, node.inputs[side], value); };
  switch (node.primitive) {
  case Primitive::Add:
    return ofInput(ofInput(0) ? 0 : 1);
  case Primitive::Sub:
    return ofInput(0) ? ofInput(0) : times(ofInput(1), MinusOne);
  case Primitive::Mul:
    return ofInput(0) ? times(ofInput(0), sourceOf(op, node.inputs[1]))
                      : times(ofInput(1), sourceOf(op, node.inputs[0]));
  case Primitive::Shl:
    if (const Meaning::Node &amount = nodes[node.inputs[1]];
        amount.primitive == Primitive::Constant)
      return times(ofInput(0), 1U << amount.number % WordBits);
    return std::nullopt;
  default:
    return std::nullopt;
  }
}

std::optional<OpSource> passedOn(const SsaOp &op, size_t word) {
  const InstructionDesc &desc = op.desc();
  if ((desc.kind() != Kind::Valu && desc.kind() != Kind::Salu) || !op.standsAlone())
    return std::nullopt;
  const Meaning::Node &node = desc.meaning.nodes[desc.meaning.results[word]];
  if (node.primitive == Primitive::Add || node.primitive == Primitive::Or)
    for (size_t side : {0, 1})
      if (sourceOf(op, node.inputs[side]) == OpSource{0U})
        return sourceOf(op, node.inputs[1 - side]);
  return sourceOf(op, desc.meaning.results[word]);
}

std::optional<uint32_t> constantIn(const Body &body,
                                   const IndexedVector<ValueId, std::optional<int>> &definitions,
                                   const SsaOp &reader, Use use) {
  if (!definitions[use.value])
    return body.values[use.value].constant;
  const SsaOp &maker = body.ops[*definitions[use.value]];
  std::optional<OpSource> source =
      passedOn(maker, std::ranges::find(maker.writes, use.value) - maker.writes.begin());
  const uint32_t *constant = source ? std::get_if<uint32_t>(&*source) : nullptr;
  bool holds = constant && use.distance == 0 &&
               (maker.desc().kind() == Kind::Salu || coversLanesOf(maker, reader));
  return holds ? std::optional(*constant) : std::nullopt;
}

bool coversLanesOf(const SsaOp &first, const SsaOp &second) {
  auto maskOf = [](const SsaOp &op) {
    return std::pair(op.readOf(reg::Exec), op.readOf(reg::Exec + 1));
  };
  return first.instruction.reads(ExecPair) && second.instruction.reads(ExecPair) &&
         maskOf(first) == maskOf(second);
}

const Meaning::Node *vectorResultOf(const SsaOp &op) {
  const InstructionDesc &desc = op.desc();
  if (desc.kind() != Kind::Valu || !op.standsAlone() || op.writes.size() != 1 ||
      !op.instruction.operands[0].isVector())
    return nullptr;
  return &desc.meaning.nodes[desc.meaning.results[0]];
}

} // namespace gcnweave
