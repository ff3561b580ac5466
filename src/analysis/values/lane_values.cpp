#include "analysis/values/lane_values.h"

#include "ir/lowering.h"

#include <map>

namespace gcnweave {
namespace {

constexpr int HalfLanes = 32;

LaneMask maskFrom(const LaneValue &low, const LaneValue &high) {
  auto half = [](const LaneValue &word) {
    uint64_t known = word.isScalar ? word.known : 0;
    return LaneMask{word.words[0] & known, ~word.words[0] & known};
  };
  return {half(low).on | half(high).on << HalfLanes, half(low).off | half(high).off << HalfLanes};
}

LaneValue halfOf(LaneMask mask, bool isHigh) {
  int shift = isHigh ? HalfLanes : 0;
  return LaneValue::scalar(static_cast<uint32_t>(mask.on >> shift),
                           static_cast<uint32_t>((mask.on | mask.off) >> shift));
}

/// A mask is often known in part, as `exec & vcc` is where EXEC is off.
std::optional<LaneValue> bitwise(Primitive primitive, const LaneValue &a, const LaneValue &b) {
  LaneMask x = maskFrom(a, {}), y = maskFrom(b, {});
  if (!a.isScalar || !b.isScalar)
    return std::nullopt;
  if (primitive == Primitive::And)
    return halfOf({x.on & y.on, x.off | y.off}, false);
  if (primitive == Primitive::Or)
    return halfOf({x.on | y.on, x.off & y.off}, false);
  if (primitive == Primitive::Xor)
    return halfOf({(x.on & y.off) | (x.off & y.on), (x.on & y.on) | (x.off & y.off)}, false);
  return std::nullopt;
}

LaneValue maskOfBits(const LaneValue &bits, LaneMask exec, bool isHigh) {
  uint64_t set = 0, known = bits.knownLanes();
  for (int lane = 0; known != 0 && lane < WaveLanes; ++lane)
    set |= uint64_t{bits.at(lane) & 1} << lane;
  return halfOf({set & known & exec.on, (~set & known) | exec.off}, isHigh);
}

LaneValue bitsOfMask(LaneMask mask) {
  LaneValue bits{.isScalar = false, .known = mask.on | mask.off};
  for (int lane = 0; lane < WaveLanes; ++lane)
    bits.words[lane] = mask.on >> lane & 1;
  return bits;
}

LaneValue valueOf(const Meaning::Node &node, std::span<const LaneValue> earlier) {
  static const LaneValue zero = LaneValue::scalar(0);
  auto in = [&](size_t i) -> const LaneValue & {
    return i < node.inputs.size() ? earlier[node.inputs[i]] : zero;
  };
  if (node.primitive == Primitive::MaskLow || node.primitive == Primitive::MaskHigh)
    return maskOfBits(in(0), maskFrom(in(1), in(2)), node.primitive == Primitive::MaskHigh);
  if (node.primitive == Primitive::LaneBit)
    return bitsOfMask(maskFrom(in(0), in(1)));
  if (std::optional<LaneValue> bits = bitwise(node.primitive, in(0), in(1)))
    return *bits;
  uint64_t known = in(0).knownLanes() & in(1).knownLanes() & in(2).knownLanes();
  if (known == 0 || !evaluate(node.primitive, 0, 0, 0))
    return {};
  bool isScalar = in(0).isScalar && in(1).isScalar && in(2).isScalar;
  LaneValue result{.isScalar = isScalar, .known = isScalar ? UINT32_MAX : known};
  for (int lane = 0; lane < (isScalar ? 1 : WaveLanes); ++lane)
    result.words[lane] = *evaluate(node.primitive, in(0).at(lane), in(1).at(lane), in(2).at(lane));
  return result;
}

void writeLanes(LaneValue &target, const LaneValue &value, LaneMask exec) {
  if (exec.on == UINT64_MAX) {
    target = value;
    return;
  }
  LaneValue merged{.isScalar = false,
                   .known = (value.knownLanes() & exec.on) | (target.knownLanes() & exec.off)};
  for (int lane = 0; merged.known != 0 && lane < WaveLanes; ++lane)
    merged.words[lane] = (exec.on >> lane & 1) != 0 ? value.at(lane) : target.at(lane);
  target = merged;
}

/// A vector comparison of words, in terms of a primitive.
struct Comparison {
  Primitive primitive;
  bool swapped = false, negated = false;
};

const Comparison *comparisonOf(const InstructionDesc &desc) {
  using enum Primitive;
  static const std::map<std::string_view, Comparison> all = {
      {"v_cmp_eq_u32", {Equal}},
      {"v_cmp_eq_i32", {Equal}},
      {"v_cmp_ne_u32", {Equal, false, true}},
      {"v_cmp_ne_i32", {Equal, false, true}},
      {"v_cmp_lt_u32", {LessUnsigned}},
      {"v_cmp_lt_i32", {LessSigned}},
      {"v_cmp_gt_u32", {LessUnsigned, true}},
      {"v_cmp_gt_i32", {LessSigned, true}},
      {"v_cmp_ge_u32", {LessUnsigned, false, true}},
      {"v_cmp_ge_i32", {LessSigned, false, true}},
      {"v_cmp_le_u32", {LessUnsigned, true, true}},
      {"v_cmp_le_i32", {LessSigned, true, true}}};
  auto found = desc.has(Decides) ? all.find(desc.mnemonic) : all.end();
  return found != all.end() && isUnmodified(desc) ? &found->second : nullptr;
}

} // namespace

LaneValue LaneValue::scalar(uint32_t word, uint32_t knownBits) { return {{word}, true, knownBits}; }

LaneMask LaneValues::maskOf(RegRange range) const {
  return maskFrom(registers[range.first],
                  range.count > 1 ? registers[range.first + 1] : LaneValue::scalar(0));
}

void LaneValues::write(int r, const LaneValue &value, LaneMask exec) {
  LaneValue &target = registers[r];
  if (reg::isVector(r))
    writeLanes(target, value, exec);
  else
    target = value.isScalar ? value : LaneValue{};
}

void LaneValues::step(const Instruction &instruction, RegRange slots) {
  LaneMask exec = maskOf(ExecPair);
  for (int word = 0; word < slots.count; ++word) {
    LaneValue &slot = scratch[slots.first + word];
    if (instruction.desc->has(Stores))
      writeLanes(slot, registers[instruction.find(Role::Data)->regs.first + word], exec);
    else
      writeLanes(registers[instruction.operands[0].regs.first + word], slot, exec);
  }
}

/// Leaves the value of each node of its meaning, or none if nothing is known.
void LaneValues::compute(const Instruction &instruction) {
  const Meaning &meaning = instruction.desc->meaning;
  nodes.clear();
  if (!instruction.desc->isAlu() || meaning.results.empty() ||
      meaning.nodes[meaning.results[0]].primitive == Primitive::Opaque)
    return;
  nodes.reserve(meaning.nodes.size());
  for (const Meaning::Node &node : meaning.nodes)
    if (node.primitive == Primitive::Source)
      nodes.push_back(registers[instruction.operands[node.operand].regs.first + node.number]);
    else if (node.primitive == Primitive::State)
      nodes.push_back(registers[node.number]);
    else
      nodes.push_back(node.primitive == Primitive::Constant ? LaneValue::scalar(node.number)
                                                            : valueOf(node, nodes));
}

/// The proof has no use for what a comparison means, but here it tells which lanes go on.
bool LaneValues::compare(const Instruction &instruction, LaneMask exec) {
  const Comparison *comparison = comparisonOf(*instruction.desc);
  if (!comparison)
    return false;
  auto sourceAt = [&](bool isSecond) {
    const Argument &argument = instruction.desc->arguments[isSecond ? 1 : 0];
    if (argument.type == Argument::Type::Register)
      return registers[instruction.operands[*argument.operand].regs.first];
    return argument.type == Argument::Type::Constant
               ? LaneValue::scalar(static_cast<uint32_t>(argument.value))
               : LaneValue{};
  };
  LaneValue a = sourceAt(comparison->swapped), b = sourceAt(!comparison->swapped);
  LaneValue bits{.isScalar = false, .known = a.knownLanes() & b.knownLanes()};
  for (int lane = 0; lane < WaveLanes; ++lane)
    bits.words[lane] = *evaluate(comparison->primitive, a.at(lane), b.at(lane), 0) ^
                       (comparison->negated ? 1U : 0U);
  for (const Operand &mask : instruction.operands)
    for (int half = 0; mask.writes && half < mask.regs.count; ++half)
      registers[mask.regs.first + half] = maskOfBits(bits, exec, half == 1);
  return true;
}

void LaneValues::step(const Instruction &instruction) {
  LaneMask exec = maskOf(ExecPair);
  if (compare(instruction, exec))
    return;
  if (instruction.desc->is(Opcode::ReadFirstLane)) {
    int lane = std::countr_one(exec.off) % WaveLanes;
    const LaneValue &source = registers[instruction.operands[1].regs.first];
    bool isKnown = ((exec.on & source.knownLanes()) >> lane & 1) != 0;
    registers[instruction.operands[0].regs.first] =
        isKnown ? LaneValue::scalar(source.at(lane)) : LaneValue{};
    return;
  }
  compute(instruction);
  size_t written = 0;
  for (const Operand &operand : instruction.operands)
    for (int r = operand.regs.first; operand.writes && r < operand.regs.end(); ++r)
      if (!nodes.empty())
        write(r, nodes[instruction.desc->meaning.results[written++]], exec);
      else if (registers[r].known != 0)
        write(r, {}, instruction.desc->has(CrossesLanes) ? LaneMask{UINT64_MAX, 0} : exec);
}

} // namespace gcnweave
