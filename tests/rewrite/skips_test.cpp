// Branches round ALU work: the `enclose` pass, and what the proof needs for it.
#include "support/judged_rewrite.h"

#include <fmt/format.h>

namespace gcnweave::test {
namespace {

const std::string OnOddTrips = "s_bitcmp1_b32 s8, 0|s_cbranch_scc0 skip|";
const std::string OnOddTripsByVcc =
    "s_and_b32 s9, s8, 1|v_cmp_gt_u32 vcc, s9, v0|s_cbranch_vccz skip|";

/// Four loads in a row, and amid them a sum that only some trips rescale, as attention does.
std::string rescaling(const std::string &branch) {
  std::string loop;
  for (int load = 0; load < 4; ++load) {
    loop += fmt::format("global_load_dword v2, v1, s[4:5] offset:{}|", 256 * load);
    if (load == 1)
      loop += branch + "s_waitcnt vmcnt(0)|v_mad_u32_u24 v12, v12, 7, v2|v_not_b32 v13, v13|skip:|";
    loop += "s_waitcnt vmcnt(0)|v_mad_u32_u24 v12, v12, 3, v2|" + Mfma;
  }
  return kernelWith("", loop, "");
}

TEST(Skips, BothWaysStayInTheNewLoop) {
  for (const std::string &branch : {OnOddTrips, OnOddTripsByVcc}) {
    SCOPED_TRACE(branch);
    std::string text = rescaling(branch);
    Optimized result = rewriteAndJudge(text);
    EXPECT_GT(firstLoop(result).speedup(), 2);
    EXPECT_THAT(result.assembly, Not(HasSubstr(" skip\n")));
    if (branch == OnOddTrips)
      expectRefused(text, result, "s_cbranch_scc0 .L", "s_cbranch_scc1 .L");
    else
      expectRefused(text, result, "s_cbranch_vccz", "s_cbranch_vccnz");
    expectRefused(text, result, ", 7, ", ", 9, ");
  }
}

TEST(Skips, WithoutThePassOneWayLeavesTheNewLoop) {
  Request request;
  request.passes = {"rename", "pipeline", "interleave", "waits", "nops"};
  EXPECT_THAT(rewriteAndJudge(rescaling(OnOddTrips), request).assembly, HasSubstr(" skip\n"));
}

TEST(Skips, OneWithAWaitMayAlsoStayBehindASideExit) {
  const std::string SideExit = "s_bitcmp1_b32 s8, 1|s_cbranch_scc0 past|"
                               "global_load_dword v15, v1, s[4:5]|s_waitcnt vmcnt(0)|past:|";
  Optimized result = rewriteAndJudge(rescaling(SideExit + OnOddTrips));
  EXPECT_THAT(result.assembly, HasSubstr("_skip\n"));
  EXPECT_THAT(result.assembly, HasSubstr(" skip\n"));
}

using Verdict = std::pair<bool, bool>;
const Verdict ProvedAndAlike{true, true}, RefusedAndUnlike{false, false};

Verdict compare(const std::string &oneLoop, const std::string &otherLoop) {
  std::string before = kernelWith("", oneLoop + Mfma, ""),
              after = kernelWith("", otherLoop + Mfma, "");
  RandomKernel launcher(1);
  bool isAlike = std::ranges::all_of(emulator::AllTimings, [&](emulator::Timing timing) {
    return launcher.run(before, 4, {}) == launcher.run(after, 4, timing);
  });
  return {proofFailures(before, after).empty(), isAlike};
}

TEST(Skips, OnlyWorkThatIsIndependentMayPassOne) {
  const std::string Skip = OnOddTrips + "v_add_u32 v12, v13, v12|skip:|";
  auto passes = [&](const std::string &work) { return compare(Skip + work, work + Skip); };
  EXPECT_EQ(passes("global_load_dword v15, v1, s[4:5]|s_waitcnt vmcnt(0)|"), ProvedAndAlike);
  EXPECT_EQ(passes("v_not_b32 v13, v13|"), RefusedAndUnlike);
  EXPECT_EQ(passes("v_not_b32 v12, v12|"), RefusedAndUnlike);
  EXPECT_EQ(passes("v_add_u32 v15, v12, v15|"), RefusedAndUnlike);
}

TEST(Skips, TheTestAndTheWorkMustStayTheSame) {
  auto skip = [](const std::string &branch, const std::string &inside, const std::string &behind) {
    return branch + inside + "skip:|" + behind;
  };
  const std::string Sum = "v_add_u32 v12, v13, v12|", Count = "v_add_u32 v15, 1, v15|";
  const std::string Original = skip(OnOddTrips, Sum, Count);
  EXPECT_EQ(compare(Original, Count + skip(OnOddTrips, Sum, "")), ProvedAndAlike);
  EXPECT_EQ(compare(Original, skip(OnOddTrips, Sum + Count, "")), RefusedAndUnlike);
  EXPECT_EQ(compare(Original, Sum + Count), RefusedAndUnlike);
  for (std::string test : {"s_bitcmp1_b32 s8, 2|", "s_cmp_eq_u32 s8, 1|"})
    EXPECT_EQ(compare(Original, skip(test + "s_cbranch_scc0 skip|", Sum, Count)), RefusedAndUnlike);
}

TEST(Skips, AWaitInsideOneCoversNothingBehindIt) {
  auto with = [](const std::string &inside, const std::string &behind) {
    return "global_load_dword v2, v1, s[4:5]|" + OnOddTrips + inside + "v_not_b32 v13, v13|skip:|" +
           behind + "v_add_u32 v12, v2, v12|v_mov_b32 v2, 0|";
  };
  const std::string Wait = "s_waitcnt vmcnt(0)|";
  EXPECT_EQ(compare(with(Wait, Wait), with("", Wait)), ProvedAndAlike);
  EXPECT_EQ(compare(with(Wait, Wait), with(Wait, "")), RefusedAndUnlike);
}

TEST(Skips, ItsWorkCountsAsNoWaitStates) {
  // The new loop may not count on a skip to part a write of an SGPR from the load that reads it.
  auto with = [](const std::string &pad) {
    return kernelWith("v_mov_b32 v3, s4|",
                      "s_bitcmp1_b32 s8, 0|v_readfirstlane_b32 s4, v3|s_cbranch_scc0 skip|" +
                          repeat("v_add_u32 v13, 1, v13|", 5) + "skip:|" + pad +
                          "global_load_dword v15, v1, s[4:5]|s_waitcnt vmcnt(0)|" + Mfma,
                      "");
  };
  EXPECT_THAT(proofFailures(with("s_nop 4|"), with("")), ElementsAre("missing-nop"));
}

} // namespace
} // namespace gcnweave::test
