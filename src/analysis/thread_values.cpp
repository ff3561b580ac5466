#include "analysis/thread_values.h"

#include "isa/costs.h"
#include "support/text.h"

#include <numeric>
#include <unordered_map>

namespace gcnweave {
namespace {

using Word = uint32_t;
using Signed = int32_t;

struct Operation {
  Word (*apply)(Word, Word, Word);
  /// The low bits of the result depend only on the low bits of the sources.
  bool keepsLowBits = false;
};

constexpr Word low24(Word x) { return x & 0xffffff; }
constexpr Word signed24(Word x) { return static_cast<Word>(static_cast<Signed>(x << 8) >> 8); }
constexpr Word arithmeticShift(Word x, Word by) { return static_cast<Signed>(x) >> (by & 31); }
constexpr Word field(Word x, Word from, Word width) {
  return width >= 32 ? x >> (from & 31) : x >> (from & 31) & ((1U << width) - 1);
}

constexpr Word byTable(int table, Word a, Word b, Word c) {
  Word result = 0;
  for (int row = 0; row < 8; ++row)
    if ((table >> row & 1) != 0)
      result |= (row >= 4 ? a : ~a) & ((row & 2) != 0 ? b : ~b) & ((row & 1) != 0 ? c : ~c);
  return result;
}

#define RESULT(expression)                                                                         \
  [](Word a, [[maybe_unused]] Word b, [[maybe_unused]] Word c) -> Word { return (expression); }

const Operation *findOperation(std::string_view mnemonic) {
  static const auto table = [] {
    std::unordered_map<std::string_view, Operation> all;
    auto add = [&](Words names, Operation operation) {
      for (std::string_view name : names)
        all[name] = operation;
    };
    add({"s_mov_b32", "s_movk_i32", "v_mov_b32", "v_accvgpr_read_b32", "v_accvgpr_write_b32"},
        {RESULT(a), true});
    add({"s_not_b32", "v_not_b32"}, {RESULT(~a), true});
    add({"s_add_i32", "s_add_u32", "s_addk_i32", "v_add_u32", "v_add_co_u32"},
        {RESULT(a + b), true});
    add({"s_sub_i32", "s_sub_u32", "v_sub_u32", "v_sub_co_u32"}, {RESULT(a - b), true});
    add({"v_subrev_u32"}, {RESULT(b - a), true});
    add({"s_mul_i32", "s_mulk_i32", "v_mul_lo_u32"}, {RESULT(a * b), true});
    add({"s_and_b32", "v_and_b32"}, {RESULT(a & b), true});
    add({"s_andn2_b32"}, {RESULT(a & ~b), true});
    add({"s_or_b32", "v_or_b32"}, {RESULT(a | b), true});
    add({"s_xor_b32", "v_xor_b32"}, {RESULT(a ^ b), true});
    add({"v_add3_u32"}, {RESULT(a + b + c), true});
    add({"v_or3_b32"}, {RESULT(a | b | c), true});
    add({"v_and_or_b32"}, {RESULT((a & b) | c), true});
    add({"v_xad_u32"}, {RESULT((a ^ b) + c), true});
    add({"s_lshl_b32"}, {RESULT(a << (b & 31))});
    add({"s_lshr_b32"}, {RESULT(a >> (b & 31))});
    add({"s_ashr_i32"}, {RESULT(arithmeticShift(a, b))});
    add({"v_lshlrev_b32"}, {RESULT(b << (a & 31))});
    add({"v_lshrrev_b32"}, {RESULT(b >> (a & 31))});
    add({"v_ashrrev_i32"}, {RESULT(arithmeticShift(b, a))});
    add({"v_lshl_add_u32"}, {RESULT((a << (b & 31)) + c)});
    add({"v_lshl_or_b32"}, {RESULT(a << (b & 31) | c)});
    add({"v_add_lshl_u32"}, {RESULT((a + b) << (c & 31))});
    add({"v_mul_u32_u24", "v_mad_u32_u24"}, {RESULT((low24(a) * low24(b)) + c)});
    add({"v_mul_i32_i24", "v_mad_i32_i24"}, {RESULT((signed24(a) * signed24(b)) + c)});
    add({"v_bfi_b32"}, {RESULT((a & b) | (~a & c)), true});
    add({"v_bfe_i32"},
        {RESULT((c & 31) == 0
                    ? 0
                    : arithmeticShift(arithmeticShift(a, b) << (32 - (c & 31)), 32 - (c & 31)))});
    add({"v_bitop3_b32"}, {nullptr, true});
    add({"v_bfe_u32"}, {RESULT(field(a, b, c & 31))});
    add({"s_bfe_u32"}, {RESULT(field(a, b, b >> 16 & 127))});
    add({"s_cselect_b32"}, {RESULT(c != 0 ? a : b)});
    add({"s_cmp_eq_u32", "s_cmp_eq_i32"}, {RESULT(a == b)});
    add({"s_cmp_lg_u32", "s_cmp_lg_i32"}, {RESULT(a != b)});
    add({"s_cmp_lt_u32"}, {RESULT(a < b)});
    add({"s_cmp_gt_u32"}, {RESULT(a > b)});
    add({"s_cmp_lt_i32"}, {RESULT(Signed(a) < Signed(b))});
    add({"s_cmp_gt_i32"}, {RESULT(Signed(a) > Signed(b))});
    return all;
  }();
  auto found = table.find(mnemonic);
  return found == table.end() ? nullptr : &found->second;
}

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
         32 - std::countl_zero(mask.at(0)) <= value.knownBits;
}

} // namespace

