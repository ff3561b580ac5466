#include "analysis/lane_values.h"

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

} // namespace

LaneValue LaneValue::scalar(uint32_t word, uint32_t knownBits) { return {{word}, true, knownBits}; }

LaneMask LaneValues::maskOf(RegRange range) const {
  return maskFrom(registers[range.first],
                  range.count > 1 ? registers[range.first + 1] : LaneValue::scalar(0));
}

void LaneValues::write(int r, const LaneValue &value, LaneMask exec) {
  LaneValue &target = registers[r];
  if (!reg::isVector(r) || exec.on == UINT64_MAX) {
    target = reg::isVector(r) || value.isScalar ? value : LaneValue{};
    return;
  }
  LaneValue merged{.isScalar = false,
                   .known = (value.knownLanes() & exec.on) | (target.knownLanes() & exec.off)};
  for (int lane = 0; merged.known != 0 && lane < WaveLanes; ++lane)
    merged.words[lane] = (exec.on >> lane & 1) != 0 ? value.at(lane) : target.at(lane);
  target = merged;
}

/// Leaves the value of each node of its meaning, or none if nothing is known.
void LaneValues::compute(const Instruction &instruction) {
  const Meaning &meaning = instruction.form->meaning;
  nodes.clear();
  if (!instruction.form->isAlu() || meaning.results.empty() ||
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

void LaneValues::step(const Instruction &instruction) {
  LaneMask exec = maskOf(ExecPair);
  if (instruction.form->is(Opcode::ReadFirstLane)) {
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
        write(r, nodes[instruction.form->meaning.results[written++]], exec);
      else if (registers[r].known != 0)
        write(r, {}, instruction.form->has(CrossesLanes) ? LaneMask{UINT64_MAX, 0} : exec);
}

} // namespace gcnweave
