#include "emulator/numbers.h"
#include "emulator/wave.h"

#include <algorithm>
#include <optional>

namespace emulator {
namespace {

std::optional<uint64_t> logic(std::string_view op, uint64_t a, uint64_t b) {
  const std::map<std::string_view, uint64_t> results = {
      {"and", a & b}, {"or", a | b},      {"xor", a ^ b},    {"andn2", a & ~b}, {"orn2", a | ~b},
      {"not", ~a},    {"nand", ~(a & b)}, {"nor", ~(a | b)}, {"xnor", ~(a ^ b)}};
  auto found = results.find(op);
  return found == results.end() ? std::nullopt : std::optional(found->second);
}

struct Inputs {
  std::string op;
  bool wide, isSigned;
  /// Extended to 64 bits as the opcode's type says.
  int64_t a, b, old;
};

/// The operations that set SCC if their result is not zero.
std::optional<uint64_t> testedResult(const Inputs &in) {
  auto a = static_cast<uint64_t>(in.a);
  int shift = static_cast<int>(in.b & (in.wide ? 63 : 31));
  if (in.op == "lshl")
    return a << shift;
  if (in.op == "lshr")
    return a >> shift;
  if (in.op == "ashr")
    return in.a >> shift;
  if (in.op == "abs")
    return std::abs(in.a);
  if (in.op != "bfe")
    return logic(in.op, a, in.b);
  int unused = 64 - std::min(static_cast<int>(in.b >> 16 & 127), 64);
  uint64_t field = unused == 64 ? 0 : a >> shift << unused;
  return in.isSigned ? static_cast<int64_t>(field) >> (unused % 64) : field >> (unused % 64);
}

std::optional<uint64_t> otherResult(const Inputs &in, const std::string &name, bool &scc) {
  auto [op, wide, isSigned, a, b, old] = in;
  if (op == "add" || op == "addc" || op == "sub" || op == "subb" || op == "addk") {
    int64_t carry = op.size() == 4 && op != "addk" && scc ? 1 : 0;
    int64_t sum = op == "addk"   ? old + static_cast<int16_t>(a)
                  : op[0] == 'a' ? a + b + carry
                                 : a - b - carry;
    scc = isSigned ? sum != static_cast<int32_t>(sum) : sum != static_cast<uint32_t>(sum);
    return sum;
  }
  if (op == "min" || op == "max") {
    scc = op == "min" ? a < b : a > b;
    return scc ? a : b;
  }
  uint64_t product = static_cast<uint64_t>(a) * b;
  const std::map<std::string_view, uint64_t> results = {
      {"mov", a},
      {"movk", static_cast<int16_t>(a)},
      {"cmov", scc ? a : old},
      {"cselect", scc ? a : b},
      {"sext", name.ends_with("i8") ? static_cast<int8_t>(a) : static_cast<int16_t>(a)},
      {"mul", has(name, "_hi_") ? product >> 32 : product},
      {"mulk", static_cast<uint64_t>(old) * static_cast<int16_t>(a)},
      {"bitset1", old | int64_t{1} << (a & 31)},
      {"bitset0", old & ~(int64_t{1} << (a & 31))}};
  auto found = results.find(op);
  return found == results.end() ? std::nullopt : std::optional(found->second);
}

} // namespace

bool compare(const Instruction &instruction, uint64_t a, uint64_t b) {
  const std::string &name = instruction.name;
  size_t typeAt = name.rfind('_'), testAt = name.rfind('_', typeAt - 1) + 1;
  std::string test = name.substr(testAt, typeAt - testAt), type = name.substr(typeAt + 1);
  auto value = [&](uint64_t bits) -> long double {
    if (type[0] == 'f')
      return type == "f32"   ? toFloat(bits)
             : type == "f16" ? fromHalf(bits)
                             : std::bit_cast<double>(bits);
    int unused = 64 - std::stoi(type.substr(1));
    return type[0] == 'i' ? static_cast<long double>(static_cast<int64_t>(bits << unused) >> unused)
                          : bits << unused >> unused;
  };
  long double x = value(a), y = value(b);
  bool inverted = test[0] == 'n' && test != "ne";
  test.erase(0, inverted ? 1 : 0);
  int accepted = test == "lt"                   ? 1
                 : test == "eq"                 ? 2
                 : test == "le"                 ? 3
                 : test == "gt"                 ? 4
                 : test == "lg" || test == "ne" ? 5
                 : test == "ge"                 ? 6
                 : test == "o"                  ? 7
                 : test == "u"                  ? 8
                                                : 0;
  if (accepted == 0)
    unsupported(instruction);
  return ((accepted & (x < y ? 1 : x == y ? 2 : x > y ? 4 : 8)) != 0) != inverted;
}

void runScalar(Wave &wave, const Instruction &instruction) {
  const std::string &name = instruction.name;
  const std::vector<Operand> &operands = instruction.operands;
  if (operands.size() < 2)
    unsupported(instruction);
  Inputs in{name.substr(2, name.find('_', 2) - 2), name.ends_with("64"),
            has(name, "_i32") || has(name, "_i64")};
  auto source = [&](size_t i) -> int64_t {
    uint64_t bits = i < operands.size() ? wave.read(operands[i]) : 0;
    return in.wide       ? static_cast<int64_t>(bits)
           : in.isSigned ? int64_t{static_cast<int32_t>(bits)}
                         : int64_t{static_cast<uint32_t>(bits)};
  };
  in.old = source(0);
  in.a = source(1);
  in.b = source(2);
  if (in.op.starts_with("cmp")) {
    wave.scc = compare(instruction, in.old,
                       in.op == "cmpk" && in.isSigned ? static_cast<int16_t>(in.a) : in.a);
    return;
  }
  if (in.op.starts_with("bitcmp")) {
    wave.scc = (in.old >> (in.a & 31) & 1) == in.op.back() - '0';
    return;
  }
  bool savesExec = has(name, "saveexec");
  in.b = savesExec ? static_cast<int64_t>(wave.pair(Exec)) : in.b;
  std::optional<uint64_t> result = testedResult(in);
  if (result)
    wave.scc = (in.wide ? *result : *result & 0xffffffff) != 0;
  else
    result = otherResult(in, name, wave.scc);
  if (!result)
    unsupported(instruction);
  wave.write(operands[0], savesExec ? in.b : *result);
  if (savesExec)
    wave.write({Operand::Type::Scalar, Exec, 2}, *result);
}

} // namespace emulator
