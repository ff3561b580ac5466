// The sources come in one order whatever the encoding: those in the text, the hidden ones, and the
// old destination. A constant is a word like any other. So `_e32` and `_e64`, VCC and an SGPR pair,
// and a constant and a register that holds it all give one meaning.
#include "ir/lowering.h"

#include "support/text.h"

#include <charconv>
#include <fmt/format.h>
#include <map>

namespace gcnweave {
namespace {

using NodeIndex = Meaning::NodeIndex;
/// The nodes of an operand's words.
using Value = std::vector<NodeIndex>;

constexpr int64_t LeastInlineInteger = -16, MostInlineInteger = 64;
constexpr uint32_t AllOnes = ~uint32_t{0};

const std::map<std::string_view, Primitive> &primitivesByName() {
  using enum Primitive;
  static const std::map<std::string_view, Primitive> all = {{"add", Add},
                                                            {"sub", Sub},
                                                            {"mul", Mul},
                                                            {"and", And},
                                                            {"or", Or},
                                                            {"xor", Xor},
                                                            {"shl", Shl},
                                                            {"lshr", Lshr},
                                                            {"ashr", Ashr},
                                                            {"field", Field},
                                                            {"sfield", SignedField},
                                                            {"eq", Equal},
                                                            {"ltu", LessUnsigned},
                                                            {"lti", LessSigned},
                                                            {"select", Select},
                                                            {"perm", Permute},
                                                            {"carry", Carry},
                                                            {"readlane", ReadLane},
                                                            {"writelane", WriteLane}};
  return all;
}

std::string functionName(std::string_view mnemonic, const Modifiers &m) {
  return fmt::format("{} {} {} {} {} {}", mnemonic, m.negate, m.absolute, m.select, m.outputScale,
                     m.clamp);
}

class Lowering {
public:
  Lowering(const InstructionDesc &desc, const Operands &operands)
      : desc(desc), modifiers(desc.encoding.modifiers), operands(operands) {
    collectSources();
    for (const Operand &operand : operands)
      if (operand.writes)
        results.emplace_back(operand.regs.count);
  }

  Meaning run() {
    if (std::optional<Opcode> single = unpackedOpcode(desc))
      packedHalves(*single);
    else if (desc.is(Opcode::PackedMove) && modifiers.negate == 0 && modifiers.absolute == 0 &&
             !modifiers.clamp)
      results[0] = {sources[0][modifiers.select & 1], sources[1][modifiers.select >> 1 & 1]};
    else if (desc.is(Opcode::Swap))
      exchange();
    else if (desc.is(Opcode::BitOp3) && !desc.has(NarrowSource))
      results[0] = {byTruthTable(desc.encoding.truthTable())};
    else if (desc.is(Opcode::ShiftAdd64) && isUnmodified(desc) && isZero(desc.arguments[1]))
      add64();
    else if (std::optional<int> shift = shiftOfMultiplyAdd())
      scaledSum(*shift);
    else if (desc.is(Opcode::VectorSelect) && worksOnHalves())
      selectHalves();
    else if (!desc.info.formula.empty() && isUnmodified(desc))
      byFormula();
    for (size_t i = 0; i < results.size(); ++i)
      for (size_t word = 0; word < results[i].size(); ++word)
        meaning.results.push_back(results[i][word] != Unset ? results[i][word] : opaque(i, word));
    return std::move(meaning);
  }

private:
  /// Node 0 is a placeholder, so that a result of 0 is one that is yet to be given.
  static constexpr NodeIndex Unset = 0;
  /// Among an MFMA's sources.
  static constexpr size_t Accumulator = 2;

  static bool isZero(const Argument &argument) {
    return argument.type == Argument::Type::Constant && argument.value == 0;
  }

  NodeIndex add(Meaning::Node node) {
    if (meaning.nodes.empty())
      meaning.nodes.push_back({Primitive::Constant});
    meaning.nodes.push_back(std::move(node));
    return static_cast<NodeIndex>(meaning.nodes.size() - 1);
  }
  NodeIndex apply(Primitive primitive, Value inputs) {
    return add({.primitive = primitive, .inputs = std::move(inputs)});
  }
  NodeIndex constant(int64_t value) {
    return add({Primitive::Constant, static_cast<uint32_t>(value)});
  }
  NodeIndex state(int r) { return add({Primitive::State, static_cast<uint32_t>(r)}); }
  NodeIndex function(std::string name, Value inputs) {
    return add(
        {.primitive = Primitive::Opaque, .name = std::move(name), .inputs = std::move(inputs)});
  }
  NodeIndex invert(NodeIndex node) { return apply(Primitive::Xor, {node, constant(AllOnes)}); }

