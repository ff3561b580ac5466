// How often each block runs, from the arguments and from what the code shows.
#include "analysis/paths/launch_run.h"
#include "support/testing.h"

#include <fmt/format.h>

namespace gcnweave::test {
namespace {

const std::string LoadArguments = "s_load_dwordx2 s[8:9], s[0:1], 0x10|s_waitcnt lgkmcnt(0)|";
const std::string Work = "global_load_dword v1, v0, s[4:5]|";

/// By label, for one wave.
std::map<std::string, double> runsOf(const std::string &body, const Dispatch &dispatch,
                                     int wave = 0) {
  Parsed parsed(kernel(LoadArguments + body + "|s_endpgm"));
  const Analyses &analyses = parsed.analyses;
  LaunchRun run = runLaunch(analyses, dispatch, 256);
  std::vector<double> runs =
      countRuns(analyses.cfg, pathOf(analyses, run.runs[run.runOfWave[wave]].decisions));
  std::map<std::string, double> named;
  for (const Label &label : analyses.function.labels)
    named[label.name] = runs[analyses.cfg.blockOf[label.index]];
  return named;
}

Dispatch withArguments(int64_t first, int64_t second = 0) {
  return {.arguments = {{"@16", first}, {"@20", second}}};
}

std::string countedLoop(const std::string &inside, const std::string &test = "s_cmp_lt_i32") {
  return fmt::format(
      "s_mov_b32 s10, 0|top:|{}{}s_add_i32 s10, s10, 1|{} s10, s8|s_cbranch_scc1 top|", Work,
      inside, test);
}

TEST(Paths, CountAnyNumberOfTripsExactly) {
  for (const char *test : {"s_cmp_lt_i32", "s_cmp_lg_u32"})
    for (int trips : {1, 2, 13, 14, 15, 26, 27, 1000, 2'000'000'001})
      EXPECT_EQ(runsOf(countedLoop("", test), withArguments(trips))["top"], trips) << test;
}

TEST(Paths, LeaveTheCounterAsTheLoopWould) {
  std::string body = countedLoop("") + "again:|" + Work +
                     "s_add_i32 s10, s10, -10|s_cmp_gt_i32 s10, 0|s_cbranch_scc1 again";
  EXPECT_EQ(runsOf(body, withArguments(70'000))["again"], 7000);
}

TEST(Paths, MultiplyTheTripsOfANest) {
  std::string body = "s_mov_b32 s11, 0|outer:|" + countedLoop("") +
                     "s_add_i32 s11, s11, 1|s_cmp_lt_i32 s11, s9|s_cbranch_scc1 outer";
  std::map runs = runsOf(body, withArguments(5000, 300));
  EXPECT_EQ(runs["outer"], 300);
  EXPECT_EQ(runs["top"], 5000 * 300);
}

TEST(Paths, TakeNoDoublingCounterForALinearOne) {
  std::string body = "s_mov_b32 s10, 1|top:|" + Work +
                     "s_lshl_b32 s10, s10, 1|s_cmp_lt_u32 s10, s8|s_cbranch_scc1 top";
  EXPECT_EQ(runsOf(body, withArguments(1 << 30))["top"], 30);
}

TEST(Paths, DivideAsCompilersDo) {
  std::string divide = "v_cvt_f32_u32 v2, s9|v_rcp_iflag_f32 v2, v2|v_mul_f32 v2, 0x4f7ffffe, v2|"
                       "v_cvt_u32_f32 v2, v2|s_nop 0|v_readfirstlane_b32 s11, v2|"
                       "s_mul_hi_u32 s8, s8, s11|";
  EXPECT_EQ(runsOf(divide + countedLoop(""), withArguments(7003, 7))["top"], 1000);
}

TEST(Paths, GiveEachWaveItsOwn) {
  std::string body = "v_readfirstlane_b32 s11, v0|s_cmp_lt_u32 s11, 128|s_cbranch_scc1 low|high:|"
                     "s_nop 0|s_endpgm|low:|s_nop 0";
  EXPECT_EQ(runsOf(body, {}, 1)["low"], 1);
  EXPECT_EQ(runsOf(body, {}, 2)["low"], 0);
}

TEST(Paths, TakeTripsOnlyWhereTheArgumentsGiveNone) {
  EXPECT_EQ(runsOf(countedLoop(""), {})["top"], ManyTrips);
  EXPECT_EQ(runsOf(countedLoop("", "s_cmp_lg_u32"), {.trips = {{"", 1e9}}})["top"], 1e9);
  EXPECT_EQ(runsOf(countedLoop(""), {.trips = {{"top", 5}}})["top"], 5);
  Dispatch both = withArguments(9);
  both.trips[""] = 5;
  EXPECT_EQ(runsOf(countedLoop(""), both)["top"], 9);
}

TEST(Paths, LeaveAnUnrolledLoopInTheMiddle) {
  std::string half = Work + "s_add_i32 s10, s10, 1|s_cmp_lt_i32 s10, s8|s_cbranch_scc0 out|";
  std::map runs =
      runsOf("top:|" + half + "second:|" + half + "s_branch top|out:", {.trips = {{"", 2.5}}});
  EXPECT_EQ(runs["top"], 3);
  EXPECT_EQ(runs["second"], 2);
}

TEST(Paths, EndEvenIfTheCodeDoesNot) {
  Parsed parsed(kernel("top:|s_nop 0|s_branch top"));
  EXPECT_TRUE(runLaunch(parsed.analyses, {}, WaveLanes).runs[0].wasCutShort);
}

std::string everySoOften(const std::string &test) {
  return "s_mov_b32 s11, 0|" +
         countedLoop("s_add_i32 s11, s11, 1|" + test +
                     "|s_cbranch_scc1 next|rare:|s_mov_b32 s11, 0|" +
                     repeat("global_store_dword v0, v1, s[6:7]|", 9) + "next:|");
}

TEST(Paths, SeeACounterThatWraps) {
  std::map runs = runsOf(everySoOften("s_cmp_lg_u32 s11, 64"), withArguments(64'000));
  EXPECT_EQ(runs["top"], 64'000);
  EXPECT_EQ(runs["rare"], 1000);
}

TEST(Paths, MakeTheCommonOneTheLoops) {
  auto lengthOf = [](const std::string &test, const Dispatch &dispatch) {
    Parsed parsed(kernel(LoadArguments + everySoOften(test) + "s_endpgm"));
    return Analyses(parsed.file.functions[0], parsed.file.target, &dispatch).loops[0].path.size();
  };
  constexpr size_t Common = 7, Heaviest = Common + 10;
  EXPECT_EQ(lengthOf("s_cmp_lg_u32 s11, 64", {}), Common);
  EXPECT_EQ(lengthOf("s_cmp_lg_u32 s11, s9", {}), Common) << "two numbers are seldom equal";
  EXPECT_EQ(lengthOf("s_cmp_lg_u32 s11, s9", withArguments(100, 1)), Heaviest);
  EXPECT_EQ(lengthOf("s_cmp_lt_u32 s11, s9", {}), Heaviest) << "nothing tells";
}

} // namespace
} // namespace gcnweave::test
