#include "analysis/values/lane_values.h"

#include "analysis/values/arithmetic.h"
#include "ir/lowering.h"
#include "support/text.h"

namespace gcnweave {
namespace {

constexpr int HalfLanes = 32;
constexpr LaneMask AllLanes = {UINT64_MAX, 0};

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

LaneMask onlyLane(uint32_t lane) { return {uint64_t{1} << lane, ~(uint64_t{1} << lane)}; }

LaneValue laneOf(const LaneValue &vector, uint32_t lane) {
  bool isKnown = (vector.knownLanes() >> lane & 1) != 0;
  return isKnown ? LaneValue::scalar(vector.at(static_cast<int>(lane))) : LaneValue{};
}

LaneValue merged(const LaneValue &old, const LaneValue &value, LaneMask exec) {
  if (exec.on == UINT64_MAX)
    return value;
  LaneValue result{.isScalar = false,
                   .known = (value.knownLanes() & exec.on) | (old.knownLanes() & exec.off)};
  for (int lane = 0; result.known != 0 && lane < WaveLanes; ++lane)
    result.words[lane] = (exec.on >> lane & 1) != 0 ? value.at(lane) : old.at(lane);
  return result;
}

LaneValue valueOf(const Meaning::Node &node, std::span<const LaneValue> earlier) {
  static const LaneValue zero = LaneValue::scalar(0);
  auto in = [&](size_t i) -> const LaneValue & {
    return i < node.inputs.size() ? earlier[node.inputs[i]] : zero;
  };
  if (node.primitive == Primitive::MaskLow || node.primitive == Primitive::MaskHigh)
    return maskOfBits(in(0), maskFrom(in(1), in(2)), node.primitive == Primitive::MaskHigh);
  if (node.primitive == Primitive::LaneBit || node.name == OwnBit)
    return bitsOfMask(maskFrom(in(0), in(1)));
  if (node.primitive == Primitive::ReadLane)
    return in(1).isKnown() ? laneOf(in(0), in(1).at(0) % WaveLanes) : LaneValue{};
  if (node.primitive == Primitive::WriteLane)
    return in(1).isKnown() ? merged(in(0), in(2), onlyLane(in(1).at(0) % WaveLanes)) : LaneValue{};
  if (node.primitive == Primitive::Select && in(0).isScalar && in(0).isKnown())
    return in(in(0).at(0) != 0 ? 1 : 2);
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

/// A source of up to 64 bits.
struct WideValue {
  LaneValue low = LaneValue::scalar(0), high = LaneValue::scalar(0);

  uint64_t at(int lane) const { return uint64_t{high.at(lane)} << HalfLanes | low.at(lane); }
};

uint64_t withSignChanged(uint64_t bits, const Modifiers &modifiers, int source) {
  constexpr uint64_t Sign = uint64_t{1} << 31;
  bits &= (modifiers.absolute >> source & 1) != 0 ? ~Sign : UINT64_MAX;
  return (modifiers.negate >> source & 1) != 0 ? bits ^ Sign : bits;
}

bool isSimple(const InstructionDesc &desc) {
  return desc.kind() == Kind::Salu || desc.kind() == Kind::Valu;
}

bool isSpelledOut(const InstructionDesc &desc) {
  return isSimple(desc) && !desc.meaning.results.empty() &&
         desc.meaning.nodes[desc.meaning.results[0]].primitive != Primitive::Opaque;
}

/// Bitwise work and shifts set SCC if their result is not zero. Additions have other rules.
bool flagsNonZero(const InstructionDesc &desc) {
  return desc.kind() == Kind::Salu && !desc.has(Decides) && !desc.info.formula.empty() &&
         !startsWithAny(desc.info.formula, {"add", "sub"});
}

} // namespace

LaneValue LaneValue::scalar(uint32_t word, uint32_t knownBits) { return {{word}, true, knownBits}; }

LaneMask LaneValues::maskOf(RegRange range) const {
  return maskFrom(registers[range.first],
                  range.count > 1 ? registers[range.first + 1] : LaneValue::scalar(0));
}

void LaneValues::setMask(RegRange range, uint64_t bits) {
  for (int half = 0; half < range.count; ++half)
    set(range.first + half, halfOf({bits, ~bits}, half == 1));
}

LaneValue LaneValues::wordOf(const Instruction &instruction, const Argument &source,
                             int word) const {
  if (source.type == Argument::Type::Register)
    return registers[instruction.operands[*source.operand].regs.first + word];
  if (source.type == Argument::Type::Constant)
    return LaneValue::scalar(static_cast<uint32_t>(source.value >> (word * HalfLanes)));
  return {};
}

void LaneValues::write(int r, const LaneValue &value, LaneMask exec) {
  if (value.known == 0 && registers[r].known == 0)
    return;
  if (reg::isVector(r))
    set(r, merged(registers[r], value, exec));
  else
    set(r, value.isScalar ? value : LaneValue{});
}

void LaneValues::step(const Instruction &instruction, RegRange slots) {
  LaneMask exec = maskOf(ExecPair);
  scratch.resize(std::max<size_t>(scratch.size(), slots.end()));
  for (int word = 0; word < slots.count; ++word) {
    LaneValue &slot = scratch[slots.first + word];
    if (instruction.desc->has(Stores))
      slot = merged(slot, registers[instruction.find(Role::Data)->regs.first + word], exec);
    else
      write(instruction.operands[0].regs.first + word, slot, exec);
  }
}

void LaneValues::forgetResultsOf(const Instruction &instruction) {
  LaneMask exec = instruction.desc->has(CrossesLanes) ? AllLanes : maskOf(ExecPair);
  for (const Operand &operand : instruction.operands)
    for (int r = operand.regs.first; operand.writes && r < operand.regs.end(); ++r)
      if (registers[r].known != 0)
        write(r, {}, exec);
}

void LaneValues::byMeaning(const Instruction &instruction) {
  const InstructionDesc &desc = *instruction.desc;
  LaneMask exec = desc.is(Opcode::WriteLane) ? AllLanes : maskOf(ExecPair);
  thread_local std::vector<LaneValue> nodes;
  nodes.clear();
  nodes.reserve(desc.meaning.nodes.size());
  for (const Meaning::Node &node : desc.meaning.nodes)
    if (node.primitive == Primitive::Source)
      nodes.push_back(registers[instruction.operands[node.operand].regs.first + node.number]);
    else if (node.primitive == Primitive::State)
      nodes.push_back(registers[static_cast<int>(node.number)]);
    else
      nodes.push_back(node.primitive == Primitive::Constant ? LaneValue::scalar(node.number)
                                                            : valueOf(node, nodes));
  size_t written = 0;
  for (const Operand &operand : instruction.operands)
    for (int r = operand.regs.first; operand.writes && r < operand.regs.end(); ++r)
      write(r, nodes[desc.meaning.results[written++]], exec);
  if (!flagsNonZero(desc) || !instruction.writes({reg::Scc, 1}))
    return;
  LaneMask result = maskOf(desc.has(SavesExec) ? ExecPair : instruction.operands[0].regs);
  if (result.on != 0 || result.off == UINT64_MAX)
    set(reg::Scc, LaneValue::scalar(result.on != 0 ? 1 : 0));
}

void LaneValues::byArithmetic(const Instruction &instruction, const Arithmetic &arithmetic) {
  const InstructionDesc &desc = *instruction.desc;
  std::array<WideValue, 3> in;
  for (size_t i = 0; i < std::min(in.size(), desc.arguments.size()); ++i) {
    in[i].low = wordOf(instruction, desc.arguments[i]);
    if (desc.arguments[i].words > 1)
      in[i].high = wordOf(instruction, desc.arguments[i], 1);
  }
  if (instruction.reads({reg::Scc, 1}))
    in.back().low = registers[reg::Scc];
  uint64_t known = UINT64_MAX;
  bool isUniform = !desc.has(DependsOnLane);
  for (const WideValue &source : in) {
    known &= source.low.knownLanes() & source.high.knownLanes();
    isUniform = isUniform && source.low.isScalar && source.high.isScalar;
  }
  const LaneValue blank{.isScalar = isUniform, .known = isUniform ? known & UINT32_MAX : known};
  LaneValue low = blank, high = blank, flags = blank;
  for (int lane = 0; known != 0 && lane < (isUniform ? 1 : WaveLanes); ++lane) {
    auto source = [&](int i) {
      return withSignChanged(in[i].at(lane), desc.encoding.modifiers, i);
    };
    auto [value, flag] = arithmetic.compute({source(0), source(1), source(2), lane});
    low.words[lane] = static_cast<uint32_t>(value);
    high.words[lane] = static_cast<uint32_t>(value >> HalfLanes);
    flags.words[lane] = flag ? 1 : 0;
  }
  LaneMask exec = maskOf(ExecPair);
  for (const Operand &operand : instruction.operands)
    for (int word = 0; operand.writes && word < operand.regs.count; ++word)
      if (int r = operand.regs.first + word; r == reg::Scc)
        write(r, flags, exec);
      else if (desc.kind() == Kind::Valu && !operand.isVector())
        write(r, maskOfBits(flags, exec, word == 1), exec);
      else
        write(r, word == 0 ? low : high, exec);
}

void LaneValues::readFirstLane(const Instruction &instruction) {
  LaneMask exec = maskOf(ExecPair);
  uint32_t lane = std::countr_one(exec.off) % WaveLanes;
  const LaneValue &source = registers[instruction.operands[1].regs.first];
  set(instruction.operands[0].regs.first,
      (exec.on >> lane & 1) != 0 ? laneOf(source, lane) : LaneValue{});
}

void LaneValues::step(const Instruction &instruction) {
  const InstructionDesc &desc = *instruction.desc;
  if (desc.is(Opcode::ReadFirstLane))
    readFirstLane(instruction);
  else if (const Arithmetic *arithmetic = isSimple(desc) ? arithmeticOf(desc) : nullptr)
    byArithmetic(instruction, *arithmetic);
  else if (isSpelledOut(desc))
    byMeaning(instruction);
  else
    forgetResultsOf(instruction);
}

void LaneValues::extrapolate(const LaneValues &earlier, uint32_t times) {
  for (int r = 0; r < reg::Exec; ++r) {
    if (registers.sharesWith(earlier.registers, r) || !registers[r].isKnown() ||
        !earlier[r].isKnown())
      continue;
    LaneValue later = registers[r];
    for (int lane = 0; lane < WaveLanes; ++lane)
      later.words[lane] += (registers[r].at(lane) - earlier[r].at(lane)) * times;
    set(r, later);
  }
}

bool canCompute(const InstructionDesc &desc) {
  return desc.is(Opcode::ReadFirstLane) || isSpelledOut(desc) ||
         (isSimple(desc) && arithmeticOf(desc));
}

LaneValues startOfWave(const Function &kernel, const Target &target, std::array<int, 3> shape,
                       bool knowsShape, int wave) {
  constexpr int PackedIdBits = 10;
  auto [width, height, depth] = shape;
  LaneValues values;
  int lanes = std::min(WaveLanes, width * height * depth - wave * WaveLanes);
  values.setMask(ExecPair, UINT64_MAX >> (WaveLanes - lanes));
  int64_t lastAxis = std::min<int64_t>(
      kernel.descriptorValue("system_vgpr_workitem_id").value_or(0) & 3, std::ssize(shape) - 1);
  if (lastAxis > 0 && !knowsShape)
    return values;
  bool isPacked = target.unifiedRegisters();
  for (int axis = 0; axis <= lastAxis; ++axis) {
    int r = reg::Vgpr0 + (isPacked ? 0 : axis);
    LaneValue ids{values[r].words, false, UINT64_MAX};
    for (int lane = 0; lane < WaveLanes; ++lane) {
      int thread = wave * WaveLanes + lane;
      std::array place = {thread % width, thread / width % height, thread / width / height};
      ids.words[lane] |= place[axis] << (isPacked ? axis * PackedIdBits : 0);
    }
    values.set(r, ids);
  }
  return values;
}

} // namespace gcnweave