  Value registersOf(size_t operand) {
    Value words;
    for (int word = 0; word < operands[operand].regs.count; ++word)
      words.push_back(
          add({Primitive::Source, static_cast<uint32_t>(word), static_cast<int>(operand)}));
    return words;
  }

  /// Where the hardware expands a constant in a way of its own, the words are left unknown.
  Value valueOf(const Argument &argument) {
    if (argument.type == Argument::Type::Register)
      return registersOf(*argument.operand);
    Value words;
    bool small = argument.value >= LeastInlineInteger && argument.value <= MostInlineInteger &&
                 !argument.isForcedLiteral;
    bool packedWords = desc.has(Packed) && !desc.has(NarrowSource) && !argument.isForcedLiteral;
    if (argument.type == Argument::Type::Constant && packedWords)
      words = {constant(argument.value)};
    else if (argument.type == Argument::Type::Constant && takesConstantsAsTheyAre(argument, small))
      words = {constant(argument.value), constant(argument.value < 0 ? AllOnes : 0)};
    for (int word = static_cast<int>(words.size()); word < argument.words; ++word)
      words.push_back(function(fmt::format("{} of {} {} {} in {}", word, argument.name,
                                           argument.value, argument.isForcedLiteral, desc.mnemonic),
                               argument.operand ? registersOf(*argument.operand) : Value{}));
    words.resize(argument.words);
    return words;
  }

  bool takesConstantsAsTheyAre(const Argument &argument, bool small) const {
    if (desc.has(Packed) || desc.has(Dot) || desc.kind() == Kind::Mfma || argument.words > 2 ||
        desc.encoding.format == Format::Sdwa || modifiers.select != 0)
      return false;
    return small || (argument.words == 1 && !desc.has(NarrowSource));
  }

  void collectSources() {
    for (const Argument &argument : desc.arguments)
      sources.push_back(valueOf(argument));
    if (accumulatesToZero())
      sources[Accumulator].assign(operands[0].regs.count, constant(0));
    for (size_t i = 0; i < operands.size(); ++i) {
      RegRange regs = operands[i].regs;
      bool implied = desc.isVectorAlu() && (regs == ExecPair || regs.first == reg::Mode);
      if (operands[i].role == Role::Hidden && operands[i].reads && !implied)
        sources.push_back(registersOf(i));
    }
    for (size_t i = 0; i < operands.size(); ++i)
      if (operands[i].role == Role::Result && operands[i].reads)
        sources.push_back(registersOf(i));
  }

  bool accumulatesToZero() const {
    return desc.kind() == Kind::Mfma && !desc.has(Sparse) && isZero(desc.arguments[Accumulator]) &&
           !desc.arguments[Accumulator].isForcedLiteral;
  }

  std::string opaqueName() const {
    // It is the function that it would be of a tuple that holds zeros, which is like its result's.
    if (accumulatesToZero()) {
      std::vector<std::string> words = split(desc.signature, " ");
      words[2 + Accumulator] = words[1];
      return join(words, " ");
    }
    Format format = desc.encoding.format;
    if (format == Format::Sdwa || format == Format::Dpp || format == Format::Vop3p)
      return desc.signature;
    return functionName(desc.is(Opcode::FmaF32Short) ? mnemonicOf(Opcode::FmaF32) : desc.mnemonic,
                        modifiers);
  }

  /// A vector result is a function of one lane's sources. A mask also depends on which are on.
  NodeIndex opaque(size_t result, size_t word) {
    if (whole == Unset) {
      Value inputs;
      for (const Value &source : sources)
        inputs.insert(inputs.end(), source.begin(), source.end());
      bool writesMask =
          std::ranges::any_of(operands, [](const Operand &o) { return o.writes && !o.isVector(); });
      bool ignoresExec = desc.is(Opcode::ReadLane) || desc.is(Opcode::WriteLane);
      if (desc.isVectorAlu())
        inputs.push_back(state(reg::Mode));
      if (desc.isVectorAlu() && (writesMask || desc.has(CrossesLanes)) && !ignoresExec)
        inputs.insert(inputs.end(), {state(reg::Exec), state(reg::Exec + 1)});
      whole = function(opaqueName(), inputs);
    }
    for (size_t earlier = 0; earlier < result; ++earlier)
      word += results[earlier].size();
    if (word == 0)
      return whole;
    return add({.primitive = Primitive::Part, .number = uint32_t(word), .inputs = {whole}});
  }

