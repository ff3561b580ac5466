#include "support/testing.h"

namespace gcnweave::test {
namespace {

struct Effect {
  const char *cpu, *text, *reads, *writes;
};

std::string registersOf(const Instruction &instruction, bool Operand::*role) {
  std::set<std::string> names;
  for (const Operand &operand : instruction.operands)
    if (operand.*role && operand.regs.first != reg::Mode &&
        (operand.regs != ExecPair || operand.writes))
      names.insert(registerName(operand.regs));
  std::string text;
  for (const std::string &name : names)
    text += (text.empty() ? "" : " ") + name;
  return text;
}

TEST(Effects, IncludeWhatTheTextHides) {
  for (auto [cpu, text, reads, writes] : std::vector<Effect>{
           {"gfx942", "v_fmac_f32 v1, v2, v3", "v1 v2 v3", "v1"},
           {"gfx942", "v_dot2c_f32_f16 v1, v2, v3", "v1 v2 v3", "v1"},
           {"gfx942", "v_writelane_b32 v1, s2, 3", "s2 v1", "v1"},
           {"gfx942", "v_swap_b32 v1, v2", "v1 v2", "v1 v2"},
           {"gfx950", "v_permlane32_swap_b32 v1, v2", "v1 v2", "v1 v2"},
           {"gfx90a", "buffer_load_short_d16_hi v1, v2, s[4:7], 0 offen", "s[4:7] v1 v2", "v1"},
           {"gfx942", "v_mov_b32_sdwa v1, v2 dst_sel:BYTE_0", "v1 v2", "v1"},
           {"gfx942", "v_mov_b32_sdwa v1, v2 dst_sel:BYTE_0 dst_unused:UNUSED_PAD", "v2", "v1"},
           {"gfx942", "v_mov_b32_dpp v1, v2 row_shr:1", "v1 v2", "v1"},
           {"gfx942", "v_fma_mixlo_f16 v1, v2, v3, v4", "v1 v2 v3 v4", "v1"},
           {"gfx942", "v_cvt_pk_fp8_f32 v1, v2, v3", "v1 v2 v3", "v1"},
           {"gfx942", "v_cmpx_eq_u32 vcc, v1, v2", "v1 v2", "exec vcc"},
           {"gfx942", "v_div_fmas_f32 v1, v2, v3, v4", "v2 v3 v4 vcc", "v1"},
           {"gfx942", "s_cmov_b32 s1, s2", "s1 s2 scc", "s1"},
           {"gfx942", "s_addk_i32 s1, 5", "s1", "s1 scc"},
           {"gfx942", "ds_read_b32 v1, v2", "v2", "v1"},
           {"gfx950", "buffer_load_dwordx4 v1, s[4:7], 0 offen lds", "m0 s[4:7] v1", ""},
           {"gfx942", "v_smfmac_f32_16x16x32_f16 a[0:3], v[2:3], v[4:7], v1",
            "a[0:3] v1 v[2:3] v[4:7]", "a[0:3]"}}) {
    Parsed parsed(lines(text), cpu);
    EXPECT_EQ(registersOf(parsed.analyses.function.code[0], &Operand::reads), reads) << text;
    EXPECT_EQ(registersOf(parsed.analyses.function.code[0], &Operand::writes), writes) << text;
  }
}

TEST(Effects, GiveEachMfmaItsPasses) {
  for (auto [cpu, text, passes] : std::vector<std::tuple<const char *, const char *, int>>{
           {"gfx908", "v_mfma_f32_32x32x8f16 a[0:15], v[0:1], v[2:3], a[0:15]", 16},
           {"gfx90a", "v_mfma_f32_4x4x4f16 a[0:3], v[0:1], v[2:3], 0", 2},
           {"gfx942", "v_mfma_f32_16x16x16_f16 a[0:3], v[0:1], v[2:3], 0", 4},
           {"gfx942", "v_mfma_f32_16x16x4_f32 a[0:3], v0, v2, 0", 8},
           {"gfx950", "v_mfma_f64_16x16x4_f64 a[0:7], v[0:1], v[2:3], 0", 16},
           {"gfx950", "v_mfma_f32_16x16x128_f8f6f4 a[0:3], v[0:7], v[8:15], 0", 8},
           {"gfx950", "v_mfma_f32_16x16x128_f8f6f4 a[0:3], v[0:3], v[8:11], 0 cbsz:4 blgp:4", 4}})
    EXPECT_EQ(Parsed(lines(text), cpu).analyses.function.code[0].desc->matrix().passes, passes)
        << text;
}

TEST(Effects, FindRegistersUnderModifiers) {
  std::string text = "v_fma_f32 v1, -v2, |v3|, -|v4|\n";
  Parsed parsed(text, "gfx942");
  std::vector<std::string> tokens;
  for (const Operand &operand : parsed.analyses.function.code[0].operands)
    if (operand.isVector())
      tokens.push_back(text.substr(operand.tokenAt, operand.tokenLength));
  EXPECT_THAT(tokens, ElementsAre("v1", "v2", "v3", "v4"));
}

} // namespace
} // namespace gcnweave::test
