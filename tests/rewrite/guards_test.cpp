// Loads under an EXEC mask: the `flatten` pass, and what the proof needs for it.
#include "support/judged_rewrite.h"

#include <fmt/format.h>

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

TEST(Guards, OneWithAStoreKeepsItsBranch) {
  std::string text =
      guardedLoads("v_mov_b32 v3, v2|global_store_dword v1, v2, s[6:7] offset:2048|");
  Optimized result = optimizeText(text);
  EXPECT_FALSE(result.proofFailed);
  RandomKernel launcher(1);
  EXPECT_TRUE(launcher.run(result.assembly, 3, {}) == launcher.run(text, 3, {}));
  EXPECT_THAT(proofFailures(text, replaced(text, "s_cbranch_execz skip0", "")), Not(IsEmpty()));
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
  for (std::string work : {"v_add_co_u32 v12, s[12:13], 1, v12|", "s_mov_b32 s12, 9|",
                           "v_readfirstlane_b32 s12, v8|", "v_writelane_b32 v12, s4, 3|"})
    EXPECT_EQ(dropsBranch(work), RefusedAndUnlike) << work;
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