  void packedHalves(Opcode single) {
    auto used = static_cast<uint8_t>((1U << sources.size()) - 1);
    for (size_t half : {0, 1}) {
      uint8_t select = half == 0 ? modifiers.select : modifiers.selectHigh;
      auto negate =
          static_cast<uint8_t>((half == 0 ? modifiers.negate : modifiers.absolute) & used);
      Value inputs;
      for (size_t i = 0; i < sources.size(); ++i)
        inputs.push_back(sources[i][select >> i & 1]);
      inputs.push_back(state(reg::Mode));
      results[0][half] = function(
          functionName(mnemonicOf(single), {.negate = negate, .clamp = modifiers.clamp}), inputs);
    }
  }

  bool worksOnHalves() const {
    const auto &parts = desc.encoding.plainParts;
    return parts && (*parts)[0] >= SubWord::Low && (*parts)[1] >= SubWord::High &&
           (*parts)[2] >= SubWord::High;
  }

  void selectHalves() {
    auto [destination, first, second] = *desc.encoding.plainParts;
    auto highHalfOf = [&](NodeIndex word) {
      return apply(Primitive::Lshr, {word, constant(HalfWordBits)});
    };
    for (auto [source, part] : {std::pair{0, first}, std::pair{1, second}})
      if (part == SubWord::High)
        sources[source][0] = highHalfOf(sources[source][0]);
    byFormula();
    if (destination == SubWord::Whole)
      return;
    NodeIndex &result = results[0][0];
    NodeIndex rest = desc.encoding.preservesRest ? sources.back()[0] : constant(0);
    result = destination == SubWord::High
                 ? apply(Primitive::Permute, {result, rest, constant(JoinsLowHalves)})
                 : apply(Primitive::Permute, {highHalfOf(rest), result, constant(JoinsLowHalves)});
  }

  void exchange() {
    std::vector<Value> old;
    for (size_t i = 0; i < operands.size(); ++i)
      if (operands[i].writes)
        old.push_back(registersOf(i));
    results = {old[1], old[0]};
  }

  NodeIndex byTruthTable(int table) {
    NodeIndex result = constant(0);
    for (int row = 0; row < 8; ++row) {
      if ((table >> row & 1) == 0)
        continue;
      auto literal = [&](int i) {
        return (row >> (2 - i) & 1) != 0 ? sources[i][0] : invert(sources[i][0]);
      };
      NodeIndex both = apply(Primitive::And, {literal(0), literal(1)});
      result = apply(Primitive::Or, {result, apply(Primitive::And, {both, literal(2)})});
    }
    return result;
  }

  void add64() {
    const Value &a = sources[0], &b = sources[2];
    NodeIndex carry = apply(Primitive::Carry, {a[0], b[0], constant(0)});
    results[0] = {apply(Primitive::Add, {a[0], b[0]}),
                  apply(Primitive::Add, {apply(Primitive::Add, {a[1], b[1]}), carry})};
  }

  /// If it multiplies by a power of two that `v_lshl_add_u64` could shift by.
  std::optional<int> shiftOfMultiplyAdd() const {
    if (!desc.is(Opcode::SignedMultiplyAdd64) || !isUnmodified(desc))
      return std::nullopt;
    const Argument &factor = desc.arguments[1];
    for (int shift = 1; shift <= MostShiftOfShiftAdd; ++shift)
      if (factor.type == Argument::Type::Constant && factor.value == 1 << shift)
        return shift;
    return std::nullopt;
  }

  /// The function that `v_lshl_add_u64` is, of the first source with its sign extended.
  void scaledSum(int shift) {
    NodeIndex sign = apply(Primitive::Ashr, {sources[0][0], constant(SignBit)});
    NodeIndex sum = function(
        functionName(mnemonicOf(Opcode::ShiftAdd64), {}),
        {sources[0][0], sign, constant(shift), sources[2][0], sources[2][1], state(reg::Mode)});
    results[0] = {sum, add({.primitive = Primitive::Part, .number = 1, .inputs = {sum}})};
  }

