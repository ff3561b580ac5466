// Compilers clear accumulators once for each way into a loop, and move one word at a time.
#include "codegen/straight/stretch.h"
#include "ir/lowering.h"
#include "mc/builder.h"

namespace gcnweave {
namespace {

/// Local value numbering, for moves alone. A constant is its own number.
class ValueNumbers {
public:
  explicit ValueNumbers(const Constants &known) {
    for (int r = 0; r < reg::Count; ++r)
      numbers[r] = known[r] ? *known[r] : next++;
  }

  /// Returns false if the op changes no register.
  bool step(const Op &op) {
    std::vector<std::pair<int, uint64_t>> results;
    for (const Operand &operand : op.instruction.operands)
      for (int r = operand.regs.first; operand.writes && r < operand.regs.end(); ++r)
        results.emplace_back(r, numberOf(op, results.size()));
    auto staysAsItIs = [&](auto result) {
      return result.first < AllSgprs.end() && numbers[result.first] == result.second;
    };
    if (op.bundle == 0 && !results.empty() && std::ranges::all_of(results, staysAsItIs))
      return false;
    for (auto [r, number] : results)
      numbers[r] = op.hasAllLanes() || !reg::isVector(r) ? number : next++;
    return true;
  }

private:
  uint64_t numberOf(const Op &op, size_t word) {
    if (op.desc().kind() != Kind::Valu && op.desc().kind() != Kind::Salu)
      return next++;
    const Meaning &meaning = op.desc().meaning;
    const Meaning::Node &node = meaning.nodes[meaning.results[word]];
    if (node.primitive == Primitive::Source)
      return numbers[op.instruction.operands[node.operand].regs.first + node.number];
    return node.primitive == Primitive::Constant ? node.number : next++;
  }

  std::array<uint64_t, reg::Count> numbers{};
  uint64_t next = uint64_t{UINT32_MAX} + 1;
};

/// One that clears a VGPR, or copies another into it.
struct WordMove {
  int to;
  std::optional<int> from;
};

std::optional<WordMove> asWordMove(const Op &op) {
  if (!op.desc().is(Opcode::VectorMove) || !op.standsAlone() || !isUnmodified(op.desc()))
    return std::nullopt;
  const Operands &operands = op.instruction.operands;
  if (op.isCopy())
    return WordMove{operands[0].regs.first, operands[1].regs.first};
  const Argument &source = op.desc().arguments[0];
  bool clears = source.type == Argument::Type::Constant && source.value == 0;
  return clears ? std::optional(WordMove{operands[0].regs.first, {}}) : std::nullopt;
}

/// The one that would fill the other half of its pair.
bool completes(WordMove first, WordMove second) {
  if (first.to != (second.to ^ 1) || first.from.has_value() != second.from.has_value())
    return false;
  return !first.from || (first.from == (*second.from ^ 1) && *first.from % 2 == first.to % 2 &&
                         *first.from / 2 != first.to / 2);
}

std::optional<Instruction> wideMoveFor(WordMove move, const Target &target) {
  InstructionBuilder builder(target, Opcode::VectorMove64);
  builder.add({move.to & ~1, 2});
  return (move.from ? builder.add({*move.from & ~1, 2}) : builder.addConstant(0)).build();
}

} // namespace

LoweredBody withoutRedundantMoves(const Stretch &stretch) {
  ValueNumbers numbers(stretch.function.constantsBefore(stretch.bounds.path.front()));
  LoweredBody body = stretch.body;
  for (const Op &op : std::exchange(body.ops, {}))
    if (numbers.step(op))
      body.ops.push_back(op);
  return body;
}

void pairMoves(const Target &target, LoweredBody &body) {
  constexpr size_t FarthestHalf = 16;
  if (!wideMoveFor({reg::Vgpr0, {}}, target))
    return;
  std::vector<Op> &ops = body.ops;
  std::vector<bool> isMerged(ops.size());
  for (size_t at = 0; at < ops.size(); ++at) {
    std::optional<WordMove> first = asWordMove(ops[at]);
    for (size_t later = at + 1; first && later <= at + FarthestHalf && !ops[later].exit; ++later) {
      Instruction &next = ops[later].instruction;
      if (std::optional<WordMove> second = asWordMove(ops[later]);
          second && completes(*first, *second)) {
        next = wideMoveFor(*first, target).value();
        isMerged[at] = true;
        break;
      }
      if (next.reads({first->to, 1}) || next.writes({first->to, 1}) || next.writes(ExecPair) ||
          (first->from && next.writes({*first->from, 1})))
        break;
    }
  }
  std::erase_if(ops, [&](const Op &op) { return isMerged[&op - ops.data()]; });
}

} // namespace gcnweave
