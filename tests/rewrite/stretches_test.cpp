// The code outside loops, and loops that neither multiply nor accumulate.
#include "referee/referee.h"
#include "support/files.h"
#include "support/judged_rewrite.h"
#include "support/process.h"

#include <fmt/format.h>

namespace gcnweave::test {
namespace {

const std::string Start = "s_load_dwordx4 s[4:7], s[0:1], 0|s_load_dword s8, s[0:1], 16|"
                          "v_lshlrev_b32 v1, 4, v0|v_mov_b32 v3, 0|s_waitcnt lgkmcnt(0)|";
const std::string StoreSum = "global_store_dword v1, v3, s[6:7]|";

std::string addLoaded(int offset) {
  return fmt::format(
      "global_load_dword v2, v1, s[4:5] offset:{}|s_waitcnt vmcnt(0)|v_add_u32 v3, v2, v3|",
      offset);
}

/// With a small grid, and with the promises given.
Optimized rewrite(const std::string &text, const std::string &promises = "barriers-only = true") {
  TemporaryFolder folder;
  writeFile(folder / "rules.toml", "[assume]\n" + lines(promises));
  Request request;
  request.grid = "1";
  request.rules = {folder / "rules.toml"};
  Optimized result = optimizeText(text, request);
  EXPECT_FALSE(result.proofFailed);
  EXPECT_THAT(referee::objections(referee::requestsFor(text), result.assembly), IsEmpty());
  RandomKernel launcher(1);
  for (int trips : {1, 2, 5})
    for (emulator::Timing timing : emulator::AllTimings)
      EXPECT_TRUE(launcher.run(result.assembly, trips, timing) == launcher.run(text, trips, {}));
  return result;
}

/// L for a load, S for a store, W for a wait on them, and B for a barrier.
std::string accessesOf(const Optimized &result) {
  std::string letters;
  for (Parsed parsed(result.assembly); const Instruction &next : parsed.analyses.function.code)
    if (next.kind() == Kind::VectorMemory)
      letters += next.desc->has(Stores) ? 'S' : 'L';
    else if (next.waits()[Vmcnt] != NoWait[Vmcnt])
      letters += 'W';
    else if (next.kind() == Kind::Barrier)
      letters += 'B';
  return letters;
}

TEST(Stretches, SendLoadsOutTogether) {
  std::string text =
      kernel(Start + addLoaded(0) + addLoaded(4) + addLoaded(8) + StoreSum + "s_endpgm",
             {.vgprs = 4, .lds = 0});
  Optimized result = rewrite(text);
  EXPECT_EQ(accessesOf(result), "LLLWWWS");
  const KernelReport &report = result.report.kernels[0];
  EXPECT_GT(report.speedup(), 1.15);
  EXPECT_EQ(report.after->resources.used.vgprs, 6);
  EXPECT_EQ(report.after->occupancy.groups, report.before.occupancy.groups);
  EXPECT_THAT(
      proofFailures(text, replaced(result.assembly, "vmcnt(1)", "vmcnt(2)"), "", barriersOnly()),
      ElementsAre("missing-wait"));
}

TEST(Stretches, LiftALoadOverAMaskAndABarrier) {
  std::string masked =
      "v_cmp_gt_u32 vcc, 9, v0|s_and_saveexec_b64 s[10:11], vcc|ds_write_b32 v1, v3|"
      "s_or_b64 exec, exec, s[10:11]|s_waitcnt lgkmcnt(0)|s_barrier|";
  EXPECT_THAT(accessesOf(rewrite(
                  kernel(Start + addLoaded(0) + masked + addLoaded(4) + StoreSum + "s_endpgm"))),
              ::testing::StartsWith("LLW"));
}

TEST(Stretches, BatchGuardedLoads) {
  auto guarded = [](int lanes, const std::string &work) {
    return fmt::format(
        "v_cmp_gt_u32 vcc, {0}, v0|s_and_saveexec_b64 s[10:11], vcc|s_cbranch_execz past{0}|"
        "{1}past{0}:|s_or_b64 exec, exec, s[10:11]|",
        lanes, work);
  };
  std::string text = kernel(Start + guarded(9, addLoaded(0)) + guarded(40, addLoaded(4)) +
                            guarded(0, addLoaded(8)) + guarded(60, StoreSum) + "s_endpgm");
  Optimized result = rewrite(text);
  EXPECT_EQ(accessesOf(result), "LLLWWWS");
  EXPECT_THAT(
      proofFailures(text, replaced(result.assembly, "vcc, 40,", "vcc, 41,"), "", barriersOnly()),
      ElementsAre("different-value"));
}

TEST(Stretches, RunNoLoadThatABranchWouldSkip) {
  std::string text = kernel(Start + addLoaded(0) + "s_cmp_gt_u32 s8, 1|s_cbranch_scc0 end|" +
                            addLoaded(4) + "end:|" + StoreSum + "s_endpgm");
  EXPECT_EQ(rewrite(text).assembly, text);
}

TEST(Stretches, PassAStoreOnlyWithEvidence) {
  std::string text = withPointers(kernel(Start + addLoaded(0) + StoreSum + addLoaded(4) +
                                         "global_store_dword v1, v3, s[6:7] offset:4|s_endpgm"));
  EXPECT_EQ(accessesOf(rewrite(text)), "LWSLWS");
  EXPECT_EQ(accessesOf(rewrite(text, "barriers-only = true|distinct-arguments = true")), "LLWSWS");
}

TEST(Stretches, LeaveALoadInFlightNoYoungerThanItWas) {
  std::string text =
      kernel(Start + addLoaded(0) + addLoaded(4) +
             "global_load_dword v9, v1, s[4:5] offset:8|"
             "global_load_dword v10, v1, s[4:5] offset:12|s_cmp_gt_u32 s8, 1|s_cbranch_scc0 end|"
             "s_waitcnt vmcnt(1)|v_add_u32 v3, v9, v3|end:|" +
             StoreSum + "s_endpgm");
  EXPECT_GT(rewrite(text).report.kernels[0].speedup(), 1.1);
}

TEST(Stretches, KeepCommentsLabelsAndLocations) {
  std::string text = kernel(".file 1 \"a.c\"|.loc 1 1|" + Start + addLoaded(0) +
                            ".file 2 \"b.c\"|.loc 2 7|.Ltmp0:|; the second|" + addLoaded(4) +
                            StoreSum + "s_endpgm");
  std::string after = rewrite(text).assembly;
  EXPECT_THAT(after,
              ::testing::ContainsRegex(
                  "; the second\n.loc 2 7\n\t?global_load_dword v[0-9]+, v1, s.4:5. offset:4"));
  EXPECT_THAT(after, HasSubstr(".Ltmp0:"));
  EXPECT_LT(after.find(".file 2"), after.find(".loc 2"));
}

TEST(Stream, PipelinesALoopThatStores) {
  std::string text = withPointers(kernel(
      Start + "top:|global_load_dword v2, v1, s[4:5]|s_waitcnt vmcnt(0)|v_xor_b32 v3, 1, v2|" +
      StoreSum +
      "v_add_u32 v1, 4, v1|s_add_i32 s8, s8, -1|s_cmp_gt_i32 s8, 0|s_cbranch_scc1 top|s_endpgm"));
  KernelReport held = rewrite(text).report.kernels[0];
  EXPECT_LT(held.speedup(), 1.1);
  auto advice = std::ranges::find(held.loops[0].advice, "distinct-arguments", &Advice::id);
  ASSERT_NE(advice, held.loops[0].advice.end());
  EXPECT_GT(advice->speedup, 1.5);
  KernelReport freed =
      rewrite(text, "barriers-only = true|distinct-arguments = true").report.kernels[0];
  EXPECT_EQ(freed.loops[0].rule, "stream");
  EXPECT_GT(freed.speedup(), 1.5);
}

} // namespace
} // namespace gcnweave::test
