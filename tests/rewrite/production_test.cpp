// A loop for each thing that holds compiled kernels back. Each rewrite is proved, refereed and run,
// and has a wrong twin that the proof must refuse.
#include "support/judged_rewrite.h"
#include "support/samples.h"

#include <fmt/format.h>

namespace gcnweave::test {
namespace {

/// Four times: loads, waits, and multiplies.
const std::string SerialLoads =
    repeat("global_load_dwordx2 v[8:9], v1, s[4:5]|s_waitcnt vmcnt(0)|" + Mfma, 4);

using ::testing::StartsWith;

std::string reloadAndAdd(int offset) {
  return fmt::format("scratch_load_dword v2, off, off offset:{}|s_waitcnt vmcnt(0)|"
                     "v_add_u32 v12, v2, v12|",
                     offset);
}
const std::string Spill = "scratch_store_dwordx4 off, v[12:15], off|";

TEST(Production, APermuteUnderAMaskKeepsOnlyTheLanesThatAreOff) {
  std::string permute = "v_cmp_gt_u32 vcc, 40, v0|s_and_saveexec_b64 s[10:11], vcc|"
                        "ds_bpermute_b32 v2, v1, v13|s_waitcnt lgkmcnt(0)|v_mov_b32 v12, v2|"
                        "s_mov_b64 exec, s[10:11]|";
  auto with = [&](const std::string &old, const std::string &after) {
    return kernelWith("", Mfma, "v_mov_b32 v2, " + old + "|" + permute + after);
  };
  EXPECT_THAT(proofFailures(with("1", ""), with("2", "")), IsEmpty());
  RandomKernel launcher(1);
  EXPECT_TRUE(launcher.run(with("1", ""), 1, {}) == launcher.run(with("2", ""), 1, {}));
  std::string readsAll = "v_mov_b32 v13, v2|";
  EXPECT_THAT(proofFailures(with("1", readsAll), with("2", readsAll)),
              ElementsAre("different-value"));
  EXPECT_FALSE(launcher.run(with("1", readsAll), 1, {}) ==
               launcher.run(with("2", readsAll), 1, {}));
}

TEST(Production, SpillsStayInFreeRegisters) {
  std::string text = kernelWith(
      Spill,
      Mfma + reloadAndAdd(4) + "scratch_store_dword off, v12, off offset:16|" + reloadAndAdd(16),
      "");
  Optimized result = rewriteAndJudge(text);
  EXPECT_THAT(newLoop(result), Not(Contains(StartsWith("scratch_"))));
  expectRefused(text, result, "off offset:4", "off offset:8");
}

/// 64 registers are all that eight waves allow, and each holds a value that is made from `source`.
/// The loop changes v12.
std::string crowdedKernel(const std::string &start, const std::string &source = "v12") {
  // In two steps, so that the address cannot be made again behind the loop.
  std::string before = Spill + "v_lshlrev_b32 v1, 2, v0|v_lshlrev_b32 v1, 2, v1|", after;
  for (int r = 3; r < 60; ++r)
    if (r < 8 || r > 15) {
      before += fmt::format("v_add_u32 v{}, {}, {}|", r, r, source);
      after += fmt::format("v_mad_u32_u24 v13, v13, 3, v{}|", r);
    }
  return kernelWith(before + start,
                    Mfma + reloadAndAdd(4) + reloadAndAdd(8) + reloadAndAdd(12) + reloadAndAdd(0),
                    after + "v_xor_b32 v13, v0, v13|v_xor_b32 v13, v14, v13|",
                    {.vgprs = 60, .agprs = 4, .lds = 0});
}

TEST(Production, ALoopThatRunsTooSeldomToPayStays) {
  auto outcome = [](int trips) {
    return firstLoop(optimizeText(crowdedKernel(fmt::format("s_mov_b32 s8, {}|", trips))));
  };
  LoopReport often = outcome(1000);
  ASSERT_TRUE(often.after);
  ASSERT_GT(often.paysFrom, 1);
  EXPECT_THAT(outcome(often.paysFrom).reason, Not(HasSubstr("it runs")));
  EXPECT_THAT(outcome(1).reason, HasSubstr("it runs 1 time"));
}

TEST(Production, ValuesThatTheLoopDoesNotTouchMakeRoomForItsSpills) {
  std::string text = crowdedKernel("");
  EXPECT_THAT(firstLoop(optimizeText(text)).reason,
              HasSubstr("slower in the model with few trips"));
  Request manyTrips;
  manyTrips.trips = {"1000"};
  Optimized result = rewriteAndJudge(text, manyTrips);
  EXPECT_THAT(newLoop(result), Not(Contains(StartsWith("scratch_"))));
  const KernelReport &report = result.report.kernels[0];
  int bytes = report.after.value().resources.scratchBytes;
  EXPECT_GT(bytes, report.before.resources.scratchBytes);
  EXPECT_EQ(report.after.value().occupancy.groups, report.before.occupancy.groups);
  expectRefused(text, result, "off offset:40", "off offset:44");
  expectRefused(text, result, fmt::format("private_segment_fixed_size {}", bytes),
                "private_segment_fixed_size 32");
}

Request theLoopAlone() {
  Request request;
  request.loops = {"top"};
  return request;
}

TEST(Production, ValuesThatCanBeComputedAgainNeedNoScratch) {
  std::string text = crowdedKernel("", "v8");
  Optimized result = rewriteAndJudge(text, theLoopAlone());
  EXPECT_THAT(newLoop(result), Not(Contains(StartsWith("scratch_"))));
  const KernelReport &report = result.report.kernels[0];
  EXPECT_EQ(report.after.value().resources.scratchBytes, report.before.resources.scratchBytes);

  std::string recipe = "v20, 20, v8", wrong = result.assembly;
  ASSERT_GT(wrong.rfind(recipe), wrong.find(recipe));
  wrong.replace(wrong.rfind(recipe), recipe.size(), "v20, 20, v9");
  EXPECT_THAT(proofFailures(text, wrong), ElementsAre("different-value"));
  // The same new loop is wrong if the source has changed since.
  auto changingSource = [](const std::string &kernel) {
    return replaced(kernel, "s_nop 4", "v_mov_b32 v8, v9\ns_nop 4");
  };
  EXPECT_THAT(proofFailures(changingSource(text), changingSource(result.assembly)),
              ElementsAre("different-value"));
}

TEST(Production, TheAddressOfATableMovesInOnePiece) {
  std::string text =
      kernelWith("",
                 "s_getpc_b64 s[10:11]|s_add_u32 s10, s10, table@rel32@lo+4|"
                 "s_addc_u32 s11, s11, table@rel32@hi+12|v_mad_u32_u24 v12, v12, 3, s10|" +
                     repeat("global_load_dword v2, v1, s[4:5]|v_add_u32 v1, 4, v1|s_waitcnt "
                            "vmcnt(0)|v_add_u32 v12, v2, v12|" +
                                Mfma,
                            4),
                 "v_lshlrev_b32 v1, 4, v0|");
  Optimized result = rewriteAndJudge(text);
  EXPECT_GT(firstLoop(result).speedup(), 2);
  std::string parted = replaced(result.assembly, "s_add_u32 s10", "s_nop 0\ns_add_u32 s10");
  EXPECT_THAT(proofFailures(text, parted), Not(IsEmpty()));
  RandomKernel launcher(1);
  EXPECT_FALSE(launcher.run(parted, 1, {}) == launcher.run(text, 1, {}));
}

/// Three buffers. Each step fills the one that the step after the next reads, in another wave.
std::string tripleBuffer(const std::string &afterLoad, const std::string &beforeBarrier,
                         const std::string &start = "") {
  std::string loop;
  for (int step = 0; step < 3; ++step)
    loop += fmt::format(
        "s_add_u32 m0, s14, {}|s_nop 0|buffer_load_dword v2, s[16:19], s15 offen lds|"
        "s_add_u32 s15, s15, 64|{}ds_read_b32 v4, v3 offset:{}|s_waitcnt lgkmcnt(0)|"
        "v_mad_u32_u24 v12, v12, 3, v4|{}{}s_barrier|",
        1024 * ((step + 2) % 3), afterLoad, 1024 * step, repeat(Mfma, 8), beforeBarrier);
  return kernelWith(
      start + "v_lshlrev_b32 v2, 2, v0|v_xor_b32 v3, 0x100, v2|v_readfirstlane_b32 s14, v2|"
              "s_mov_b32 s15, 0|s_mov_b32 s16, s4|s_and_b32 s17, s5, 0xffff|s_mov_b32 s18, 0x4000|"
              "s_mov_b32 s19, 0x20000|ds_write_b32 v2, v8|ds_write_b32 v2, v9 offset:1024|"
              "s_waitcnt lgkmcnt(0)|s_barrier|",
      loop, "s_waitcnt vmcnt(0)|s_barrier|done:|");
}

TEST(Production, ADirectLoadMayLandAfterABarrierThatOpensNoUseOfIt) {
  const std::string drain = "s_waitcnt vmcnt(0)|", counted = "s_waitcnt vmcnt(1)|";
  std::string text = tripleBuffer(drain, ""), tooLate = tripleBuffer("", "s_waitcnt vmcnt(2)|");
  EXPECT_THAT(proofFailures(text, tripleBuffer("", counted)), IsEmpty());
  EXPECT_THAT(proofFailures(text, tooLate), ElementsAre("wait-obligation"));
  const std::string someLeave = "v_cmp_gt_u32 vcc, 64, v0|s_cbranch_vccnz done|";
  EXPECT_THAT(
      proofFailures(tripleBuffer(drain, "", someLeave), tripleBuffer("", counted, someLeave)),
      ElementsAre("wait-obligation"));

  Optimized result = optimizeText(text);
  EXPECT_THAT(newLoop(result), Not(Contains(HasSubstr("vmcnt(0)"))));
  RandomKernel launcher(1);
  launcher.threads = 256;
  emulator::Memory reference = launcher.run(text, 3, {});
  bool twinDiffers = false;
  for (emulator::Timing timing : emulator::AllTimings) {
    EXPECT_TRUE(launcher.run(result.assembly, 3, timing) == reference);
    twinDiffers = twinDiffers || !(launcher.run(tooLate, 3, timing) == reference);
  }
  EXPECT_TRUE(twinDiffers);
}

TEST(Production, ManyMasksElsewhereDoNotStopRenaming) {
  std::string masks;
  for (int pair = 10; pair < 30; pair += 2)
    masks += fmt::format("v_cmp_gt_u32 s[{0}:{1}], v0, v{0}|", pair, pair + 1);
  for (int pair = 10; pair < 30; pair += 2)
    masks +=
        fmt::format("s_and_saveexec_b64 s[30:31], s[{0}:{1}]|s_xor_b64 s[30:31], exec, s[30:31]|"
                    "s_andn2_saveexec_b64 s[32:33], s[30:31]|s_or_b64 exec, exec, s[32:33]|",
                    pair, pair + 1);
  Parsed parsed(kernel(masks + serialReads()));
  EXPECT_TRUE(parsed.analyses.fullExec[parsed.analyses.loops[0].path[0]]);
}

TEST(Production, ABranchOverTheLoopThatHasNoReachToSpareGetsATrampoline) {
  constexpr int Reach = 32767, WordsAfterTheFiller = 32;
  std::string text = kernelWith("s_cmp_eq_u32 s8, 2|s_cbranch_scc1 far|" +
                                    repeat("s_nop 0|", Reach - WordsAfterTheFiller),
                                SerialLoads, "far:|");
  Optimized result = rewriteAndJudge(text, theLoopAlone());
  EXPECT_THAT(result.assembly, ::testing::ContainsRegex("s_cbranch_scc1 .Lweave0_[0-9]+_far"));
  expectRefused(text, result, "s_branch far", "s_branch top");
}

TEST(Production, WithMfmasOnSeveralPathsNothingCrossesABranch) {
  std::string other = "v_add_u32 v12, 5, v12|" + Mfma + "s_branch joined|heavy:|";
  std::string text = kernelWith(
      "", "s_bitcmp1_b32 s8, 0|s_cbranch_scc1 heavy|" + other + SerialLoads + "joined:|", "");
  Optimized result = rewriteAndJudge(text);
  EXPECT_GT(firstLoop(result).speedup(), 2);
  EXPECT_THAT(newLoop(result).at(1), ::testing::StartsWith("s_cbranch_scc"));
  expectRefused(text, result, "s_cbranch_scc0", "s_cbranch_scc1");
}

TEST(Production, AnOuterLoopsOwnMfmasAreRewrittenOnBothSidesOfAnInnerLoop) {
  std::string inner = "s_and_b32 s9, s8, 3|inner:|v_mad_u32_u24 v12, v12, 3, v8|"
                      "s_sub_u32 s9, s9, 1|s_cbranch_scc0 inner|";
  std::string text = kernelWith("", SerialLoads + inner + SerialLoads, "");
  Optimized result = rewriteAndJudge(text);
  EXPECT_TRUE(firstLoop(result).holdsLoops);
  EXPECT_GT(firstLoop(result).speedup(), 2);
  expectRefused(text, result, "s_cbranch_scc0", "s_cbranch_scc1");
}

TEST(Production, AShortLoopIsUnrolledToKeepMoreLoadsInFlight) {
  std::string text = kernelWith(
      "",
      "v_lshl_add_u32 v2, s8, 3, v1|global_load_dwordx2 v[8:9], v2, s[4:5]|s_waitcnt vmcnt(0)|" +
          Mfma,
      "");
  Optimized result = rewriteAndJudge(text);
  Request rolled;
  rolled.passes = {"rename", "pipeline", "interleave", "waits", "nops"};
  EXPECT_GT(firstLoop(result).copies, 1);
  EXPECT_GT(firstLoop(result).speedup(), 1.5 * firstLoop(optimizeText(text, rolled)).speedup());
  EXPECT_EQ(std::ranges::count_if(newLoop(result), [](auto &i) { return i.starts_with("v_mfma"); }),
            firstLoop(result).copies);
  // Each copy keeps its exit.
  expectRefused(text, result, "s_cbranch_scc0", "s_nop 0 ;");
}

TEST(Production, SpillsOweNothingToOtherAccessesButKeepTheirOwnOrder) {
  std::string loop;
  for (int slot = 0; slot < 4; ++slot)
    loop += fmt::format("global_load_dword v2, v1, s[4:5] offset:{}|s_waitcnt vmcnt(0)|"
                        "scratch_store_dword off, v2, off offset:{}|s_nop 1|",
                        256 * slot, 4 * slot);
  loop += Mfma + "s_barrier|" + reloadAndAdd(0) + reloadAndAdd(12);
  std::string text = kernelWith("", loop, "");
  Request keepSpills;
  keepSpills.passes = {"rename", "pipeline", "interleave", "waits", "nops"};
  Optimized result = rewriteAndJudge(text, keepSpills);
  EXPECT_GT(firstLoop(result).speedup(), 2.5);
  std::string spill = "scratch_store_dword off, v2, off|",
              reload = "scratch_load_dword v3, off, off|";
  std::string use = "s_waitcnt vmcnt(0)|global_store_dword v0, v3, s[0:1]|s_endpgm";
  KernelShape shape{.extra = ScratchOf32Bytes};
  std::string before = kernel(spill + "s_barrier|" + reload + use, shape);
  EXPECT_THAT(proofFailures(before, kernel(spill + reload + "s_barrier|" + use, shape)), IsEmpty());
  EXPECT_THAT(proofFailures(before, kernel(reload + spill + "s_barrier|" + use, shape)),
              ::testing::Contains("different-value"));
}

TEST(Production, NoSpillIsInFlightAtADrainedBarrier) {
  auto with = [](const std::string &wait) {
    return kernel("buffer_store_dword v2, off, s[0:3], 0|" + wait + "s_barrier|s_endpgm",
                  {.cpu = "gfx908",
                   .extra = ".amdhsa_private_segment_fixed_size 32|"
                            ".amdhsa_user_sgpr_private_segment_buffer 1"});
  };
  EXPECT_THAT(proofFailures(with("s_waitcnt vmcnt(0)|"), with("")), ElementsAre("wait-obligation"));
  EXPECT_THAT(proofFailures(with(""), with("s_nop 0|")), IsEmpty());
}

TEST(Production, EffortPaysWhereALoopIsFarFromItsBound) {
  Sample sample = sampleNamed("attn_bf16-64x64x128");
  auto speedupWith = [&](int effort) {
    Request request = sample.request();
    request.effort = effort;
    return firstLoop(optimizeText(sample.text(), request)).speedup();
  };
  double none = speedupWith(0), little = speedupWith(1), usual = speedupWith(2);
  EXPECT_GT(little, 1.05 * none);
  EXPECT_GT(usual, little);
  EXPECT_GE(speedupWith(3), usual);
}

TEST(Production, MasksThatShareVccGetRegistersOfTheirOwn) {
  std::string loop;
  for (int load = 0; load < 4; ++load)
    loop += fmt::format("global_load_dword v2, v1, s[4:5] offset:{}|s_waitcnt vmcnt(0)|"
                        "v_cmp_lt_u32_e32 vcc, v2, v12|s_nop 1|v_cndmask_b32_e32 v12, v2, v13, vcc|"
                        "v_cmp_lt_u32_e32 vcc, s8, v0|s_nop 1|v_cndmask_b32_e32 v1, 0, v1, vcc|",
                        256 * load) +
            Mfma;
  std::string text = kernelWith("", loop, "");
  Optimized result = rewriteAndJudge(text);
  Request without;
  without.passes = {"rename", "pipeline", "interleave", "waits", "nops"};
  EXPECT_GT(firstLoop(result).speedup(), 2 * firstLoop(optimizeText(text, without)).speedup());
  expectRefused(text, result, "v_cmp_lt_u32_e64 s[2:3]", "v_cmp_lt_u32_e64 s[38:39]");

  // The descriptor grows with them, and the proof sees if it does not.
  std::string tight = replaced(text, "next_free_sgpr 40", "next_free_sgpr 9");
  std::string grown = rewriteAndJudge(tight).assembly;
  size_t at = grown.find("next_free_sgpr ");
  EXPECT_THAT(
      proofFailures(tight, grown.replace(at, grown.find('\n', at) - at, "next_free_sgpr 9")),
      ::testing::Contains("descriptor"));
}

TEST(Production, WideCopiesAndSpillsOfACarriedValueGo) {
  std::string text = kernelWith(
      "",
      "scratch_store_dword off, v12, off offset:4|v_mov_b64 v[2:3], v[10:11]|" + SerialLoads +
          "scratch_load_dword v4, off, off offset:4|s_waitcnt vmcnt(0)|v_xor_b32 v5, v2, v3|"
          "v_mad_u32_u24 v12, v4, 3, v5|",
      "");
  Optimized result = rewriteAndJudge(text);
  for (const char *gone : {"scratch_", "v_mov_b64"})
    EXPECT_THAT(newLoop(result), Not(::testing::Contains(HasSubstr(gone))));
  expectRefused(text, result, "v_xor_b32", "v_or_b32");
}

TEST(Production, ASourceFileThatALaterBlockDeclaresIsDeclaredOnceAndInTime) {
  std::string text =
      kernelWith(".file 1 \"a.py\"|",
                 ".loc 1 1 0|s_bitcmp1_b32 s8, 0|s_cbranch_scc0 rest|.file 2 \"b.py\"|"
                 ".loc 2 5 0|v_add_u32 v12, 1, v12|.file 3 \"c.py\"|.loc 3 6 0|"
                 "v_add_u32 v13, 1, v13|rest:|" +
                     SerialLoads,
                 "");
  std::string after = rewriteAndJudge(text).assembly;
  for (const char *directive : {".file 2", ".file 3"})
    EXPECT_EQ(after.find(directive), after.rfind(directive));
}

TEST(Pins, LoadsPassAPriorityThatIsOverruled) {
  std::string text =
      kernelWith("", replaced(SerialLoads, Mfma, "s_setprio 1|" + Mfma + "s_setprio 0|"), "");
  Optimized result = rewriteAndJudge(text);
  EXPECT_GT(firstLoop(result).speedup(), 3.5);
  // No other fence lets them.
  EXPECT_THAT(proofFailures(replaced(text, "s_setprio 1", "s_sleep 1"),
                            replaced(result.assembly, "s_setprio 1", "s_sleep 1")),
              Not(IsEmpty()));
}

TEST(Pins, PrioritiesAreHintsAndGroupBarriersAreNot) {
  std::string hinted = kernel(serialReads("s_setprio 1|; sched_barrier mask(0x0)|"), Roomy);
  for (int waves : {1, 2}) {
    Request request;
    request.waves = waves;
    EXPECT_EQ(firstLoop(optimizeText(hinted, request)).overrulesPriorities, waves == 1);
    request.ignorePins = true;
    EXPECT_TRUE(firstLoop(optimizeText(hinted, request)).after);
  }
  std::string authored = kernel(serialReads("; sched_group_barrier mask(0x8) size(1)|"), Roomy);
  Optimized result = optimizeText(authored);
  EXPECT_EQ(result.assembly, authored);
  EXPECT_THAT(firstLoop(result).reason, ::testing::ContainsRegex("--ignore-pins would give [2-9]"));
}

TEST(MinGain, LeavesALoopThatGainsLess) {
  std::string text = kernel(serialReads(), Roomy);
  Request request;
  request.minGain = 1000;
  EXPECT_THAT(firstLoop(optimizeText(text, request)).reason, HasSubstr("--min-gain"));
  request.minGain = 50;
  EXPECT_TRUE(firstLoop(optimizeText(text, request)).after);
}

TEST(ColdCode, AHelperThatCallsTheHostIsSkipped) {
  std::string text = lines(".globl f|f:|s_waitcnt 0|top:|global_load_dword v4, v1, s[0:1]|"
                           "s_waitcnt vmcnt(0)|v_add_u32 v0, v0, v4|s_cbranch_scc1 top|"
                           "s_sendmsg sendmsg(MSG_INTERRUPT)|s_setpc_b64 s[30:31]");
  Request request;
  request.mcpu = "gfx942";
  EXPECT_THAT(firstLoop(optimizeText(text, request)).reason, HasSubstr("not hot"));
}

TEST(Production, AnMfmaPutsItsResultWhereTheValuNeedsIt) {
  std::string tile = "v_mfma_i32_16x16x32_i8 a[4:7], v[8:9], v[10:11], 0|"
                     "v_mfma_i32_16x16x32_i8 a[4:7], v[10:11], v[8:9], a[4:7]|s_nop 7|";
  for (int r = 0; r < 4; ++r)
    tile += fmt::format("v_accvgpr_read_b32 v2, a{}|v_add_u32 v12, v2, v12|", 4 + r);
  std::string text = kernelWith("", repeat(tile, 4) + "v_add_u32 v8, 1, v8|s_nop 1|" + Mfma, "",
                                {.vgprs = 24, .agprs = 8, .lds = 65536});
  Optimized result = rewriteAndJudge(text);
  EXPECT_THAT(newLoop(result), Not(Contains(StartsWith("v_accvgpr_"))));
  expectRefused(text, result, "], 0\n", "], 1\n");
}

} // namespace
} // namespace gcnweave::test
