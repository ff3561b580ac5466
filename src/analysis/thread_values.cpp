#include "analysis/thread_values.h"

namespace gcnweave {
namespace {

using Word = uint32_t;
constexpr int WordBits = 32;

ThreadValue fromValues(std::vector<Word> values, int knownBits) {
  return {std::make_shared<const std::vector<Word>>(std::move(values)), knownBits};
}

int commonBits(const ThreadValue &a, const ThreadValue &b) {
  int bits = std::min(a.knownBits, b.knownBits);
  if (bits == 0 || a.values == b.values)
    return bits;
  for (size_t thread = 0; thread < std::max(a.values->size(), b.values->size()); ++thread)
    bits = std::min(bits, std::countr_zero(a.at(thread) ^ b.at(thread)));
  return bits;
}

/// Whether `mask` is a constant that clears every bit of `value` that is not known.
bool masksUnknownBits(const ThreadValue &mask, const ThreadValue &value) {
  return mask.known() && mask.values->size() == 1 &&
         WordBits - std::countl_zero(mask.at(0)) <= value.knownBits;
}

int knownBitsOf(Primitive primitive, const std::array<const ThreadValue *, 3> &in) {
  int least = std::min({in[0]->knownBits, in[1]->knownBits, in[2]->knownBits});
  if (least == 0 || least == WordBits)
    return least;
  if (primitive == Primitive::And &&
      (masksUnknownBits(*in[0], *in[1]) || masksUnknownBits(*in[1], *in[0])))
    return WordBits;
  // The low bits of these depend only on the low bits of their sources.
  bool keepsLowBits = primitive == Primitive::Add || primitive == Primitive::Sub ||
                      primitive == Primitive::Mul || primitive == Primitive::And ||
                      primitive == Primitive::Or || primitive == Primitive::Xor;
  return keepsLowBits ? least : 0;
}

ThreadValue compute(const Meaning::Node &node, std::span<const ThreadValue> earlier) {
  static const ThreadValue zero = ThreadValue::constant(0);
  if (!evaluate(node.primitive, 0, 0, 0))
    return {};
  std::array<const ThreadValue *, 3> in = {&zero, &zero, &zero};
  for (size_t i = 0; i < node.inputs.size(); ++i)
    in[i] = &earlier[node.inputs[i]];
  int bits = knownBitsOf(node.primitive, in);
  if (bits == 0)
    return {};
  std::vector<Word> values(
      std::max({in[0]->values->size(), in[1]->values->size(), in[2]->values->size()}));
  for (size_t t = 0; t < values.size(); ++t)
    values[t] = *evaluate(node.primitive, in[0]->at(t), in[1]->at(t), in[2]->at(t));
  return fromValues(std::move(values), bits);
}

ThreadValue firstLaneOf(const ThreadValue &source) {
  if (source.knownBits == 0)
    return {};
  std::vector<Word> values(source.values->size());
  for (size_t thread = 0; thread < values.size(); ++thread)
    values[thread] = source.at(thread / WaveLanes * WaveLanes);
  return fromValues(std::move(values), source.knownBits);
}

} // namespace

ThreadValue ThreadValue::constant(uint32_t value) { return fromValues({value}, WordBits); }

ThreadValues::ThreadValues(int threads, int rowLength) : registers(reg::Count) {
  if (threads == 0)
    return;
  std::vector<Word> numbers(threads);
  for (int thread = 0; thread < threads; ++thread)
    numbers[thread] = rowLength > 0 ? thread % rowLength : thread;
  registers[reg::Vgpr0] = fromValues(std::move(numbers), WordBits);
}

std::vector<ThreadValue> ThreadValues::resultsOf(const Instruction &instruction,
                                                 bool fullExec) const {
  const Form &form = *instruction.form;
  if (form.is(Opcode::ReadFirstLane) && form.isAlu() && fullExec)
    return {firstLaneOf(registers[instruction.operands[1].regs.first])};
  if (!form.isAlu() || form.meaning.nodes[form.meaning.results[0]].primitive == Primitive::Opaque)
    return {};
  std::vector<ThreadValue> nodes, results;
  nodes.reserve(form.meaning.nodes.size());
  for (const Meaning::Node &node : form.meaning.nodes) {
    if (node.primitive == Primitive::Source)
      nodes.push_back(registers[instruction.operands[node.operand].regs.first + node.number]);
    else if (node.primitive == Primitive::Constant)
      nodes.push_back(ThreadValue::constant(node.number));
    else
      nodes.push_back(compute(node, nodes));
  }
  for (Meaning::NodeIndex result : form.meaning.results)
    results.push_back(nodes[result]);
  return results;
}

void ThreadValues::step(const Instruction &instruction, bool fullExec) {
  if (instruction.kind() == Kind::Call)
    registers.assign(reg::Count, {});
  std::vector<ThreadValue> results = resultsOf(instruction, fullExec);
  size_t written = 0;
  for (const Operand &operand : instruction.operands)
    for (int r = operand.regs.first; operand.writes && r < operand.regs.end(); ++r, ++written) {
      ThreadValue result = written < results.size() ? results[written] : ThreadValue{};
      if (operand.isVector() && !fullExec)
        result.knownBits = commonBits(result, registers[r]);
      registers[r] = std::move(result);
    }
}

bool ThreadValues::join(const ThreadValues &other) {
  bool changed = false;
  for (int r = 0; r < reg::Count; ++r) {
    int bits = commonBits(registers[r], other.registers[r]);
    changed = changed || bits != registers[r].knownBits;
    registers[r].knownBits = bits;
  }
  return changed;
}

} // namespace gcnweave
