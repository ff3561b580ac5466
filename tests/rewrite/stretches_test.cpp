// The code outside loops, and loops that neither multiply nor accumulate.
#include "referee/referee.h"
#include "report/views.h"
#include "support/files.h"
#include "support/judged_rewrite.h"
#include "support/process.h"
#include "support/text.h"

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
Optimized rewrite(const std::string &text, const std::string &promises = "barriers-only = true",
                  Request request = {}) {
  TemporaryFolder folder;
  writeFile(folder / "rules.toml", "[assume]\n" + lines(promises));
  request.grid = request.grid.empty() ? "1" : request.grid;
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
  EXPECT_EQ(accessesOf(result), "LLLWWS");
  const KernelReport &report = result.report.kernels[0];
  EXPECT_GT(report.speedup(), 1.15);
  EXPECT_EQ(report.after->resources.used.vgprs, 6);
  EXPECT_EQ(report.after->occupancy.groups, report.before.occupancy.groups);
  EXPECT_THAT(
      proofFailures(text, replaced(result.assembly, "vmcnt(0)", "vmcnt(1)"), "", barriersOnly()),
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
  EXPECT_EQ(accessesOf(result), "LLLWWS");
  EXPECT_THAT(
      proofFailures(text, replaced(result.assembly, ", 40, v0", ", 41, v0"), "", barriersOnly()),
      ElementsAre("different-value"));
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

TEST(Stretches, KeepAWriteToALaneThatMayHaveNoThread) {
  std::string text =
      kernel(Start + "v_writelane_b32 v9, 7, 40|v_mov_b32 v9, v0|" + addLoaded(0) + addLoaded(4) +
             "v_readlane_b32 s9, v9, 40|s_nop 4|v_add_u32 v3, s9, v3|" + StoreSum + "s_endpgm");
  std::string after = rewrite(text).assembly;
  EXPECT_NE(after, text);
  EXPECT_THAT(after, HasSubstr("v_writelane_b32"));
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

Request withCount(int n) {
  Request request;
  request.arguments = {fmt::format("@16={}", n)};
  return request;
}

TEST(Stretches, PadAheadOfALoopOnlyWhereItsAddressMatters) {
  auto addressOfLoop = [](const std::string &text) {
    Parsed parsed(text);
    return parsed.analyses.function.code[parsed.analyses.loops.at(0).path.front()].address;
  };
  for (const char *cpu : {"gfx90a", "gfx942"}) {
    std::string text =
        kernel(Start + addLoaded(0) + "s_nop 0|" + addLoaded(4) + addLoaded(8) +
                   "top:|v_add_u32 v3, v3, v1|s_add_i32 s8, s8, -1|s_cmp_gt_i32 s8, 0|"
                   "s_cbranch_scc1 top|" +
                   StoreSum + "s_endpgm",
               {.cpu = cpu});
    Optimized result = rewrite(text);
    EXPECT_THAT(accessesOf(result), ::testing::StartsWith("LL"));
    bool isKept = addressOfLoop(result.assembly) % 32 == addressOfLoop(text) % 32;
    EXPECT_EQ(isKept, cpu == std::string("gfx942")) << result.assembly;
  }
}

TEST(Traces, TestABranchEarlyAndMakeUpForItOnTheOtherWay) {
  std::string text = kernel(Start + addLoaded(0) + "s_cmp_gt_u32 s8, 1|s_cbranch_scc0 end|" +
                            addLoaded(4) + "end:|" + StoreSum + "s_endpgm");
  Optimized result = rewrite(text, "barriers-only = true", withCount(5));
  EXPECT_THAT(accessesOf(result), ::testing::StartsWith("LLW"));
  const std::string &after = result.assembly;
  EXPECT_LT(after.find("s_cbranch"), after.find("offset:4")) << "no load runs that would not have";
  size_t exit = after.find("_exit:");
  ASSERT_NE(exit, std::string::npos);
  std::string withoutCompensation =
      after.substr(0, exit) + replaced(after.substr(exit), "v_add_u32", ";");
  EXPECT_THAT(proofFailures(text, withoutCompensation, "", barriersOnly()),
              ElementsAre("different-value"));
  EXPECT_EQ(rewrite(text, "barriers-only = true", withCount(1)).assembly, text);
}

TEST(Traces, StartAccumulatorsFromZeroWhereThisWayHasClearedThem) {
  std::string work, clear = repeat("v_add_u32 v3, v3, v1|", 2);
  for (int first = 16; first < 64; first += 4) {
    for (int r = first; r < first + 4; ++r)
      clear += fmt::format("v_mov_b32 v{}, 0|", r);
    work += fmt::format("v_mfma_i32_16x16x32_i8 v[{0}:{1}], v[0:1], v[0:1], v[{0}:{1}]|", first,
                        first + 3);
  }
  work += "s_nop 15|";
  for (int r = 16; r < 64; r += 4)
    work += fmt::format("v_add3_u32 v3, v3, v{}, v{}|", r, r + 3);
  std::string text = kernel(Start + clear +
                            "s_cmp_gt_u32 s8, 1|s_cbranch_scc0 join|"
                            "v_mov_b32 v19, v0|s_nop 1|join:|" +
                            work + StoreSum + "s_endpgm");
  std::string after = rewrite(text, "barriers-only = true", withCount(1)).assembly;
  std::string trace = after.substr(0, after.find("_exit:"));
  EXPECT_THAT(trace, HasSubstr("v[0:1], v[0:1], 0"));
  EXPECT_THAT(trace, Not(HasSubstr("v[0:1], v[0:1], v")));
  EXPECT_THAT(trace, Not(HasSubstr("v_mov_b"))) << "only the other way clears them";
}

TEST(Traces, StartTheNextTilesLoadsAheadOfTheLastOnesStores) {
  std::string text = withPointers(
      kernel(Start +
             "v_mov_b32 v5, v1|tile:|global_load_dword v2, v5, s[4:5]|s_and_b32 s9, s8, 1|"
             "s_waitcnt vmcnt(0)|" +
             repeat("v_mad_u32_u24 v2, v2, 5, v0|", 50) +
             "s_cmp_eq_u32 s8, 99|s_cbranch_scc1 done|inner:|"
             "v_add_u32 v3, v2, v3|s_sub_u32 s9, s9, 1|s_cbranch_scc0 inner|done:|" +
             repeat("v_mad_u32_u24 v3, v3, 3, v0|", 60) + StoreSum +
             "v_add_u32 v1, 4096, v1|v_add_u32 v5, 4, v5|s_add_i32 s8, s8, -1|s_cmp_gt_i32 s8, 0|"
             "s_cbranch_scc1 tile|s_endpgm"));
  Optimized result = rewrite(text, "barriers-only = true|distinct-arguments = true", withCount(4));
  EXPECT_THAT(accessesOf(result), HasSubstr("LS"));
  EXPECT_GT(result.report.kernels[0].speedup(), 1.02);
  EXPECT_THAT(proofFailures(text, result.assembly, "", barriersOnly()),
              ElementsAre("memory-order"));
}

TEST(Stretches, DropSpillsAndCopiesBetweenBanks) {
  std::string work;
  for (int r = 0; r < 16; r += 4)
    work += fmt::format("v_mfma_i32_16x16x32_i8 a[{0}:{1}], v[0:1], v[0:1], 0|s_nop 15|"
                        "v_accvgpr_read_b32 v4, a{0}|v_accvgpr_read_b32 v5, a{1}|"
                        "v_add3_u32 v3, v3, v4, v5|",
                        r, r + 3);
  std::string after =
      rewrite(
          kernel(Start + "v_xor_b32 v2, 5, v1|scratch_store_dword off, v2, off|" + work +
                     "scratch_load_dword v2, off, off|s_waitcnt vmcnt(0)|v_add_u32 v3, v2, v3|" +
                     StoreSum + "s_endpgm",
                 {.agprs = 16, .extra = ScratchOf32Bytes}))
          .assembly;
  EXPECT_THAT(after, Not(HasSubstr("scratch_")));
  EXPECT_THAT(after, Not(HasSubstr("v_accvgpr")));
}

/// It needs few registers, and names v65. Each load's address comes from the one before.
std::string chaseOnHighRegisters(int declared) {
  std::string step = "global_load_dword v65, v64, s[4:5]|s_waitcnt vmcnt(0)|"
                     "v_and_b32 v64, 0xffc, v65|";
  return kernel(Start + "v_mov_b32 v64, v1|" + repeat(step, 8) + "v_mov_b32 v3, v65|" + StoreSum +
                    "s_endpgm",
                {.vgprs = declared, .lds = 0});
}

TEST(Registers, AreLoweredWhereOneMoreWorkgroupSavesARound) {
  Request request;
  request.grid = "2432";
  std::string text = chaseOnHighRegisters(66);
  Optimized result = rewrite(text, "", request);
  const KernelReport &report = result.report.kernels[0];
  EXPECT_EQ(report.before.occupancy.groups, 7);
  EXPECT_THAT(summaryText(result.report, false), HasSubstr("fewer VGPRs fit 8 workgroups"));
  EXPECT_GT(report.speedup(), 1.05);
  EXPECT_THAT(proofFailures(text, replaced(text, "next_free_vgpr 66", "next_free_vgpr 64")),
              ::testing::Contains("descriptor"));
  EXPECT_EQ(rewrite(text, "").assembly, text) << "one workgroup gains nothing";
  std::string padded = chaseOnHighRegisters(72);
  EXPECT_EQ(rewrite(padded, "", request).assembly, padded);
}

TEST(Stream, PipelinesALoopThatWorksInPlace) {
  auto steppedBy = [](int bytes) {
    return kernel(fmt::format(
        "{}top:|global_load_dword v2, v1, s[6:7]|s_waitcnt vmcnt(0)|v_add_u32 v3, v0, v2|{}"
        "v_add_u32 v1, {}, v1|s_add_i32 s8, s8, -1|s_cmp_gt_i32 s8, 0|s_cbranch_scc1 top|s_endpgm",
        Start, StoreSum, bytes));
  };
  Optimized result = rewrite(steppedBy(4096));
  EXPECT_GT(result.report.kernels[0].speedup(), 1.5);
  // With this step, each lane loads what its neighbour has just stored.
  auto overlapping = [](std::string text) {
    while (contains(text, "4096,"))
      text = replaced(text, "4096,", "16,");
    return text;
  };
  EXPECT_THAT(proofFailures(steppedBy(16), overlapping(result.assembly), "", barriersOnly()),
              ElementsAre("memory-order"));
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