  void byFormula() {
    std::string_view formula = desc.info.formula;
    Value &main = results[desc.has(SavesExec) ? 1 : 0];
    if (desc.has(SavesExec))
      results[0] = sources[1];
    for (size_t word = 0; word < main.size(); ++word) {
      formula = desc.info.formula;
      main[word] = parse(formula, word);
    }
    if (formula.empty())
      return;
    formula.remove_prefix(1);
    NodeIndex flag = parse(formula, 0);
    if (desc.kind() == Kind::Salu) {
      results[1] = {flag};
      return;
    }
    Value inLanes = {flag, state(reg::Exec), state(reg::Exec + 1)};
    results[1] = {apply(Primitive::MaskLow, inLanes), apply(Primitive::MaskHigh, inLanes)};
  }

  /// Reads one expression off the front of `text`.
  NodeIndex parse(std::string_view &text, size_t word) {
    std::string_view name = text.substr(0, text.find_first_of("(),;"));
    text.remove_prefix(name.size());
    if (int number = 0; std::from_chars(name.begin(), name.end(), number).ec == std::errc())
      return constant(number);
    if (name.size() == 1) {
      const Value &source = sources.at(name[0] - 'a');
      return source[std::min(word, source.size() - 1)];
    }
    if (name == "lane") {
      const Value &mask = sources.at(text[1] - 'a');
      text.remove_prefix(std::string_view("(a)").size());
      return apply(Primitive::LaneBit, {mask[0], mask[1], state(reg::Exec), state(reg::Exec + 1)});
    }
    // The same bit, as a function that the analyses do not look into and that needs no EXEC.
    if (name == "bit") {
      const Value &mask = sources.at(text[1] - 'a');
      text.remove_prefix(std::string_view("(a)").size());
      return function(std::string(OwnBit), mask);
    }
    Value inputs;
    while (text.front() != ')') {
      text.remove_prefix(1);
      inputs.push_back(parse(text, word));
    }
    text.remove_prefix(1);
    return name == "not" ? invert(inputs[0]) : apply(primitivesByName().at(name), inputs);
  }

  const InstructionDesc &desc;
  const Modifiers &modifiers;
  const Operands &operands;
  Meaning meaning;
  std::vector<Value> sources, results;
  NodeIndex whole = Unset;
};

} // namespace

bool isUnmodified(const InstructionDesc &desc) {
  Format format = desc.encoding.format;
  if (format == Format::Vop3p)
    return desc.isAgprMove();
  return format != Format::Sdwa && format != Format::Dpp && desc.encoding.modifiers == Modifiers{};
}

std::optional<Opcode> unpackedOpcode(const InstructionDesc &desc) {
  if (desc.is(Opcode::PackedAddF32))
    return Opcode::AddF32;
  if (desc.is(Opcode::PackedMulF32))
    return Opcode::MulF32;
  return desc.is(Opcode::PackedFmaF32) ? std::optional(Opcode::FmaF32) : std::nullopt;
}

Meaning lowerToPrimitives(const InstructionDesc &desc, const Operands &operands) {
  return Lowering(desc, operands).run();
}

std::optional<int> maskLogicOf(const InstructionDesc &desc) {
  static const std::map<std::string_view, int> tables = {{"a", 0b1100},
                                                         {"not(a)", 0b0011},
                                                         {"and(a,b)", 0b1000},
                                                         {"or(a,b)", 0b1110},
                                                         {"xor(a,b)", 0b0110},
                                                         {"and(a,not(b))", 0b0100},
                                                         {"or(a,not(b))", 0b1101},
                                                         {"and(not(a),b)", 0b0010},
                                                         {"or(not(a),b)", 0b1011},
                                                         {"not(and(a,b))", 0b0111},
                                                         {"not(or(a,b))", 0b0001},
                                                         {"not(xor(a,b))", 0b1001}};
  if (desc.kind() != Kind::Salu || !desc.has(Wordwise) || desc.arguments[0].words != 2)
    return std::nullopt;
  auto found = tables.find(desc.info.formula);
  return found == tables.end() ? std::nullopt : std::optional(found->second);
}

} // namespace gcnweave
