// The low word of integer work, for analyses that follow sums modulo 2^32.
#pragma once

#include "ir/lowering.h"
#include "support/text.h"

namespace gcnweave {

/// A `Domain` has a type `Word`, and gives one for `constant(n)`, `inRegister(r)`, `unknown()` and
/// `apply(primitive, a, b)`.
template <class Domain> class LowWords {
public:
  using Word = Domain::Word;

  LowWords(const Instruction &instruction, Domain &domain)
      : instruction(instruction), desc(*instruction.desc), domain(domain) {}

  /// Of the words that the instruction writes.
  Word result(size_t word) {
    if (!desc.isAlu() || desc.has(CrossesLanes))
      return domain.unknown();
    std::optional<Word> ofWide = word == 0 && isUnmodified(desc) ? ofWideResult() : std::nullopt;
    return ofWide ? *ofWide : ofNode(desc.meaning.results[word]);
  }

private:
  static constexpr int64_t WordBits = 32;

  Word ofNode(Meaning::NodeIndex index) {
    const Meaning::Node &node = desc.meaning.nodes[index];
    if (node.primitive == Primitive::Constant)
      return domain.constant(node.number);
    if (node.primitive == Primitive::Source)
      return domain.inRegister(instruction.operands[node.operand].regs.first +
                               static_cast<int>(node.number));
    if (node.inputs.size() != 2 || node.primitive == Primitive::Opaque)
      return domain.unknown();
    return domain.apply(node.primitive, ofNode(node.inputs[0]), ofNode(node.inputs[1]));
  }

  bool isUpTo(size_t source, int64_t most) const {
    const Argument &argument = desc.arguments[source];
    return argument.type == Argument::Type::Constant && argument.value >= 0 &&
           argument.value <= most;
  }

  Word ofSource(size_t source) {
    const Argument &argument = desc.arguments[source];
    if (argument.type == Argument::Type::Register)
      return domain.inRegister(instruction.operands[*argument.operand].regs.first);
    return isUpTo(source, INT32_MAX) ? domain.constant(argument.value) : domain.unknown();
  }

  /// The proof takes these for opaque functions.
  std::optional<Word> ofWideResult() {
    using enum Primitive;
    if (desc.is(Opcode::ShiftAdd64) && isUpTo(1, MostShiftOfShiftAdd))
      return domain.apply(Add, domain.apply(Shl, ofSource(0), ofSource(1)), ofSource(2));
    if (desc.mnemonic == "v_lshlrev_b64" && isUpTo(0, WordBits - 1))
      return domain.apply(Shl, ofSource(1), ofSource(0));
    if (isOneOf(desc.mnemonic, {"v_mad_u64_u32", "v_mad_i64_i32"}))
      return domain.apply(Add, domain.apply(Mul, ofSource(0), ofSource(1)), ofSource(2));
    return std::nullopt;
  }

  const Instruction &instruction;
  const InstructionDesc &desc;
  Domain &domain;
};

} // namespace gcnweave
