#include "emulator/operations.h"

#include "emulator/numbers.h"

#include <algorithm>
#include <unordered_map>

namespace emulator {
namespace {

uint64_t u(uint64_t x) { return x & 0xffffffff; }
int64_t extend(uint64_t x, uint64_t bits) {
  return bits == 0 ? 0 : static_cast<int64_t>(x << (64 - bits)) >> (64 - bits);
}
int64_t i(uint64_t x) { return extend(x, 32); }
float f(uint64_t x) { return toFloat(x); }
float h(uint64_t x) { return fromHalf(x); }
/// One NaN for all, since the host's choice of payload depends on the order of operands.
uint64_t real(float x) { return std::isnan(x) ? 0x7fc00000 : fromFloat(x); }
uint64_t saturate(float x, double low, double high) {
  return std::isnan(x) ? 0 : static_cast<int64_t>(std::clamp<double>(x, low, high));
}
uint64_t dot(uint64_t a, uint64_t b, uint64_t sum) {
  return real(h(a) * h(b) + h(a >> 16) * h(b >> 16) + f(sum));
}

uint64_t permute(uint64_t bytes, uint64_t selectors) {
  uint64_t result = 0;
  for (int n = 0; n < 4; ++n) {
    uint64_t select = selectors >> (8 * n) & 255;
    uint64_t byte = select < 8     ? bytes >> (8 * select) & 255
                    : select < 12  ? (bytes >> (16 * (select - 8) + 15) & 1) * 255
                    : select == 12 ? 0
                                   : 255;
    result |= byte << (8 * n);
  }
  return result;
}

uint64_t reverse(uint64_t x) {
  uint64_t result = 0;
  for (int n = 0; n < 32; ++n)
    result |= (x >> n & 1) << (31 - n);
  return result;
}

} // namespace

#define OP(name, expression)                                                                       \
  {"v_" name,                                                                                      \
   [](uint64_t a, [[maybe_unused]] uint64_t b, [[maybe_unused]] uint64_t c,                        \
      [[maybe_unused]] uint64_t old) -> uint64_t { return (expression); }}

Operation findOperation(const std::string &name) {
  static const std::unordered_map<std::string, Operation> table = {
      OP("mov_b32", a), OP("mov_b64", a), OP("accvgpr_read_b32", a), OP("accvgpr_write_b32", a),
      OP("accvgpr_mov_b32", a), OP("not_b32", ~a), OP("bfrev_b32", reverse(a)),
      OP("and_b32", a & b), OP("or_b32", a | b), OP("xor_b32", a ^ b), OP("xnor_b32", ~(a ^ b)),
      OP("or3_b32", a | b | c), OP("and_or_b32", (a & b) | c), OP("bfi_b32", (a & b) | (~a & c)),
      OP("xad_u32", (a ^ b) + c), OP("add_u32", a + b), OP("sub_u32", a - b),
      OP("subrev_u32", b - a), OP("add3_u32", a + b + c), OP("add_co_u32", u(a) + u(b)),
      OP("addc_co_u32", u(a) + u(b) + c), OP("sub_co_u32", u(a) - u(b)),
      OP("subrev_co_u32", u(b) - u(a)), OP("subb_co_u32", u(a) - u(b) - c),
      OP("subbrev_co_u32", u(b) - u(a) - c), OP("add_u16", (a + b) & 0xffff),
      OP("sub_u16", (a - b) & 0xffff), OP("mul_lo_u16", (a * b) & 0xffff),
      OP("lshrrev_b16", (b & 0xffff) >> (a & 15)), OP("lshlrev_b16", (b << (a & 15)) & 0xffff),
      OP("lshlrev_b32", b << (a & 31)), OP("lshrrev_b32", u(b) >> (a & 31)),
      OP("ashrrev_i32", i(b) >> (a & 31)), OP("lshlrev_b64", b << (a & 63)),
      OP("lshrrev_b64", b >> (a & 63)), OP("ashrrev_i64", static_cast<int64_t>(b) >> (a & 63)),
      OP("lshl_add_u32", (a << (b & 31)) + c), OP("lshl_add_u64", (a << (b & 7)) + c),
      OP("lshl_or_b32", a << (b & 31) | c), OP("add_lshl_u32", (a + b) << (c & 31)),
      OP("alignbit_b32", (a << 32 | u(b)) >> (c & 31)), OP("perm_b32", permute(a << 32 | u(b), c)),
      OP("bfe_u32", u(a) >> (b & 31) & ((1U << (c & 31)) - 1)),
      OP("bfe_i32", extend(i(a) >> (b & 31), c & 31)), OP("mul_lo_u32", a * b),
      OP("mul_hi_u32", u(a) * u(b) >> 32), OP("mul_hi_i32", i(a) * i(b) >> 32),
      OP("mul_u32_u24", (a & 0xffffff) * (b & 0xffffff)),
      OP("mad_u32_u24", (a & 0xffffff) * (b & 0xffffff) + c),
      OP("mul_hi_u32_u24", (a & 0xffffff) * (b & 0xffffff) >> 32),
      OP("mul_i32_i24", extend(a, 24) * extend(b, 24)),
      OP("mad_i32_i24", extend(a, 24) * extend(b, 24) + c), OP("mad_u64_u32", u(a) * u(b) + c),
      OP("mad_i64_i32", i(a) * i(b) + c), OP("max_i32", std::max(i(a), i(b))),
      OP("min_i32", std::min(i(a), i(b))), OP("max_u32", std::max(u(a), u(b))),
      OP("min_u32", std::min(u(a), u(b))), OP("cndmask_b32", c != 0 ? b : a),
      OP("add_f32", real(f(a) + f(b))), OP("sub_f32", real(f(a) - f(b))),
      OP("subrev_f32", real(f(b) - f(a))), OP("mul_f32", real(f(a) * f(b))),
      OP("fma_f32", real(std::fma(f(a), f(b), f(c)))),
      OP("fmaak_f32", real(std::fma(f(a), f(b), f(c)))),
      OP("fmamk_f32", real(std::fma(f(a), f(b), f(c)))),
      OP("fmac_f32", real(std::fma(f(a), f(b), f(old)))),
      OP("max_f32", real(std::fmax(f(a), f(b)))),
      OP("max3_f32", real(std::fmax(std::fmax(f(a), f(b)), f(c)))),
      OP("min_f32", real(std::fmin(f(a), f(b)))), OP("exp_f32", real(std::exp2(f(a)))),
      OP("rcp_f32", real(1 / f(a))), OP("rcp_iflag_f32", real(1 / f(a))),
      OP("rsq_f32", real(1 / std::sqrt(f(a)))),
      OP("ldexp_f32", real(std::ldexp(f(a), static_cast<int>(i(b))))),
      // The three steps of a division, for operands that need no scaling.
      OP("div_scale_f32", u(a)), OP("div_fmas_f32", real(std::fma(f(a), f(b), f(c)))),
      OP("div_fixup_f32", a), OP("add_f16", toHalf(h(a) + h(b))),
      OP("sub_f16", toHalf(h(a) - h(b))), OP("mul_f16", toHalf(h(a) * h(b))),
      OP("fma_f16", toHalf(std::fma(h(a), h(b), h(c)))), OP("dot2c_f32_f16", dot(a, b, old)),
      OP("dot2_f32_f16", dot(a, b, c)), OP("pack_b32_f16", (a & 0xffff) | b << 16),
      OP("cvt_f16_f32", toHalf(f(a))), OP("cvt_f32_f16", real(h(a))),
      OP("cvt_f32_u32", real(static_cast<float>(u(a)))),
      OP("cvt_f32_i32", real(static_cast<float>(i(a)))),
      OP("cvt_u32_f32", saturate(f(a), 0, UINT32_MAX)),
      OP("cvt_i32_f32", saturate(f(a), INT32_MIN, INT32_MAX)),
      OP("cvt_f16_i16", toHalf(static_cast<float>(extend(a, 16)))),
      OP("cvt_f16_u16", toHalf(static_cast<float>(a & 0xffff))),
      OP("cvt_pk_f16_f32", toHalf(f(a)) | toHalf(f(b)) << 16),
      OP("cvt_pk_bf16_f32", toBfloat(f(a)) | toBfloat(f(b)) << 16)};
  auto found = table.find(name);
  return found == table.end() ? nullptr : found->second;
}

} // namespace emulator
