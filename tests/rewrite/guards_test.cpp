// Loads under an EXEC mask: the `flatten` pass, and what the proof needs for it.
#include "support/judged_rewrite.h"

#include <fmt/format.h>
#include <regex>

namespace gcnweave::test {
namespace {

using ::testing::StartsWith;

/// No lane is on in the last trip, and twenty more in each one before it.
const std::string Mask = "s_mul_i32 s9, s8, 20|s_sub_u32 s9, s9, 20|v_cmp_gt_u32 vcc, s9, v0|";
const std::string Narrow = "s_and_saveexec_b64 s[10:11], vcc|",
                  Restore = "s_or_b64 exec, exec, s[10:11]|";

/// As LLVM writes a masked load. `use` takes the word in v2 to v3, which is 7 in the other lanes.
std::string guardedLoads(const std::string &use) {
  std::string loop = Mask;
  for (int load = 0; load < 4; ++load)
    loop += fmt::format("v_mov_b32 v3, 7|{0}s_cbranch_execz skip{1}|"
                        "global_load_dword v2, v1, s[4:5] offset:{2}|s_waitcnt vmcnt(0)|{3}"
                        "skip{1}:|{4}v_mad_u32_u24 v12, v12, 3, v3|{5}",
                        Narrow, load, 256 * load, use, Restore, Mfma);
  // With s39 named, the kernel has pairs to spare for the masks.
  return kernelWith("s_mov_b32 s39, 0|", loop, "");
}

TEST(Guards, MaskedLoadsGoOutTogether) {
  for (std::string use : {"v_mov_b32 v3, v2|", "v_lshrrev_b32 v3, 16, v2|"}) {
    SCOPED_TRACE(use);
    std::string text = guardedLoads(use);
    Optimized result = rewriteAndJudge(text);
    EXPECT_THAT(newLoop(result), Not(Contains(StartsWith("s_cbranch_exec"))));
    EXPECT_GT(firstLoop(result).speedup(), 3);
    expectRefused(text, result, "s_and_saveexec_b64", "s_or_saveexec_b64");
    expectRefused(text, result, ", 7\n", ", 8\n");
  }
}

TEST(Guards, MayHoldScalarWorkAndStores) {
  std::string text = guardedLoads("s_lshl_b32 s12, s8, 2|v_add_u32 v3, s12, v2|"
                                  "global_store_dword v1, v3, s[6:7] offset:2048|");
  std::string flat = std::regex_replace(text, std::regex("s_cbranch_execz skip."), "");
  EXPECT_THAT(proofFailures(text, flat), IsEmpty());
  RandomKernel launcher(1);
  EXPECT_TRUE(launcher.run(flat, 3, {}) == launcher.run(text, 3, {}));
  std::string unmasked = replaced(flat, "s_and_saveexec_b64", "s_or_saveexec_b64");
  EXPECT_THAT(proofFailures(text, unmasked), Not(IsEmpty()));
  EXPECT_FALSE(launcher.run(unmasked, 3, {}) == launcher.run(text, 3, {}));
}

TEST(Guards, ABranchMayGoOnlyIfTheWorkIsIdleWithoutLanes) {
  auto dropsBranch = [](const std::string &work) {
    auto with = [&](const std::string &branch) {
      return kernelWith("s_mov_b64 s[12:13], 5|",
                        Mask + Narrow + branch + work + "s_nop 4|skip:|" + Restore +
                            "v_add_u32 v12, s12, v12|" + Mfma,
                        "");
    };
    std::string before = with("s_cbranch_execz skip|"), after = with("");
    RandomKernel launcher(1);
    return std::pair(proofFailures(before, after).empty(),
                     launcher.run(before, 1, {}) == launcher.run(after, 1, {}));
  };
  const std::pair ProvedAndAlike{true, true}, RefusedAndUnlike{false, false};
  EXPECT_EQ(dropsBranch("v_add_u32 v12, 1, v12|"), ProvedAndAlike);
  EXPECT_EQ(dropsBranch("v_add_co_u32 v12, s[14:15], 1, v12|"), ProvedAndAlike);
  EXPECT_EQ(dropsBranch("global_load_dword v13, v1, s[4:5]|s_waitcnt vmcnt(0)|"), ProvedAndAlike);
  EXPECT_EQ(dropsBranch("s_mov_b32 s14, 9|v_add_u32 v12, s14, v12|"), ProvedAndAlike);
  for (std::string work : {"v_add_co_u32 v12, s[12:13], 1, v12|", "s_mov_b32 s12, 9|",
                           "v_readfirstlane_b32 s12, v8|", "v_writelane_b32 v12, s4, 3|"})
    EXPECT_EQ(dropsBranch(work), RefusedAndUnlike) << work;
}

TEST(Predicate, LetsLoadsGoAheadInALoopThatLanesLeave) {
  std::string text = kernel(
      "s_load_dwordx4 s[4:7], s[0:1], 0|s_load_dword s8, s[0:1], 16|v_lshlrev_b32 v1, 2, v0|"
      "v_mov_b32 v2, v1|v_mov_b32 v3, 0|v_and_b32 v4, 3, v0|s_mov_b32 s39, 0|s_waitcnt lgkmcnt(0)|"
      "v_cmp_gt_u32 vcc, s8, v4|s_and_saveexec_b64 s[10:11], vcc|s_cbranch_execz done|"
      "s_mov_b64 s[12:13], 0|top:|global_load_dword v5, v2, s[4:5]|v_add_u32 v2, 256, v2|"
      "v_add_u32 v4, 1, v4|v_cmp_le_u32 vcc, s8, v4|s_or_b64 s[12:13], vcc, s[12:13]|"
      "s_waitcnt vmcnt(0)|v_xad_u32 v3, v3, v4, v5|s_andn2_b64 exec, exec, s[12:13]|"
      "s_cbranch_execnz top|done:|s_or_b64 exec, exec, s[10:11]|"
      "global_store_dword v1, v3, s[6:7]|s_endpgm",
      {.vgprs = 24, .lds = 65536});
  Optimized result = rewriteAndJudge(text);
  EXPECT_GT(firstLoop(result).speedup(), 1.8);
  std::string unmasked =
      std::regex_replace(result.assembly, std::regex(R"(s_mov_b64 exec, \S+)"), "s_nop 0");
  EXPECT_THAT(proofFailures(text, unmasked), Not(IsEmpty()));
  RandomKernel launcher(1);
  EXPECT_FALSE(launcher.run(unmasked, 5, {}) == launcher.run(text, 5, {}));
}

TEST(Guards, AMaskMayBeLiftedAndPutBack) {
  auto with = [](const std::string &pause) {
    return kernelWith("",
                      Mask + Narrow + "v_add_u32 v2, 1, v13|" + pause + "v_add_u32 v12, v2, v12|" +
                          Restore + Mfma,
                      "");
  };
  auto pauseFor = [](const std::string &work) {
    return "s_or_saveexec_b64 s[10:11], s[10:11]|" + work +
           "s_and_saveexec_b64 s[10:11], s[10:11]|";
  };
  std::string before = with(""), right = with(pauseFor("v_mov_b32 v3, 0|")),
              wrong = with(pauseFor("v_mov_b32 v2, 0|"));
  RandomKernel launcher(1);
  EXPECT_THAT(proofFailures(before, right), IsEmpty());
  EXPECT_TRUE(launcher.run(before, 3, {}) == launcher.run(right, 3, {}));
  EXPECT_THAT(proofFailures(before, wrong), ElementsAre("different-value"));
  EXPECT_FALSE(launcher.run(before, 3, {}) == launcher.run(wrong, 3, {}));
}

} // namespace
} // namespace gcnweave::test
