// Wrong programs that look right, by kind. Each stands beside a twin that is right.
#include "analysis/sync/hazards.h"
#include "support/loops.h"
#include "support/verdicts.h"

namespace gcnweave::test {
namespace {

const std::string Load = "global_load_dword v1, v0, s[0:1]|",
                  Store = "global_store_dword v0, v2, s[0:1]|";
const std::string Wait = "s_waitcnt vmcnt(0) lgkmcnt(0)|", Barrier = "s_barrier|";

TEST(Soundness, RefusesEachKnownWrongPairAndProvesItsOwnRewrite) {
  for (auto [name, rule] : {std::pair{"release_flag", "release-order"},
                            {"acquire_load", "acquire-order"},
                            {"exit_barrier", "release-order"},
                            {"excused_wait", "missing-wait"},
                            {"entry_wait", "wait-obligation"},
                            {"preload_entry", "control-flow"},
                            {"raw_word_moved", "unsupported"},
                            {"m0_high_bits", "wait-obligation"},
                            {"ttmp_rename", "extra-access"},
                            {"callee_wait", "wait-obligation"},
                            {"fp_flags", "unsupported"},
                            {"lane_copy", "different-value"},
                            {"literal", "different-value"},
                            {"local_helper", "different-value"},
                            {"metadata_scratch", "descriptor"},
                            {"outer_skip", "memory-order"},
                            {"repeated_load", "different-value"},
                            {"scratch_base", "extra-access"},
                            {"vskip", "unsupported"},
                            {"write2_same", "extra-access"}}) {
    std::string stem = std::string("tests/cases/proof/") + name,
                before = readText(stem + ".before.s");
    EXPECT_EQ(firstOf(proofFailures(before, readText(stem + ".after.s"))), rule) << name;
    EXPECT_FALSE(optimizeText(before).proofFailed) << name;
    EXPECT_THAT(lintText(before), Not(::testing::Contains(HasSubstr("error")))) << name;
  }
  EXPECT_THAT(proofFailures(readText("tests/cases/proof/exit_barrier.before.s"),
                            readText("tests/cases/proof/exit_barrier.after.s"), "", barriersOnly()),
              ::testing::Contains("wait-obligation"));
  EXPECT_THAT(proofFailures(readText("tests/cases/proof/shift64.before.s"),
                            readText("tests/cases/proof/shift64.after.s"), "", barriersOnly()),
              ::testing::Contains("missing-nop"));
}

TEST(Soundness, KnowsThatAWavesEndReleasesABarrier) {
  auto hoisted = [](const std::string &condition, const std::string &leaving) {
    std::string fork = condition + "s_cbranch_scc1 stay|" + leaving + "s_endpgm|stay:|";
    return verdict(fork + Barrier + Load, fork + Load + Barrier);
  };
  std::string byWave = "v_readfirstlane_b32 s8, v0|", test = "s_cmp_lt_u32 s8, 64|";
  std::string byArgument = "s_load_dword s8, s[0:1], 0|" + Wait;
  EXPECT_EQ(hoisted(byWave + test, Store), "barrier-order");
  EXPECT_EQ(hoisted(byWave + test, ""), "proved") << "it stores nothing";
  EXPECT_EQ(hoisted(byArgument + test, Store), "proved");
  EXPECT_EQ(
      hoisted(byArgument + "v_writelane_b32 v9, s8, 1|s_nop 0|v_readlane_b32 s8, v9, 1|" + test,
              Store),
      "proved");
  EXPECT_EQ(
      hoisted(byWave + test + "s_mov_b32 s8, 0|s_cbranch_scc1 on|s_mov_b32 s8, 99|on:|" + test,
              Store),
      "barrier-order")
      << "the number came out of a branch that differs by wave";
}

TEST(Soundness, ExcusesAFaultOnlyWhereNothingAroundItChanged) {
  auto paths = [](const std::string &onTheUsualPath) {
    return Load + "s_cbranch_scc1 rare|" + onTheUsualPath + "rare:|v_mov_b32 v2, v1|";
  };
  EXPECT_EQ(verdict(paths(Wait), paths(Wait) + "s_nop 0|"), "proved");
  EXPECT_EQ(verdict(paths(Wait), paths("s_nop 0|")), "missing-wait");
  EXPECT_EQ(verdict("v_mov_b32 v99, 0|v_mov_b32 v5, 1|v_mov_b32 v2, v5|",
                    "v_mov_b32 v99, 0|v_mov_b32 v80, 1|v_mov_b32 v2, v80|"),
            "descriptor");
}

TEST(Soundness, TreatsDirectivesAsPartOfTheCode) {
  std::string a = "v_mov_b32 v1, 1|", b = "v_mov_b32 v2, 2|";
  EXPECT_EQ(verdict(a + b, a + ".p2align 4|" + b), "proved");
  EXPECT_EQ(verdict(a + b, a + ".p2alignl 4, 0xbf800000|" + b), "proved");
  EXPECT_NE(verdict(a + b, a + ".p2align 4, 0|" + b), "proved");
  for (std::string directive : {".long 0|", ".org 64|", ".fill 2, 4, 0|", ".subsection 1|"})
    EXPECT_NE(verdict(a + directive + b + b, a + b + directive + b), "proved") << directive;
}

TEST(Soundness, KeepsAnAddressSequenceTogether) {
  auto address = [](const std::string &between) {
    return "s_getpc_b64 s[4:5]|" + between +
           "s_add_u32 s4, s4, table@rel32@lo+4|s_addc_u32 s5, s5, table@rel32@hi+12|";
  };
  EXPECT_EQ(verdict(address(""), "s_nop 0|" + address("")), "proved");
  for (const char *padding : {"s_nop 0|", ".p2align 4|", ".p2align 2|"})
    EXPECT_EQ(verdict(address(""), address(padding)), "unsupported") << padding;
  std::string bare = "s_getpc_b64 s[4:5]|s_add_u32 s4, s4, 0x100|";
  EXPECT_EQ(verdict(bare, "s_nop 0|" + bare), "unsupported");
  EXPECT_EQ(verdict("s_mov_b32 s4, there|there:|", "s_mov_b32 s4, there|s_nop 0|there:|"),
            "unsupported");
}

TEST(Soundness, TakesNoRegisterOrAddressAtFaceValue) {
  auto through = [](const std::string &r) {
    return "s_add_u32 " + r + ", s6, 1|v_mov_b32 v2, " + r + "|";
  };
  EXPECT_EQ(verdict(through("s8"), through("s9")), "proved");
  for (const char *reserved : {"ttmp4", "xnack_mask_lo", "flat_scratch_lo"})
    EXPECT_EQ(verdict(through("s8"), through(reserved), {.cpu = "gfx90a"}), "extra-access")
        << reserved;

  std::string halves = "s_mov_b32 vcc_lo, s8|s_mov_b32 vcc_hi, s9|",
              branch = "s_cbranch_vccz on|" + Store + "on:|";
  EXPECT_EQ(verdict(halves + "s_mov_b64 vcc, vcc|" + branch, "s_mov_b64 vcc, s[8:9]|" + branch),
            "proved");
  EXPECT_EQ(verdict(halves + "s_mov_b64 vcc, vcc|" + branch, halves + branch), "different-value");

  std::string parked = "v_writelane_b32 v9, s8, 63|s_nop 0|",
              back = ", 63|s_nop 1|v_mov_b32 v2, s9|";
  EXPECT_EQ(verdict(parked + "v_readlane_b32 s9, v9" + back,
                    parked + "v_mov_b32 v10, v9|s_nop 0|v_readlane_b32 s9, v10" + back),
            "different-value")
      << "a wave that is not full does not copy lane 63";
  auto carried = [&](const std::string &fetch) {
    return "top:|s_nop 0|" + fetch + ", 63|s_add_u32 s9, s9, 1|s_nop 3|" +
           "v_writelane_b32 v9, s9, 63|s_cmp_lt_u32 s9, s7|s_cbranch_scc1 top|v_mov_b32 v2, s9|";
  };
  std::string direct = carried("v_readlane_b32 s9, v9");
  EXPECT_EQ(verdict(direct, carried("v_mov_b32 v10, v0|v_readlane_b32 s9, v9")), "proved");
  EXPECT_EQ(verdict(direct, carried("v_mov_b32 v10, v9|s_nop 0|v_readlane_b32 s9, v10")),
            "different-value")
      << "nor does it when the lane was written an iteration earlier";

  auto swapped = [](const std::string &base) {
    std::string top = "v_lshl_add_u32 v4, v0, 2, 0|v_add_u32 v5, " + base + ", v4|top:|";
    std::string write = "ds_write_b32 v5, v2|", read = "ds_read_b32 v3, v4|",
                again = Wait + "s_cbranch_scc1 top|";
    return verdict(top + write + read + again, top + read + write + again);
  };
  EXPECT_EQ(swapped("0x8000"), "proved");
  EXPECT_EQ(swapped("0x10000"), "memory-order");
}

TEST(Soundness, TakesAForcedLiteralForAnotherWordThanAnInlineConstant) {
  EXPECT_EQ(verdict("v_add_u32 v2, 64, v2|", "v_add_u32 v2, lit(64), v2|"), "proved");
  for (std::string use : {"v_cvt_f32_f64 v2, 1.0|", "s_mov_b64 s[4:5], -1|"}) {
    std::string constant = use.substr(use.rfind(' ') + 1, use.size() - use.rfind(' ') - 2);
    EXPECT_EQ(verdict(use, replaced(use, ", " + constant, ", lit(" + constant + ")")),
              "different-value")
        << use;
  }
}

TEST(Soundness, KeepsTheOrderOfAStoresWordsWhereItsLanesOverlap) {
  auto swapped = [](int shift) {
    std::string address = "v_lshlrev_b32 v4, " + std::to_string(shift) + ", v0|";
    return verdict(address + "ds_write2_b32 v4, v2, v3 offset1:1|",
                   address + "ds_write2_b32 v4, v3, v2 offset0:1|", {.threads = 64});
  };
  EXPECT_EQ(swapped(3), "proved");
  EXPECT_EQ(swapped(2), "extra-access");
}

TEST(Soundness, FollowsLanesThatHaveNoThread) {
  std::string parked = "v_writelane_b32 v9, s8, 40|s_nop 0|",
              back = "s_nop 4|v_readlane_b32 s9, v9, 40|s_nop 4|v_mov_b32 v2, s9|";
  KernelShape shape{.agprs = 4, .extra = ScratchOf32Bytes};
  for (const auto &[save, restore] :
       {std::pair<std::string, std::string>{"v_accvgpr_write_b32 a0, v9|",
                                            "v_accvgpr_read_b32 v9, a0|"},
        {"v_swap_b32 v9, v10|", "v_swap_b32 v9, v10|"},
        {"scratch_store_dword off, v9, off|", "scratch_load_dword v9, off, off|" + Wait}}) {
    EXPECT_EQ(verdict(parked + back, parked + save + restore + back, shape), "proved") << save;
    EXPECT_EQ(verdict(parked + back, parked + save + "v_writelane_b32 v9, 0, 40|" + restore + back,
                      shape),
              "different-value")
        << save;
  }
}

TEST(Soundness, FollowsALaneThatALoopNeverWrites) {
  std::string read = "s_nop 4|v_readlane_b32 s9, v9, 5|s_nop 4|v_add_u32 v2, s9, v2|";
  std::string count = "s_add_i32 s8, s8, -1|s_cmp_gt_i32 s8, 0|";
  auto rotated = [&](const std::string &lane) {
    std::string write = "v_writelane_b32 v9, s8, " + lane + "|";
    return std::pair("top:|" + write + read + count + "s_cbranch_scc1 top|",
                     write + count + "s_cbranch_scc0 last|top:|" + read + write + count +
                         "s_cbranch_scc1 top|last:|" + read);
  };
  EXPECT_EQ(verdict(rotated("9").first, rotated("9").second), "proved");
  EXPECT_EQ(verdict(rotated("9").first, rotated("5").second), "different-value");
}

TEST(Soundness, SpillsOnlyToTheWavesOwnScratch) {
  auto spilled = [](const std::string &setUp, const std::string &store, const std::string &reload) {
    return verdict(setUp, setUp + "s_nop 4|" + store + "v_mov_b32 v2, 0|" + reload,
                   {.cpu = "gfx90a",
                    .extra = ".amdhsa_user_sgpr_private_segment_buffer 1|"
                             ".amdhsa_user_sgpr_flat_scratch_init 1|"
                             ".amdhsa_system_sgpr_private_segment_wavefront_offset 1|"
                             ".amdhsa_private_segment_fixed_size 16"});
  };
  auto byBuffer = [&](const std::string &setUp) {
    return spilled(setUp, "buffer_store_dword v2, off, s[0:3], 0|",
                   "buffer_load_dword v2, off, s[0:3], 0|");
  };
  auto byFlat = [&](const std::string &setUp) {
    return spilled(setUp, "scratch_store_dword off, v2, s20|", "scratch_load_dword v2, off, s20|");
  };
  std::string right = "s_add_u32 s0, s0, s9|s_addc_u32 s1, s1, 0|";
  EXPECT_EQ(byBuffer(right), "proved");
  for (const std::string &wrong :
       {replaced(right, "s9", "s8"), replaced(right, "s1, 0", "s1, 1"),
        replaced(right, "s_addc", "s_cmp_eq_u32 s8, 0|s_addc"), right + "v_mov_b32 v9, s0|"})
    EXPECT_EQ(byBuffer(wrong), "extra-access") << wrong;
  EXPECT_EQ(byFlat(""), "extra-access");
}

TEST(Soundness, RefusesStateThatItDoesNotModel) {
  auto swappedAfter = [](const std::string &first, const std::string &field = "") {
    std::string a = "v_add_f32 v1, v1, v1|", b = "v_add_f32 v2, v2, v2|";
    return verdict(first + a + b, first + b + a, {.extra = field});
  };
  for (const char *modelled :
       {"s_getreg_b32 s8, hwreg(HW_REG_HW_ID)|", "s_setreg_b32 hwreg(HW_REG_MODE, 0, 8), s8|",
        "s_setreg_imm32_b32 hwreg(HW_REG_MODE), 0xf0|"})
    EXPECT_EQ(swappedAfter(modelled), "proved") << modelled;
  for (const char *other :
       {"s_getreg_b32 s8, hwreg(HW_REG_STATUS)|", "s_getreg_b32 s8, hwreg(HW_REG_IB_STS)|",
        "s_getreg_b32 s8, hwreg(HW_REG_GPR_ALLOC)|", "s_setreg_b32 hwreg(HW_REG_MODE), s8|",
        "s_setreg_imm32_b32 hwreg(HW_REG_MODE, 24, 8), 16|",
        "s_setreg_imm32_b32 hwreg(HW_REG_TRAPSTS, 0, 9), 0|"})
    EXPECT_EQ(swappedAfter(other), "unsupported") << other;
  EXPECT_EQ(swappedAfter("", ".amdhsa_exception_fp_ieee_overflow 1"), "unsupported");
}

TEST(Soundness, DoesNotTakeAWorkgroupToHaveOneRow) {
  // In one row, a wave's first lane is a multiple of 64, and the write never meets the read.
  auto swapped = [](const std::string &metadata) {
    std::string top = "v_readfirstlane_b32 s8, v0|s_and_b32 s8, s8, 63|s_lshl_b32 s8, s8, 2|"
                      "v_mov_b32 v5, s8|v_mov_b32 v4, 64|",
                write = "ds_write_b32 v5, v2|", read = "ds_read_b32 v3, v4|";
    auto whole = [&](const std::string &body) {
      return replaced(kernel(top + body + Wait + Barrier + Use), "    .vgpr_count",
                      lines(metadata) + "    .vgpr_count");
    };
    return firstOf(proofFailures(whole(write + read), whole(read + write)));
  };
  EXPECT_EQ(swapped("    .reqd_workgroup_size: [256, 1, 1]"), "proved");
  EXPECT_EQ(swapped(""), "memory-order");
}

TEST(Soundness, CoalescesNoTwoValuesThatDifferOnTheWayIn) {
  Request request;
  request.waves = 2;
  Optimized result = optimizeText(readText("tests/cases/proof/unproved_spills.s"), request);
  EXPECT_FALSE(result.proofFailed);
  EXPECT_TRUE(firstLoop(result).after);
}

TEST(Soundness, PairsAFoldedReadWithItsOriginalAndNotWithALaterTwin) {
  auto twoReads = [](const std::string &first) {
    return "v_lshlrev_b32 v4, 2, v0|v_add_u32 v5, 256, v4|" + first +
           "ds_write_b32 v4, v1 offset:256|ds_read_b32 v3, v4 offset:256|";
  };
  EXPECT_EQ(verdict(twoReads("ds_read_b32 v2, v5|") + "ds_read_b32 v1, v5|",
                    twoReads("ds_read_b32 v2, v4 offset:256|") + "ds_read_b32 v1, v4 offset:256|"),
            "proved");
}

TEST(Soundness, NeverPutsAShiftAmountInTheLastRegisterOfAGranule) {
  auto shift = [](const std::string &r) {
    return "v_mov_b32 " + r + ", 3|v_lshlrev_b64 v[2:3], " + r + ", v[2:3]|";
  };
  for (const char *cpu : {"gfx90a", "gfx942", "gfx950"}) {
    EXPECT_EQ(verdict(shift("v6"), shift("v14"), {.cpu = cpu}), "proved");
    EXPECT_EQ(verdict(shift("v6"), shift("v15"), {.cpu = cpu}), "missing-nop") << cpu;
  }
  EXPECT_EQ(verdict(shift("v6"), shift("v15"), {.cpu = "gfx908"}), "proved");
}

TEST(Soundness, HoldsAGenericTargetToItsStrictestMember) {
  std::string mfma = "v_mfma_f32_32x32x8_f16 a[0:15], v[4:5], v[6:7], a[0:15]|",
              read = "v_accvgpr_read_b32 v2, a0|";
  std::string before = mfma + "s_nop 11|" + read, after = mfma + "s_nop 10|" + read;
  EXPECT_EQ(verdict(before, after, {.cpu = "gfx942", .agprs = 16}), "proved");
  auto generic = [](const std::string &body) {
    return replaced(kernel(body + Use, {.agprs = 16}), "gfx942", "gfx9-4-generic");
  };
  EXPECT_THAT(proofFailures(generic(before), generic(after)), ElementsAre("missing-nop"));
}

TEST(ConditionalText, LeavesAFunctionThatDependsOnItAlone) {
  auto reasonWith = [](const std::string &above, const std::string &inLoop) {
    std::string text = lines(above) + kernel(serialReads(inLoop), Roomy);
    Optimized result = optimizeText(text);
    EXPECT_FALSE(result.proofFailed);
    EXPECT_EQ(result.assembly == text, !firstLoop(result).reason.empty());
    return firstLoop(result).reason;
  };
  std::string add = "v_add_u32 v1, STEP, v1|";
  for (const auto &[above, inLoop] : std::vector<std::pair<std::string, std::string>>{
           {"", "#ifdef ALT|s_nop 0|#endif|"},
           {"", "#include \"more.h\"|"},
           {"#define STEP 4", add},
           {"#define v12 v3", ""},
           {"#if BIG|.set STEP, 8|#else|.set STEP, 4|#endif", add},
           {"", add}})
    EXPECT_THAT(reasonWith(above, inLoop), HasSubstr("preprocess the file first"))
        << above << inLoop;
  for (const auto &[above, inLoop] : std::vector<std::pair<std::string, std::string>>{
           {"", ".if 0|v_mov_b32 v9, 0|.endif|"},
           {"", ".ifdef ALT|s_nop 1|.else|s_nop 0|.endif|"},
           {".ifndef BASE|.set BASE, 4|.endif|.set STEP, BASE * 2", add},
           {".set STEP, 4|.ifdef BIG|.set STEP, 8|.endif", add}})
    EXPECT_THAT(reasonWith(above, inLoop), HasSubstr("conditional block")) << above << inLoop;
  for (const char *above : {"#define UNUSED 4", "#ifdef ALT|#endif", ".if 0|.set OTHER, 1|.endif"})
    EXPECT_EQ(reasonWith(above, "# 12 \"k.S\"|"), "") << above;
  EXPECT_EQ(reasonWith("", "# if the tile is full|"), "");
}

TEST(ConditionalText, IsPartOfWhatVerifyCompares) {
  std::string a = "v_mov_b32 v1, 1|", b = "v_mov_b32 v2, 2|";
  EXPECT_NE(verdict(a + "#ifdef X|" + b + "#endif|", "#ifdef X|" + a + b + "#endif|"), "proved");
  EXPECT_NE(verdict(".if 0|" + a + ".endif|", ".if 0|" + b + ".endif|"), "proved");
  EXPECT_EQ(verdict(".if 0|" + a + ".endif|" + b, ".if 0|" + a + ".endif|; note|" + b), "proved");
  std::string text = readText("tests/cases/proof/ifdef.S");
  EXPECT_EQ(optimizeText(text).assembly, text);
}

TEST(HazardRules, AreEachExplainedInTheManual) {
  std::string manual = readText("docs/hazards.md");
  for (const HazardRule &rule : allHazardRules()) {
    EXPECT_THAT(manual, HasSubstr("`" + std::string(rule.name) + "`"));
    EXPECT_TRUE(rule.reason.ends_with('.')) << rule.name;
  }
}

} // namespace
} // namespace gcnweave::test
