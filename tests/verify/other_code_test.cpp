// What a function's proof cannot see: who else enters it, and what runs before and after it.
#include "support/loops.h"
#include "support/verdicts.h"

namespace gcnweave::test {
namespace {

const std::string Wait = "s_waitcnt vmcnt(0) lgkmcnt(0)|", Back = "s_setpc_b64 s[30:31]|";
const std::string Settled = Wait + "s_nop 15|s_nop 3|";

std::string addressOf(const std::string &label, int distance = 0) {
  return "s_getpc_b64 s[10:11]|s_add_u32 s10, s10, " + label + "@rel32@lo+" +
         std::to_string(4 + distance) + "|s_addc_u32 s11, s11, " + label + "@rel32@hi+" +
         std::to_string(12 + distance) + "|";
}

std::string callTo(const std::string &label) {
  return addressOf(label) + "s_swappc_b64 s[30:31], s[10:11]|";
}

std::string fragmentVerdict(const std::string &before, const std::string &after) {
  return firstOf(proofFailures(lines(before), lines(after), "gfx942"));
}

TEST(OtherCode, DoesNotTakeTheCallersStateToBeClean) {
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

TEST(OtherCode, DrainsWhatACallerLeftBeforeARewrittenLoop) {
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

TEST(OtherCode, MayHaveLeftWhatTheFirstTripsWaitsCover) {
  auto loop = [](const std::string &wait) {
    return "s_nop 15|s_nop 3|top:|ds_read_b32 v4, v0|" + wait +
           "v_add_u32 v3, v2, v3|ds_read_b32 v2, v0|s_waitcnt lgkmcnt(1)|v_add_u32 v3, v4, v3|"
           "s_waitcnt lgkmcnt(0)|s_cbranch_scc1 top|s_endpgm";
  };
  std::string original = loop("s_waitcnt lgkmcnt(1)|");
  EXPECT_EQ(fragmentVerdict(original, loop("s_waitcnt lgkmcnt(0)|")), "proved");
  EXPECT_EQ(fragmentVerdict(original, loop("")), "wait-obligation");

  auto guarded = [](const std::string &wait) {
    return "s_nop 15|s_nop 3|s_cbranch_execz on|" + wait + "ds_write_b32 v0, v0|on:|" +
           "v_add_u32 v3, v2, v3|s_endpgm";
  };
  EXPECT_EQ(fragmentVerdict(guarded(Wait), guarded("")), "wait-obligation")
      << "that the other path has no wait says nothing of this one";

  Optimized result = optimizeText(readText("tests/cases/proof/fragment_prefetch.s"));
  ASSERT_TRUE(firstLoop(result).after);
  EXPECT_LT(result.assembly.find("s_waitcnt vmcnt(0)"), result.assembly.find("v_fmac"));
}

TEST(OtherCode, MayHaveLeftAnyHazardAndAnyMask) {
  std::string a = "v_add_u32 v1, 1, v1|", b = "v_add_u32 v2, 1, v2|";
  EXPECT_EQ(fragmentVerdict(Wait + a + b + Back, Wait + b + a + Back), "missing-nop");
  EXPECT_EQ(fragmentVerdict(Wait + a + b + Back, Settled + b + a + "s_nop 15|" + Back), "proved");

  auto read = [](const std::string &start, const std::string &r) {
    return Settled + start + "v_mov_b32 " + r + ", v0|s_nop 4|v_readlane_b32 s0, " + r +
           ", 5|s_nop 4|global_store_dword v0, v3, s[0:1]|s_endpgm";
  };
  EXPECT_EQ(fragmentVerdict(read("", "v1"), read("", "v2")), "different-value");
  std::string allOn = "s_mov_b64 exec, -1|";
  EXPECT_EQ(fragmentVerdict(read(allOn, "v1"), read(allOn, "v2")), "proved");
}

TEST(OtherCode, WaitsOnlyWhereItIsSeenTo) {
  auto dropped = [](const std::string &callee) {
    auto file = [&](const std::string &wait) {
      return lines(callee) +
             kernel(addressOf("f") + "global_load_dword v1, v0, s[0:1]|s_nop 15|s_nop 3|" + wait +
                    "s_swappc_b64 s[30:31], s[10:11]|" + Use);
    };
    return firstOf(proofFailures(file(Wait), file("")));
  };
  EXPECT_EQ(dropped(".globl f|f:|" + Wait + Back), "proved");
  for (const std::string &other :
       {".globl f|f:|s_waitcnt lgkmcnt(0)|" + Back, ".weak f|f:|" + Wait + Back, std::string()})
    EXPECT_EQ(dropped(other), "wait-obligation") << other;

  std::string use = "v_add_u32 v1, 1, v1|";
  EXPECT_EQ(verdict(callTo("f") + Wait + use, callTo("f") + "s_nop 0|" + use), "wait-obligation")
      << "the callee may return with a load in flight";
}

TEST(OtherCode, AtAPlainLabelIsProvedByItself) {
  auto with = [](const std::string &sum) {
    return kernel(callTo("helper") + Use + "|helper:|" + Settled + sum + "s_nop 15|" + Back);
  };
  std::string original = with("v_add_u32 v1, v2, v1|");
  EXPECT_THAT(proofFailures(original, with("v_add_u32 v1, v1, v2|")), IsEmpty());
  EXPECT_THAT(proofFailures(original, with("v_sub_u32 v1, v2, v1|")),
              ElementsAre("different-value"));
}

TEST(OtherCode, ThatNothingReachesMustStay) {
  auto with = [](const std::string &dead) { return kernel(Use + "|" + dead + "s_endpgm"); };
  EXPECT_THAT(proofFailures(with("v_mov_b32 v1, 1|"), with("v_mov_b32 v1, 2|")),
              ElementsAre("unsupported"));
}

TEST(OtherCode, ThatEntersAKernelKeepsItAsItIs) {
  auto reasonWith = [](const std::string &above, const std::string &below) {
    std::string text = replaced(kernel("v_mov_b32 v2, 0|inside:|" + serialReads(), Roomy), "k:\n",
                                lines(above) + "k:\n") +
                       lines(below);
    Optimized result = optimizeText(text);
    EXPECT_FALSE(result.proofFailed);
    return std::ranges::find(result.report.kernels, "k", &KernelReport::name)->loops.at(0).reason;
  };
  std::string other = ".text|.globl other|other:|", jump = "s_setpc_b64 s[10:11]";
  for (const std::string &below :
       {other + addressOf("inside") + jump, other + addressOf("k") + jump,
        other + callTo(".Lloop") + "s_endpgm", other + "s_branch inside",
        std::string(".data|.quad inside"), std::string(".globl alias|.set alias, inside")})
    EXPECT_THAT(reasonWith("", below), HasSubstr("into it")) << below;
  for (const std::string &below :
       {other + addressOf("other", -64) + jump, other + "s_branch -20",
        other + "s_getpc_b64 s[10:11]|s_sub_u32 s10, s10, 64|s_subb_u32 s11, s11, 0|" + jump})
    EXPECT_THAT(reasonWith("", below), HasSubstr("may lead anywhere")) << below;
  for (const std::string &above :
       {other + "v_mov_b32 v1, 0", other + "s_cbranch_scc1 end|s_endpgm|end:", other + callTo("f")})
    EXPECT_THAT(reasonWith(above, ""), HasSubstr("may run on into it")) << above;
  EXPECT_EQ(reasonWith(other + "s_trap 2", ".section .debug_info|.quad inside"), "");
}

TEST(OtherCode, KeepsEveryDescriptorThatReachesIt) {
  for (auto [name, kernel] : {std::pair{"shared_body", "small"}, {"jump_in", "other"}}) {
    std::string text = readText(std::string("tests/cases/proof/") + name + ".s"), lowered = text;
    EXPECT_EQ(optimizeText(text).assembly, text) << name;
    size_t field = text.find("next_free_sgpr 32", text.find(std::string("kernel ") + kernel));
    lowered.replace(field, std::string_view("next_free_sgpr 32").size(), "next_free_sgpr 12");
    EXPECT_THAT(proofFailures(text, lowered), Not(IsEmpty())) << name;
  }
}

} // namespace
} // namespace gcnweave::test
