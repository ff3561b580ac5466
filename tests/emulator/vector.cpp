// VALU instructions: their operands, modifiers, and the forms that look across lanes.
#include "emulator/numbers.h"
#include "emulator/operations.h"
#include "emulator/wave.h"

#include <optional>

namespace emulator {
namespace {

struct Field {
  int shift, bits;
};

Field fieldOf(const Instruction &instruction, const std::string &modifier) {
  auto found = instruction.modifiers.find(modifier);
  if (found == instruction.modifiers.end() || found->second == "DWORD")
    return {0, 32};
  int bits = found->second.starts_with("BYTE") ? 8 : 16;
  return {(found->second.back() - '0') * bits, bits};
}

/// The lane that DPP reads from, or -1 if there is none.
int dppSource(const Instruction &in, int lane) {
  int row = lane / 16 * 16, column = lane % 16;
  if (in.has("quad_perm"))
    return lane / 4 * 4 + in.element("quad_perm", lane % 4, 0);
  if (in.has("row_shr"))
    return column >= in.number("row_shr") ? lane - in.number("row_shr") : -1;
  if (in.has("row_shl"))
    return column + in.number("row_shl") < 16 ? lane + in.number("row_shl") : -1;
  if (in.has("row_ror"))
    return row + (column + 16 - in.number("row_ror")) % 16;
  if (in.has("row_bcast"))
    return in.number("row_bcast") == 15 ? row - 1 : (lane >= 32 ? 31 : -1);
  if (!in.has("row_mirror") && !in.has("row_half_mirror"))
    unsupported(in);
  return lane ^ (in.has("row_mirror") ? 15 : 7);
}

class Valu {
public:
  Valu(Wave &wave, const Instruction &in)
      : wave(wave), in(in), name(in.name), operands(in.operands),
        setsMask(has(name, "_co_") || has(name, "mad_u64") || has(name, "mad_i64") ||
                 has(name, "div_scale")),
        firstSource(setsMask ? 2 : 1), halves(name.ends_with("_f16")),
        selects{fieldOf(in, "src0_sel"), fieldOf(in, "src1_sel"), Field{0, 32}} {}

  void run() {
    if ((in.has("clamp") && !name.ends_with("_f32") && name != "v_add_u32") || in.has("mul") ||
        in.has("div"))
      unsupported(in);
    if (has(name, "lane") || name == "v_swap_b32")
      acrossLanes();
    else if (name.starts_with("v_cmp"))
      comparison();
    else
      laneWise();
  }

private:
  uint64_t source(size_t index, int lane, bool isHalf) {
    if (firstSource + index >= operands.size())
      return 0;
    const Operand &operand = operands[firstSource + index];
    uint64_t value = operand.type == Operand::Type::Real && isHalf
                         ? toHalf(static_cast<float>(operand.real))
                         : wave.read(operand, lane);
    if (auto [shift, bits] = selects[index]; bits < 32) {
      value = value >> shift << (64 - bits);
      value =
          operand.signExtend ? static_cast<int64_t>(value) >> (64 - bits) : value >> (64 - bits);
    }
    uint64_t sign = isHalf ? 0x8000 : 0x80000000;
    return (operand.absolute ? value & ~sign : value) ^ (operand.negate ? sign : 0);
  }

  uint64_t compute(uint64_t a, uint64_t b, uint64_t c, uint64_t old) const {
    uint64_t result = operation(a, b, c, old);
    if (!in.has("clamp"))
      return result;
    if (name == "v_add_u32")
      return std::min<uint64_t>((a & UINT32_MAX) + (b & UINT32_MAX), UINT32_MAX);
    return fromFloat(std::fmin(std::fmax(toFloat(result), 0.0F), 1.0F));
  }

  void acrossLanes() {
    if (name == "v_readfirstlane_b32" || name == "v_readlane_b32") {
      uint64_t lane =
          operands.size() > 2 ? wave.read(operands[2]) : std::countr_zero(wave.pair(Exec));
      wave.write(operands[0], wave.read(operands[1], static_cast<int>(lane % Lanes)));
    } else if (name == "v_writelane_b32") {
      wave.write(operands[0], wave.read(operands[1]),
                 static_cast<int>(wave.read(operands[2]) % Lanes));
    } else if (has(name, "swap")) {
      int distance = has(name, "lane32") ? 32 : has(name, "lane16") ? 16 : 0;
      for (int lane = 0; lane < Lanes; ++lane)
        if ((lane & distance) == 0 && wave.isOn(lane))
          std::swap(wave.vector(operands[0].index)[lane + distance],
                    wave.vector(operands[1].index)[lane]);
    } else {
      unsupported(in);
    }
  }

  void comparison() {
    uint64_t mask = 0;
    for (int lane = 0; lane < Lanes; ++lane)
      if (wave.isOn(lane) && compare(in, source(0, lane, halves), source(1, lane, halves)))
        mask |= uint64_t{1} << lane;
    wave.write(operands[0], mask);
    if (name.starts_with("v_cmpx"))
      wave.write({Operand::Type::Scalar, Exec, 2}, mask);
  }

