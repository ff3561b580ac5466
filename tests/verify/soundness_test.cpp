// Wrong programs that look right, by kind. Each stands beside a twin that is right.
#include "analysis/hazards.h"
#include "support/loops.h"

namespace gcnweave::test {
namespace {

const std::string Load = "global_load_dword v1, v0, s[0:1]|",
                  Store = "global_store_dword v0, v2, s[0:1]|";
const std::string Wait = "s_waitcnt vmcnt(0) lgkmcnt(0)|", Barrier = "s_barrier|";
const std::string Use = Wait + "global_store_dwordx4 v0, v[0:3], s[4:5]|s_endpgm";

std::string firstOf(const std::vector<std::string> &rules) {
  return rules.empty() ? "proved" : rules[0];
}

std::string verdict(const std::string &before, const std::string &after,
                    const KernelShape &shape = {}) {
  return firstOf(proofFailures(kernel(before + Use, shape), kernel(after + Use, shape)));
}

TEST(Soundness, RefusesEachKnownWrongPairAndProvesItsOwnRewrite) {
  for (auto [name, rule] : {std::pair{"release_flag", "release-order"},
                            {"acquire_load", "acquire-order"},
                            {"exit_barrier", "wait-obligation"},
                            {"shift64", "missing-nop"},
                            {"excused_wait", "missing-wait"},
                            {"entry_wait", "wait-obligation"},
                            {"preload_entry", "control-flow"},
                            {"raw_word_moved", "unsupported"},
                            {"m0_high_bits", "wait-obligation"},
                            {"ttmp_rename", "extra-access"}}) {
    std::string stem = std::string("tests/cases/proof/") + name,
                before = readText(stem + ".before.s");
    EXPECT_EQ(firstOf(proofFailures(before, readText(stem + ".after.s"))), rule) << name;
    EXPECT_FALSE(optimizeText(before).proofFailed) << name;
    EXPECT_THAT(lintText(before), Not(::testing::Contains(HasSubstr("error")))) << name;
  }
}

TEST(Soundness, TakesALoadForAnAcquireOnlyIfItsValueDecides) {
  auto swapped = [](const std::string &flag, const std::string &use, const std::string &cpu) {
    std::string rest = Wait + use;
    return verdict(flag + "s_nop 0|" + Load + rest, Load + "s_nop 0|" + flag + rest, {.cpu = cpu});
  };
  std::string flag = "global_load_dword v5, v0, s[2:3]|";
  std::string select = "v_cmp_eq_u32 vcc, 0, v5|s_nop 1|v_cndmask_b32 v2, v1, v3, vcc|";
  std::string spill = "scratch_store_dword off, v5, s9|scratch_load_dword v5, off, s9|" + Wait;
  for (const std::string &use :
       {select, "v_and_b32 v6, 1, v5|v_mov_b32 v5, v6|" + select, spill + select,
        std::string(
            "v_readfirstlane_b32 s8, v5|s_and_b32 s8, s8, 1|s_cbranch_scc1 on|s_nop 0|on:|"),
        std::string("v_cmpx_lt_f32 vcc, 0, v5|s_nop 4|"),
        std::string("v_cmp_eq_u32 vcc, 0, v5|v_addc_co_u32 v2, vcc, 0, v2, vcc|")})
    EXPECT_EQ(swapped(flag, use, "gfx90a"), "acquire-order") << use;
  EXPECT_EQ(swapped(flag, select, "gfx942"), "proved") << "there an atomic load has sc0";
  EXPECT_EQ(swapped(flag, "v_add_u32 v2, v5, v2|", "gfx90a"), "proved");
  EXPECT_EQ(swapped(flag, "v_mul_f32 v5, v5, v5|" + select, "gfx90a"), "proved");
  EXPECT_EQ(swapped("global_load_dwordx4 v[4:7], v0, s[2:3]|", select, "gfx90a"), "proved");
}

TEST(Soundness, TakesAStoreForAReleaseOnlyIfSomethingAcquiresInItsSpace) {
  auto swapped = [](const std::string &elsewhere) {
    std::string write = "ds_write_b32 v4, v2|";
    return verdict(Store + write + elsewhere, write + Store + elsewhere);
  };
  std::string read = "ds_read_b32 v3, v4|" + Wait;
  EXPECT_EQ(swapped(read), "proved");
  EXPECT_EQ(swapped(read + "v_cmp_eq_u32 vcc, 0, v3|s_cbranch_vccz on|on:|"), "release-order");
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

TEST(Soundness, DoesNotTakeTheCallersStateToBeClean) {
  auto changed = [](const std::string &before, const std::string &after, const std::string &end) {
    return firstOf(proofFailures(lines(".globl f|f:|" + before + end),
                                 lines(".globl f|f:|" + after + end), "gfx942"));
  };
  std::string use = "v_add_u32 v0, 1, v0|", back = "s_setpc_b64 s[30:31]";
  for (const std::string &end : {back, std::string("s_endpgm")}) {
    EXPECT_EQ(changed(Wait + use, "s_nop 0|" + Wait + use, end), "proved");
    EXPECT_EQ(changed(Wait + use, use + Wait, end), "wait-obligation");
    EXPECT_EQ(changed(Wait + use, "s_waitcnt vmcnt(1) lgkmcnt(0)|" + use + Wait, end),
              "wait-obligation");
    EXPECT_EQ(changed("s_nop 3|" + use, use, end), "missing-nop");
  }
  std::string mfma = "v_mfma_f32_32x32x8_f16 a[0:15], v[4:5], v[6:7], a[0:15]|";
  EXPECT_EQ(changed(mfma + "s_nop 15|", mfma, back), "missing-nop");
}

TEST(Soundness, DrainsWhatACallerLeftBeforeARewrittenLoop) {
  Request request;
  request.mcpu = "gfx942";
  request.waves = 1;
  std::string body =
      replaced(serialReads("v_mov_b32 v[8], 0|v_mov_b64 v[10:11], 0|v_mov_b32 v9, 0|"), "s_endpgm",
               Wait + "s_setpc_b64 s[30:31]");
  Optimized result = optimizeText(
      lines(".globl f|f:|" + replaced(body, "a[0:3], s[0:1]|",
                                      "a[0:3], s[0:1]|v_mov_b64 v[8:9], 0|v_mov_b64 v[10:11], "
                                      "0|v_mov_b64 v[4:5], 0|v_mov_b64 v[6:7], 0|")),
      request);
  EXPECT_FALSE(result.proofFailed);
  EXPECT_TRUE(firstLoop(result).after) << firstLoop(result).reason;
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
