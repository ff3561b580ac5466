// Waterfall loops over a value that is the same in all lanes.
#include "support/judged_rewrite.h"

#include <fmt/format.h>

namespace gcnweave::test {
namespace {

using ::testing::StartsWith;

/// `setUp` gives v[20:21] the base of a load. With `looped`, that is read in a waterfall.
std::string loadsThrough(const std::string &setUp, bool looped, const std::string &later = "") {
  auto ifLooped = [&](const std::string &code) { return looped ? code : ""; };
  std::string loop;
  for (int load = 0; load < 2; ++load)
    loop += ifLooped(fmt::format("s_mov_b64 s[10:11], exec|fall{}:|", load)) +
            "v_readfirstlane_b32 s12, v20|v_readfirstlane_b32 s13, v21|s_nop 4|" +
            ifLooped("v_cmp_eq_u64 vcc, s[12:13], v[20:21]|s_and_saveexec_b64 s[14:15], vcc|") +
            fmt::format("global_load_dword v{}, v1, s[12:13] offset:{}|", 2 + load, 256 * load) +
            ifLooped(fmt::format("s_xor_b64 exec, exec, s[14:15]|s_cbranch_execnz fall{}|"
                                 "s_mov_b64 exec, s[10:11]|",
                                 load));
  loop += later + "s_waitcnt vmcnt(0)|v_add3_u32 v12, v12, v2, v3|" + Mfma + Mfma + Mfma + Mfma +
          "v_add_co_u32 v20, vcc, 4, v20|s_nop 1|v_addc_co_u32 v21, vcc, 0, v21, vcc|s_nop 1|";
  return kernelWith("s_mov_b32 s39, 0|v_mov_b32 v20, s4|v_mov_b32 v21, s5|" + setUp + "s_nop 4|",
                    loop, "");
}

TEST(Waterfalls, ANeedlessOneIsRemoved) {
  std::string text = loadsThrough("", true);
  Optimized result = rewriteAndJudge(text);
  EXPECT_THAT(newLoop(result), Not(Contains(StartsWith("s_cbranch_exec"))));
  EXPECT_THAT(newLoop(result), Not(Contains(StartsWith("s_and_saveexec"))));
  EXPECT_GT(firstLoop(result).speedup(), 1.3);
  EXPECT_THAT(proofFailures(text, loadsThrough("", false)), IsEmpty());
}

TEST(Waterfalls, OneWhoseLanesDifferStays) {
  const std::string oddLanes = "v_and_b32 v22, 1, v0|v_cmp_eq_u32 vcc, 1, v22|s_nop 4|";
  for (const std::string &setUp : std::vector<std::string>{
           "v_and_b32 v22, 4, v0|v_add_u32 v20, v20, v22|",
           "v_mbcnt_lo_u32_b32 v22, 1, 0|v_lshl_add_u32 v20, v22, 2, v20|",
           oddLanes + "v_cndmask_b32_e64 v22, 0, 4, vcc|v_add_u32 v20, v20, v22|",
           oddLanes + "v_addc_co_u32_e64 v22, s[16:17], 0, 0, vcc|v_lshl_add_u32 v20, v22, 2, v20|",
           oddLanes + "s_and_saveexec_b64 s[16:17], vcc|v_add_u32 v20, 4, v20|"
                      "s_mov_b64 exec, s[16:17]|",
           "s_add_u32 s16, s4, 4|v_writelane_b32 v20, s16, 3|"}) {
    SCOPED_TRACE(setUp);
    std::string text = loadsThrough(setUp, true), twin = loadsThrough(setUp, false);
    RandomKernel launcher(1);
    EXPECT_FALSE(launcher.run(text, 3, {}) == launcher.run(twin, 3, {}));
    EXPECT_THAT(proofFailures(text, twin), Not(IsEmpty()));
    Optimized result = optimizeText(text);
    EXPECT_FALSE(result.proofFailed);
    EXPECT_TRUE(launcher.run(result.assembly, 3, {}) == launcher.run(text, 3, {}));
  }
}

TEST(Waterfalls, OneWhoseMaskIsUsedLaterStays) {
  const std::string use = "v_add_u32 v12, s14, v12|", setUp = "s_mov_b64 s[14:15], 0|";
  std::string text = loadsThrough(setUp, true, use), twin = loadsThrough(setUp, false, use);
  RandomKernel launcher(1);
  EXPECT_FALSE(launcher.run(text, 3, {}) == launcher.run(twin, 3, {}));
  EXPECT_THAT(proofFailures(text, twin), Not(IsEmpty()));
}

} // namespace
} // namespace gcnweave::test