  uint64_t packed(int lane) {
    int bits = name.ends_with("32") ? 32 : 16;
    bool moves = name == "v_pk_mov_b32";
    uint64_t result = 0, mask = (uint64_t{1} << bits) - 1;
    for (int half : {0, 1}) {
      std::array<uint64_t, 3> in3{};
      for (size_t i = 0; i + 1 < operands.size(); ++i) {
        int high = half == 0 || moves ? in.element("op_sel", i, 0) : in.element("op_sel_hi", i, 1);
        uint64_t negate = in.element(half == 0 ? "neg_lo" : "neg_hi", i, 0);
        in3[i] = (source(i, lane, halves) >> (high * bits) & mask) ^ negate << (bits - 1);
      }
      result |= ((moves ? in3[half] : compute(in3[0], in3[1], in3[2], 0)) & mask) << (half * bits);
    }
    return result;
  }

  uint64_t mixed(int lane, uint64_t old) {
    std::array<float, 3> values{};
    for (size_t i = 0; i < 3; ++i) {
      const Operand &operand = operands[i + 1];
      uint64_t bits = wave.read(operand, lane);
      values[i] = in.element("op_sel_hi", i, 0) != 0 && operand.type != Operand::Type::Real
                      ? fromHalf(bits >> (16 * in.element("op_sel", i, 0)))
                      : toFloat(bits);
      values[i] =
          (operand.absolute ? std::fabs(values[i]) : values[i]) * (operand.negate ? -1.0F : 1.0F);
    }
    float result = std::fma(values[0], values[1], values[2]);
    if (name == "v_fma_mix_f32")
      return std::isnan(result) ? 0x7fc00000 : fromFloat(result);
    return has(name, "mixlo") ? (old & 0xffff0000) | toHalf(result)
                              : (old & 0xffff) | toHalf(result) << 16;
  }

  std::optional<uint64_t> resultIn(int lane) {
    uint64_t old = wave.read(operands[0], lane);
    if (name.starts_with("v_pk_"))
      return packed(lane);
    if (name.starts_with("v_fma_mix"))
      return mixed(lane, old);
    uint64_t a = source(0, lane, halves), b = source(1, lane, halves), c = source(2, lane, halves);
    if (in.has("_dpp")) {
      int from = dppSource(in, lane);
      bool valid = from >= 0 && wave.isOn(from);
      if ((in.number("row_mask", 15) >> (lane / 16) & 1) == 0 ||
          (in.number("bank_mask", 15) >> (lane / 4 % 4) & 1) == 0 ||
          (!valid && !in.has("bound_ctrl")))
        return std::nullopt;
      a = valid ? source(0, from, halves) : 0;
    }
    if (has(name, "cndmask") || has(name, "_co_"))
      c = c >> lane & 1;
    if (name.starts_with("v_mbcnt"))
      return b + std::popcount((has(name, "_hi_") ? a << 32 : a & 0xffffffff) &
                               ((uint64_t{1} << lane) - 1));
    if (name.starts_with("v_bitop3")) {
      uint64_t result = 0;
      for (int row = 0, table = in.number("bitop3"); row < 8; ++row)
        if ((table >> row & 1) != 0)
          result |=
              ((row & 4) != 0 ? a : ~a) & ((row & 2) != 0 ? b : ~b) & ((row & 1) != 0 ? c : ~c);
      return result;
    }
    if (in.has("op_sel")) {
      a >>= 16 * in.element("op_sel", 0, 0);
      b >>= 16 * in.element("op_sel", 1, 0);
    }
    uint64_t result = compute(a, b, c, old);
    auto [shift, bits] = fieldOf(in, "dst_sel");
    uint64_t field = ((uint64_t{1} << bits) - 1) << shift;
    if (bits == 32)
      return result;
    bool preserves = !in.has("dst_unused") || in.modifiers.at("dst_unused") == "UNUSED_PRESERVE";
    return (result << shift & field) | (preserves ? old & ~field : 0);
  }

  void laneWise() {
    operation = findOperation(name.starts_with("v_pk_") ? "v_" + name.substr(5) : name);
    if (!operation && !has(name, "fma_mix") && !has(name, "mbcnt") && !has(name, "bitop3_b32"))
      unsupported(in);
    PerLane<std::optional<uint64_t>> results;
    for (int lane = 0; lane < Lanes; ++lane)
      if (wave.isOn(lane))
        results[lane] = resultIn(lane);
    uint64_t carries = 0;
    for (int lane = 0; lane < Lanes; ++lane)
      if (std::optional<uint64_t> result = results[lane]) {
        wave.write(operands[0], *result, lane);
        carries |= operands[0].count == 1 ? (*result >> 32 & 1) << lane : 0;
      }
    if (setsMask)
      wave.write(operands[1], carries);
  }

  Wave &wave;
  const Instruction &in;
  const std::string &name;
  const std::vector<Operand> &operands;
  bool setsMask;
  size_t firstSource;
  bool halves;
  std::array<Field, 3> selects;
  Operation operation = nullptr;
};

} // namespace

void runVector(Wave &wave, const Instruction &instruction) { Valu(wave, instruction).run(); }

} // namespace emulator
