// Faults of the kinds that others have reported, each beside a twin that is right, and what a
// finding costs the rewrite.
#include "driver/analyzed_file.h"
#include "driver/fix.h"
#include "support/judged_rewrite.h"

namespace gcnweave::test {
namespace {

using ::testing::Contains;

std::string lintCase(const std::string &name) {
  return readText("tests/cases/lint/" + name + ".s");
}

std::string firstMessage(const std::string &text) {
  return AnalyzedFile({"test.s", text}, Config({})).findings().at(0).message;
}

TEST(PublicFaults, AreFoundInTheBadTwinAlone) {
  for (const auto &[name, check] :
       {std::pair<std::string, std::string>{"writeback_unwaited", "unwaited-writeback"},
        {"spill_no_lanes", "undefined-value"},
        {"copy_before_join", "undefined-value"},
        {"descriptor_from_lane", "undefined-value"},
        {"carry_clobbered", "lost-carry"},
        {"fp4_forwarded", "missing-nop"},
        {"uneven_arms", "missing-wait"}}) {
    EXPECT_THAT(lintText(lintCase(name + ".bad")), ElementsAre("error " + check)) << name;
    EXPECT_THAT(lintText(lintCase(name + ".good")), IsEmpty()) << name;
  }
}

TEST(LostLanes, AreFoundUnderAMaskThatDependsOnData) {
  auto parked = [](const std::string &beforeJoin, const std::string &afterJoin,
                   const std::string &use) {
    return kernel("v_lshlrev_b32 v1, 2, v0|global_load_dword v2, v1, s[0:1]|s_waitcnt vmcnt(0)|"
                  "v_cmp_lt_f32 vcc, 0, v2|s_and_saveexec_b64 s[4:5], vcc|s_cbranch_execz join|"
                  "v_mul_f32 v2, v2, v2|join:|" +
                      beforeJoin + "s_or_b64 exec, exec, s[4:5]|" + afterJoin + use + "s_endpgm",
                  {.extra = ScratchOf32Bytes});
  };
  std::string store = "global_store_dword v3, v2, s[0:1]|";
  for (const auto &[save, restore] :
       {std::pair<std::string, std::string>{"v_mov_b32 v9, v1|", "v_add_u32 v3, 4, v9|"},
        {"scratch_store_dword off, v1, off|",
         "scratch_load_dword v3, off, off|s_waitcnt vmcnt(0)|"}}) {
    EXPECT_THAT(lintText(parked(save, "", restore + store)), ElementsAre("error undefined-value"));
    EXPECT_THAT(lintText(parked("", save, restore + store)), IsEmpty());
    std::string testedAgain = "v_cmp_lt_f32 vcc, 0, v2|s_and_saveexec_b64 s[4:5], vcc|";
    EXPECT_THAT(lintText(parked(save, testedAgain, restore + store)), IsEmpty());
  }
}

TEST(LostLanes, ReachAScalarThroughTheFirstLane) {
  auto copiedBy = [](const std::string &test) {
    return kernel("v_mov_b32 v1, 0|v_cmp_" + test +
                  "_u32 vcc, 0, v0|s_and_saveexec_b64 s[4:5], vcc|"
                  "v_mov_b32 v9, v1|s_mov_b64 exec, s[4:5]|v_readfirstlane_b32 s6, v9|"
                  "s_load_dword s7, s[0:1], s6|s_endpgm");
  };
  EXPECT_THAT(lintText(copiedBy("ne")), ElementsAre("error undefined-value"));
  EXPECT_THAT(lintText(copiedBy("eq")), IsEmpty());
}

TEST(LostLanes, ASpillAfterAWaterfallSavesNothingOverAnOlderValue) {
  auto withOlderSpill = [](const std::string &name) {
    return replaced(lintCase(name), "\ts_mov_b32 s8, s4\n",
                    "\ts_mov_b32 s8, s4\n\tscratch_store_dword off, v2, off offset:4\n");
  };
  EXPECT_THAT(lintText(withOlderSpill("spill_no_lanes.bad")), ElementsAre("error undefined-value"));
  EXPECT_THAT(lintText(withOlderSpill("spill_no_lanes.good")), IsEmpty());
}

TEST(LostCarry, IsFoundInVccButNotWhereItWasSaved) {
  Request request;
  request.mcpu = "gfx90a";
  auto sum = [&](const std::string &between) {
    return lintText("v_add_co_u32 v2, vcc, v2, v0\n" + lines(between) +
                        "\ns_nop 1\nv_addc_co_u32 v3, vcc, 0, v3, vcc\n"
                        "global_load_dword v4, v[2:3], off\n",
                    request);
  };
  EXPECT_THAT(sum("v_cmp_eq_u32 vcc, 0, v1"), ElementsAre("error lost-carry"));
  EXPECT_THAT(sum("v_add_co_u32 v6, vcc, v6, v0"), ElementsAre("error lost-carry"));
  EXPECT_THAT(sum("v_cmp_eq_u32 s[0:1], 0, v1"), IsEmpty());
  EXPECT_THAT(sum("s_mov_b64 s[0:1], vcc|v_cmp_eq_u32 vcc, 0, v1|s_mov_b64 vcc, s[0:1]"),
              IsEmpty());
}

TEST(WriteBack, IsMendedByFix) {
  Fixed fixed = fixFaults({"test.s", lintCase("writeback_unwaited.bad")}, Config({}));
  EXPECT_THAT(fixed.text, HasSubstr("buffer_wbl2 sc1\n\ts_waitcnt vmcnt(0)\n"));
}

TEST(CacheOperations, LetNoWaitBeLoosenedInAProof) {
  std::string counted = lintCase("uneven_arms.good");
  EXPECT_THAT(proofFailures(replaced(counted, "vmcnt(1)\n", "vmcnt(0)\n"), counted),
              Not(IsEmpty()));
}

TEST(Excuses, TurnAHazardIntoAWarningThatSaysWhy) {
  const std::string mfma = "v_mfma_f32_32x32x8_f16 v[0:15], v[32:33], v[34:35], v[0:15]|",
                    other = "v_mfma_f32_32x32x8_f16 v[16:31], v[32:33], v[34:35], v[16:31]|",
                    read = "v_mov_b32 v40, v0|s_endpgm", dpp = " row_shr:1 bound_ctrl:1|s_endpgm";
  for (const auto &[code, why] :
       {std::pair{mfma + other + other + read, "stall for long enough"},
        {"v_cmp_eq_u32 vcc, 0, v0|v_cndmask_b32 v1, 0, v0, vcc|s_endpgm", "AMD's own"},
        {"v_mov_b32 v1, 0|v_add_f32_dpp v2, v0, v1" + dpp, "crosses lanes"}}) {
    EXPECT_THAT(lintText(kernel(code)), ElementsAre("warning missing-nop")) << code;
    EXPECT_THAT(firstMessage(kernel(code)), HasSubstr(why));
  }
  for (const std::string &code :
       {mfma + other + read, "v_mov_b32 v1, 0|v_add_f32_dpp v2, v1, v0" + dpp})
    EXPECT_THAT(lintText(kernel(code)), ElementsAre("error missing-nop")) << code;
}

TEST(Excuses, HoldForAnOldReadOfLdsButNotOfMemory) {
  auto usedAfter = [](const std::string &load, int mfmas) {
    return lintText(
        kernel(load + repeat("v_mfma_f32_32x32x8_f16 v[16:31], v[32:33], v[34:35], 0|", mfmas) +
               "v_mov_b32 v2, v1|s_endpgm"));
  };
  EXPECT_THAT(usedAfter("ds_read_b32 v1, v0|", 40), ElementsAre("warning missing-wait"));
  EXPECT_THAT(usedAfter("ds_read_b32 v1, v0|", 20), ElementsAre("error missing-wait"));
  EXPECT_THAT(usedAfter("global_load_dword v1, v0, s[0:1]|", 40),
              ElementsAre("error missing-wait"));
}

TEST(GenericTarget, NamesGfx950AndIsMendedByOpt) {
  std::string text = lintCase("generic_target.bad");
  EXPECT_THAT(firstMessage(text), HasSubstr("on gfx950"));
  EXPECT_THAT(lintText(optimizeText(text).assembly), IsEmpty());
}

TEST(AFinding, ThatIsAWarningDoesNotStopTheRewrite) {
  Optimized result = optimizeText(lintCase("warning_blocks_opt"));
  EXPECT_TRUE(firstLoop(result).after) << firstLoop(result).reason;
  EXPECT_THAT(lintText(result.assembly), IsEmpty());
}

TEST(AFinding, OfAMissingNopIsMendedAndReported) {
  const std::string hazard = "v_readfirstlane_b32 s4, v0|global_load_dword v2, v0, s[4:5]|"
                             "s_waitcnt vmcnt(0)|";
  for (const std::string &text : {lintCase("compiler_short_nop"), kernel(hazard + "s_endpgm")}) {
    Optimized result = optimizeText(text);
    EXPECT_THAT(lintText(result.assembly), Not(Contains(HasSubstr("missing-nop"))));
    EXPECT_EQ(result.diagnostics.at(0).severity, Severity::Warning);
    EXPECT_THAT(result.diagnostics.at(0).message, HasSubstr("; added s_nop"));
  }
  EXPECT_THAT(firstLoop(optimizeText(lintCase("compiler_short_nop"))).reason,
              Not(HasSubstr("lint")));
}

TEST(AFinding, ThatStopsTheRewriteIsNamedWithTheWayOn) {
  std::string text = kernelWith("ds_read_b32 v2, v1|v_mov_b32 v3, v2|", Mfma, "");
  EXPECT_EQ(firstLoop(optimizeText(text)).reason,
            "its kernel has the lint error missing-wait; --fix mends it");
}

} // namespace
} // namespace gcnweave::test