ThreadValue ThreadValue::constant(uint32_t value) { return fromValues({value}, 32); }

ThreadValues::ThreadValues(int threads) : registers(reg::Count) {
  if (threads == 0)
    return;
  std::vector<Word> numbers(threads);
  std::iota(numbers.begin(), numbers.end(), 0);
  registers[reg::Vgpr0] = fromValues(std::move(numbers), 32);
}

ThreadValue ThreadValues::argument(const Instruction &instruction, size_t index) const {
  const Form &form = *instruction.form;
  if (form.mnemonic == "s_cselect_b32" && index == 2)
    return registers[reg::Scc];
  if (index == 1 && isOneOf(form.mnemonic, {"s_addk_i32", "s_mulk_i32"}))
    return registers[instruction.operands[0].regs.first];
  if (index >= form.arguments.size())
    return ThreadValue::constant(0);
  const Argument &source = form.arguments[index];
  if (source.operand < 0)
    return source.known ? ThreadValue::constant(static_cast<Word>(source.value)) : ThreadValue{};
  if (contains(form.signature, "SRC_"))
    return {};
  return registers[instruction.operands[source.operand].regs.first];
}

ThreadValue ThreadValues::evaluate(const Instruction &instruction, bool fullExec) const {
  const Form &form = *instruction.form;
  if (form.modified || (form.kind != Kind::Salu && form.kind != Kind::Valu))
    return {};
  if (form.mnemonic == "v_readfirstlane_b32") {
    ThreadValue source = argument(instruction, 0);
    if (!fullExec || source.knownBits == 0)
      return {};
    std::vector<Word> values(source.values->size());
    for (size_t thread = 0; thread < values.size(); ++thread)
      values[thread] = source.at(thread / WaveLanes * WaveLanes);
    return fromValues(std::move(values), source.knownBits);
  }
  const Operation *operation = findOperation(form.mnemonic);
  if (!operation)
    return {};
  std::array sources = {argument(instruction, 0), argument(instruction, 1),
                        argument(instruction, 2)};
  int bits = std::ranges::min(sources, {}, &ThreadValue::knownBits).knownBits;
  if (bits == 0 || (bits < 32 && !operation->keepsLowBits))
    return {};
  if ((form.mnemonic.ends_with("and_b32") && masksUnknownBits(sources[1], sources[0])) ||
      (endsWithAny(form.mnemonic, {"_and_b32", "andn2_b32"}) &&
       masksUnknownBits(sources[0], sources[1])))
    bits = 32;
  std::vector<Word> values(
      std::max({sources[0].values->size(), sources[1].values->size(), sources[2].values->size()}));
  for (size_t t = 0; t < values.size(); ++t)
    values[t] =
        operation->apply
            ? operation->apply(sources[0].at(t), sources[1].at(t), sources[2].at(t))
            : byTable(form.truthTable, sources[0].at(t), sources[1].at(t), sources[2].at(t));
  return fromValues(std::move(values), bits);
}

void ThreadValues::step(const Instruction &instruction, bool fullExec) {
  if (instruction.kind() == Kind::Call)
    registers.assign(reg::Count, {});
  ThreadValue result = evaluate(instruction, fullExec);
  for (const Operand &operand : instruction.operands) {
    if (!operand.writes)
      continue;
    if (operand.isVector() && !fullExec)
      result.knownBits = commonBits(result, registers[operand.regs.first]);
    for (int r = operand.regs.first; r < operand.regs.end(); ++r)
      registers[r] = std::exchange(result, {});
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
