#include "analysis/values/arithmetic.h"

#include "ir/lowering.h"

#include <cmath>
#include <fmt/format.h>
#include <unordered_map>

namespace gcnweave {
namespace {

using In = Arithmetic::Sources;
using Out = Arithmetic::Result;
using ArithmeticTable = std::unordered_map<std::string, Arithmetic>;

constexpr int BitsInWord = 32, ShiftMask32 = 31, ShiftMask64 = 63;

uint64_t u32(uint64_t bits) { return static_cast<uint32_t>(bits); }
int64_t i32(uint64_t bits) { return static_cast<int32_t>(bits); }
int64_t i64(uint64_t bits) { return static_cast<int64_t>(bits); }
float f32(uint64_t bits) { return std::bit_cast<float>(static_cast<uint32_t>(bits)); }
Out of(std::integral auto value, bool flag = false) { return {static_cast<uint64_t>(value), flag}; }
Out of(float value) { return {std::bit_cast<uint32_t>(value)}; }
Out flaggedIfSet(std::integral auto value) { return of(value, value != 0); }
Out withCarry(uint64_t sum) { return {sum, sum >> BitsInWord != 0}; }

template <class Integer> Out saturated(float value) {
  using Limits = std::numeric_limits<Integer>;
  return of(static_cast<Integer>(
      std::isnan(value) ? 0 : std::clamp<double>(value, Limits::min(), Limits::max())));
}

int lanesBelow(uint64_t mask, int lane) {
  return std::popcount(u32(mask) & ((uint64_t{1} << std::clamp(lane, 0, BitsInWord)) - 1));
}

// clang-format off
ArithmeticTable integerTable() {
  return {
    {"s_abs_i32", {[](In s) { return flaggedIfSet(std::abs(i32(s.a))); }}},
    {"s_sub_u32", {[](In s) { return withCarry(u32(s.a) - u32(s.b)); }}},
    {"s_subb_u32", {[](In s) { return withCarry(u32(s.a) - u32(s.b) - s.c); }}},
    {"s_min_i32", {[](In s) { return of(std::min(i32(s.a), i32(s.b)), i32(s.a) < i32(s.b)); }}},
    {"s_max_i32", {[](In s) { return of(std::max(i32(s.a), i32(s.b)), i32(s.a) > i32(s.b)); }}},
    {"s_min_u32", {[](In s) { return of(std::min(u32(s.a), u32(s.b)), u32(s.a) < u32(s.b)); }}},
    {"s_max_u32", {[](In s) { return of(std::max(u32(s.a), u32(s.b)), u32(s.a) > u32(s.b)); }}},
    {"s_mul_hi_u32", {[](In s) { return of(u32(s.a) * u32(s.b) >> BitsInWord); }}},
    {"s_mul_hi_i32", {[](In s) { return of(i32(s.a) * i32(s.b) >> BitsInWord); }}},
    {"s_lshl_b64", {[](In s) { return flaggedIfSet(s.a << (s.b & ShiftMask64)); }}},
    {"s_lshr_b64", {[](In s) { return flaggedIfSet(s.a >> (s.b & ShiftMask64)); }}},
    {"s_ashr_i64", {[](In s) { return flaggedIfSet(i64(s.a) >> (s.b & ShiftMask64)); }}},
    {"s_lshl1_add_u32", {[](In s) { return withCarry((u32(s.a) << 1) + u32(s.b)); }}},
    {"s_lshl2_add_u32", {[](In s) { return withCarry((u32(s.a) << 2) + u32(s.b)); }}},
    {"s_lshl3_add_u32", {[](In s) { return withCarry((u32(s.a) << 3) + u32(s.b)); }}},
    {"s_lshl4_add_u32", {[](In s) { return withCarry((u32(s.a) << 4) + u32(s.b)); }}},
    {"s_sext_i32_i16", {[](In s) { return of(int64_t{static_cast<int16_t>(s.a)}); }}},
    {"s_bfe_i32", {[](In s) { return flaggedIfSet(
         *evaluate(Primitive::SignedField, s.a, s.b, s.b >> HalfWordBits & ShiftMask32)); }}},
    {"s_cmp_eq_u64", {[](In s) { return of(0, s.a == s.b); }}},
    {"s_cmp_lg_u64", {[](In s) { return of(0, s.a != s.b); }}},
    {"s_bitcmp0_b32", {[](In s) { return of(0, (s.a >> (s.b & ShiftMask32) & 1) == 0); }}},
    {"s_bitcmp1_b32", {[](In s) { return of(0, (s.a >> (s.b & ShiftMask32) & 1) != 0); }}},
    {"v_sub_co_u32", {[](In s) { return withCarry(u32(s.a) - u32(s.b)); }}},
    {"v_subrev_co_u32", {[](In s) { return withCarry(u32(s.b) - u32(s.a)); }}},
    {"v_min_i32", {[](In s) { return of(std::min(i32(s.a), i32(s.b))); }}},
    {"v_max_i32", {[](In s) { return of(std::max(i32(s.a), i32(s.b))); }}},
    {"v_min_u32", {[](In s) { return of(std::min(u32(s.a), u32(s.b))); }}},
    {"v_max_u32", {[](In s) { return of(std::max(u32(s.a), u32(s.b))); }}},
    {"v_mul_hi_u32", {[](In s) { return of(u32(s.a) * u32(s.b) >> BitsInWord); }}},
    {"v_mul_hi_i32", {[](In s) { return of(i32(s.a) * i32(s.b) >> BitsInWord); }}},
    {"v_mad_u64_u32", {[](In s) { return of(u32(s.a) * u32(s.b) + s.c); }}},
    {"v_mad_i64_i32", {[](In s) { return of(of(i32(s.a) * i32(s.b)).value + s.c); }}},
    {"v_lshlrev_b64", {[](In s) { return of(s.b << (s.a & ShiftMask64)); }}},
    {"v_lshrrev_b64", {[](In s) { return of(s.b >> (s.a & ShiftMask64)); }}},
    {"v_ashrrev_i64", {[](In s) { return of(i64(s.b) >> (s.a & ShiftMask64)); }}},
    {"v_lshl_add_u64", {[](In s) { return of((s.a << (s.b & ShiftMask64)) + s.c); }}},
    {"v_alignbit_b32", {[](In s) {
         return of((s.a << BitsInWord | u32(s.b)) >> (s.c & ShiftMask32)); }}},
    {"v_mbcnt_lo_u32_b32", {[](In s) { return of(lanesBelow(s.a, s.lane) + s.b); }}},
    {"v_mbcnt_hi_u32_b32", {[](In s) { return of(lanesBelow(s.a, s.lane - BitsInWord) + s.b); }}}};
}

/// There is no instruction that divides integers, so compilers go by way of these.
ArithmeticTable floatTable() {
  return {
    {"v_cvt_f32_u32", {[](In s) { return of(static_cast<float>(u32(s.a))); }}},
    {"v_cvt_f32_i32", {[](In s) { return of(static_cast<float>(i32(s.a))); }}},
    {"v_cvt_u32_f32", {[](In s) { return saturated<uint32_t>(f32(s.a)); }, true}},
    {"v_cvt_i32_f32", {[](In s) { return saturated<int32_t>(f32(s.a)); }, true}},
    {"v_rcp_f32", {[](In s) { return of(1 / f32(s.a)); }, true}},
    {"v_rcp_iflag_f32", {[](In s) { return of(1 / f32(s.a)); }, true}},
    {"v_trunc_f32", {[](In s) { return of(std::trunc(f32(s.a))); }, true}},
    {"v_mul_f32", {[](In s) { return of(f32(s.a) * f32(s.b)); }, true}},
    {"v_fma_f32", {[](In s) { return of(std::fma(f32(s.a), f32(s.b), f32(s.c))); }, true}},
    {"v_mad_f32", {[](In s) { return of(f32(s.a) * f32(s.b) + f32(s.c)); }, true}},
    {"v_cmp_ge_f32", {[](In s) { return of(0, f32(s.a) >= f32(s.b)); }, true}}};
}
// clang-format on

void addComparisons(ArithmeticTable &table, std::string_view type, auto read) {
  auto add = [&](std::string_view relation, auto holds) {
    for (std::string_view stem : {"v_cmp", "v_cmpx"})
      table[fmt::format("{}_{}_{}", stem, relation, type)] = {
          [=](In s) { return of(0, holds(read(s.a), read(s.b))); }};
  };
  add("eq", std::equal_to{});
  add("ne", std::not_equal_to{});
  add("lt", std::less{});
  add("le", std::less_equal{});
  add("gt", std::greater{});
  add("ge", std::greater_equal{});
}

ArithmeticTable wholeTable() {
  ArithmeticTable table = integerTable();
  table.merge(floatTable());
  addComparisons(table, "u32", u32);
  addComparisons(table, "i32", i32);
  addComparisons(table, "u64", std::identity{});
  addComparisons(table, "i64", i64);
  return table;
}

} // namespace

const Arithmetic *arithmeticOf(const InstructionDesc &desc) {
  static const ArithmeticTable table = wholeTable();
  auto found = table.find(desc.mnemonic);
  if (found == table.end())
    return nullptr;
  const Modifiers &modifiers = desc.encoding.modifiers;
  bool onlyChangesSigns =
      desc.encoding.format == Format::Vop3 &&
      modifiers == Modifiers{.negate = modifiers.negate, .absolute = modifiers.absolute};
  return isUnmodified(desc) || (found->second.takesFloats && onlyChangesSigns) ? &found->second
                                                                               : nullptr;
}

} // namespace gcnweave
