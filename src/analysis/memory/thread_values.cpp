#include "analysis/memory/thread_values.h"

namespace gcnweave {
namespace {

using Word = uint32_t;
constexpr int WordBits = 32;

ThreadValue fromValues(std::vector<Word> values, int knownBits, bool ofFirstLane = false) {
  return {std::make_shared<const std::vector<Word>>(std::move(values)), knownBits, ofFirstLane};
}

/// Of a workgroup with several.
size_t longestRow(size_t threads) { return threads / 2; }

/// The cases over which some values are combined.
struct Cases {
  size_t count = 1;
  bool ofFirstLane = false;

  Word of(const ThreadValue &value, size_t index) const {
    return ofFirstLane && value.ofFirstLane ? (*value.values)[index] : value.at(index);
  }
};

/// Empty if they depend on both the thread and the very x of its first lane.
std::optional<Cases> casesFor(std::span<const ThreadValue *const> inputs) {
  Cases cases{.ofFirstLane = true};
  for (const ThreadValue *input : inputs) {
    cases.count = std::max(cases.count, input->values->size());
    cases.ofFirstLane = cases.ofFirstLane && (input->ofFirstLane || input->values->size() == 1);
  }
  if (cases.ofFirstLane)
    return Cases{cases.count, cases.count > 1};
  for (const ThreadValue *input : inputs) {
    if (!input->ofFirstLane)
      continue;
    const std::vector<Word> &values = *input->values;
    size_t row = longestRow(values.size());
    for (size_t x = 0; x < row; ++x)
      if (values[x] != input->at(x))
        return std::nullopt;
    cases.count = std::max(cases.count, values.size() + (row + WaveLanes - 1) / WaveLanes * row);
  }
  return cases;
}

int commonBits(const ThreadValue &a, const ThreadValue &b) {
  int bits = std::min(a.knownBits, b.knownBits);
  if (bits == 0 || (a.values == b.values && a.ofFirstLane == b.ofFirstLane))
    return bits;
  std::optional<Cases> cases = casesFor(std::array{&a, &b});
  if (!cases)
    return 0;
  for (size_t i = 0; i < cases->count; ++i)
    bits = std::min(bits, std::countr_zero(cases->of(a, i) ^ cases->of(b, i)));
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
  std::optional<Cases> cases = bits == 0 ? std::nullopt : casesFor(in);
  if (!cases)
    return {};
  std::vector<Word> values(cases->count);
  for (size_t i = 0; i < values.size(); ++i)
    values[i] =
        *evaluate(node.primitive, cases->of(*in[0], i), cases->of(*in[1], i), cases->of(*in[2], i));
  return fromValues(std::move(values), bits, cases->ofFirstLane);
}

} // namespace

ThreadValue ThreadValue::constant(uint32_t value) { return fromValues({value}, WordBits); }

uint32_t ThreadValue::at(size_t index) const {
  size_t size = values->size();
  if (size == 1)
    return values->front();
  if (index < size)
    return (*values)[ofFirstLane ? index / WaveLanes * WaveLanes : index];
  size_t further = index - size, row = longestRow(size);
  return (*values)[ofFirstLane ? further / row * WaveLanes : further % row];
}

std::vector<uint32_t> ThreadValue::everyValue() const {
  if (!ofFirstLane)
    return *values;
  std::vector<Word> possible;
  for (size_t x = 0; x < values->size(); ++x)
    if (x < longestRow(values->size()) || x % WaveLanes == 0)
      possible.push_back((*values)[x]);
  return possible;
}

ThreadValue ThreadValues::firstLaneOf(const ThreadValue &source) const {
  if (source.knownBits == 0 || source.ofFirstLane || source.values->size() == 1)
    return source;
  std::vector<Word> values(mostThreads.value_or(source.values->size()));
  for (size_t x = 0; x < values.size(); ++x)
    values[x] = source.at(mostThreads ? x : x / WaveLanes * WaveLanes);
  return fromValues(std::move(values), source.knownBits, mostThreads.has_value());
}

ThreadValues ThreadValues::ofAnyShape(int threads) {
  ThreadValues values(threads);
  if (threads > WaveLanes)
    values.mostThreads = threads;
  return values;
}

ThreadValues::ThreadValues(int threads, int rowLength) {
  if (threads == 0)
    return;
  std::vector<Word> numbers(threads);
  for (int thread = 0; thread < threads; ++thread)
    numbers[thread] = rowLength > 0 ? thread % rowLength : thread;
  registers.set(reg::Vgpr0, fromValues(std::move(numbers), WordBits));
}

std::vector<ThreadValue> ThreadValues::resultsOf(const Instruction &instruction,
                                                 bool fullExec) const {
  const InstructionDesc &desc = *instruction.desc;
  if (desc.is(Opcode::ReadFirstLane) && desc.isAlu() && fullExec)
    return {firstLaneOf(registers[instruction.operands[1].regs.first])};
  if (!desc.isAlu() || desc.meaning.nodes[desc.meaning.results[0]].primitive == Primitive::Opaque)
    return {};
  std::vector<ThreadValue> nodes, results;
  nodes.reserve(desc.meaning.nodes.size());
  for (const Meaning::Node &node : desc.meaning.nodes) {
    if (node.primitive == Primitive::Source)
      nodes.push_back(registers[instruction.operands[node.operand].regs.first + node.number]);
    else if (node.primitive == Primitive::Constant)
      nodes.push_back(ThreadValue::constant(node.number));
    else
      nodes.push_back(compute(node, nodes));
  }
  for (Meaning::NodeIndex result : desc.meaning.results)
    results.push_back(nodes[result]);
  return results;
}

void ThreadValues::step(const Instruction &instruction, bool fullExec) {
  if (instruction.kind() == Kind::Call)
    registers = {};
  std::vector<ThreadValue> results = resultsOf(instruction, fullExec);
  size_t written = 0;
  for (const Operand &operand : instruction.operands)
    for (int r = operand.regs.first; operand.writes && r < operand.regs.end(); ++r, ++written) {
      ThreadValue result = written < results.size() ? results[written] : ThreadValue{};
      if (operand.isVector() && !fullExec)
        result.knownBits = commonBits(result, registers[r]);
      if (result.knownBits > 0 || registers[r].knownBits > 0)
        registers.set(r, std::move(result));
    }
}

bool ThreadValues::join(const ThreadValues &other) {
  bool changed = false;
  for (int r = 0; r < reg::Count; ++r) {
    if (registers.sharesWith(other.registers, r))
      continue;
    int bits = commonBits(registers[r], other.registers[r]);
    if (bits == registers[r].knownBits)
      continue;
    ThreadValue common = registers[r];
    common.knownBits = bits;
    registers.set(r, std::move(common));
    changed = true;
  }
  return changed;
}

} // namespace gcnweave
