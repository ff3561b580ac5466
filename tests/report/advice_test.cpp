// The account of a loop's cycles, and advice: taking it gives about the figure that it names.
#include "driver/binaries/parts.h"
#include "report/views.h"
#include "support/loops.h"
#include "support/names.h"
#include "support/samples.h"

#include <fmt/format.h>

namespace gcnweave::test {
namespace {

Report analyze(const std::string &text, Request request = {}) {
  return inspect({"test.s", text}, Config(std::move(request)), Depth::Options);
}

LoopReport hotLoop(const std::string &text, Request request = {}) {
  return analyze(text, std::move(request)).kernels.at(0).loops.at(0);
}

Advice adviceNamed(const LoopReport &loop, const std::string &id) {
  auto found = std::ranges::find(loop.advice, id, &Advice::id);
  return found == loop.advice.end() ? Advice{.speedup = 0} : *found;
}

void expectGain(const std::string &id, const std::string &before, const std::string &after) {
  LoopReport old = hotLoop(before), now = hotLoop(after);
  double gain = old.before.profile.cycles / now.before.profile.cycles * now.before.workgroups /
                old.before.workgroups;
  EXPECT_GT(gain, 1.1) << id;
  EXPECT_NEAR(adviceNamed(old, id).speedup, gain, 0.05 * gain) << id;
}

std::string loopOf(const std::string &body, KernelShape shape = {.agprs = 16, .lds = 65536}) {
  shape.extra = ScratchOf32Bytes;
  return kernel("v_lshlrev_b32 v1, 2, v0|top:|" + body +
                    "s_sub_u32 s2, s2, 1|s_cbranch_scc0 top|s_endpgm",
                shape);
}

const std::string Mfmas = repeat("v_mfma_f32_32x32x8_f16 a[0:15], v[4:5], v[6:7], a[0:15]|", 12);

TEST(Advice, EveryCycleIsAccountedFor) {
  for (const char *name : {"attn_bf16-128", "twobuf-buffer_gfx90a", "w8s2m16_gfx942"}) {
    Sample sample = sampleNamed(name);
    Report report = inspect({"test.s", sample.text()}, Config(sample.request()), Depth::Model);
    const Profile &profile = report.kernels.at(0).loops.at(0).before.profile;
    double total = 0;
    for (auto [cause, cycles] : profile.byCause)
      total += cycles;
    EXPECT_NEAR(total, profile.cycles, 1) << name;
    EXPECT_EQ(profile.chain.empty(), profile.isAtBound()) << name;
  }
}

TEST(Advice, AChangedSourceGainsWhatWasSaid) {
  std::string use = "v_add_u32 v3, v2, v3|";
  expectGain("spills", loopOf("scratch_load_dword v2, off, off|s_waitcnt vmcnt(0)|" + use + Mfmas),
             loopOf(use + Mfmas));
  std::string once =
      loopOf("s_waitcnt vmcnt(0)|" + use + "global_load_dword v2, v1, s[0:1]|" + Mfmas);
  expectGain("prefetch", once,
             replaced(replaced(once, "vmcnt(0)", "vmcnt(1)"), "dword v2", "dword v8"));
  expectGain("occupancy", once, replaced(once, "fixed_size 65536", "fixed_size 32768"));
  EXPECT_THAT(adviceNamed(hotLoop(once), "occupancy").message,
              HasSubstr("32768 bytes of LDS fewer"));
  EXPECT_THAT(analysisText(analyze(once), {}),
              HasSubstr("for global_load_dword at line 11, from 1 iteration earlier"));
  expectGain("bank-conflict", readText("tests/cases/lint/bank_conflict.bad.s"),
             readText("tests/cases/lint/bank_conflict.good.s"));
  EXPECT_THAT(adviceNamed(hotLoop(loopOf(Mfmas + Mfmas)), "at-bound").message,
              HasSubstr("only less work helps"));
}

TEST(Advice, AnOptionGainsWhatWasSaid) {
  for (auto [name, id] :
       {std::pair{"twobuf-buffer_gfx90a", "rewrite"}, {"pinned", "ignore-pins"}}) {
    Sample sample = sampleNamed(name);
    Request request = sample.request();
    double promised = adviceNamed(hotLoop(sample.text(), request), id).speedup;
    request.ignorePins = id == std::string("ignore-pins");
    EXPECT_NEAR(firstLoop(optimizeText(sample.text(), request)).speedup(), promised,
                0.05 * promised)
        << name;
  }
}

TEST(Advice, FewerWavesGainWhatWasSaid) {
  // The loop reads nearly all 64 registers that eight waves allow, so its spills have no room.
  std::string body;
  for (int r = 4; r < 46; r += 2)
    body += fmt::format("scratch_load_dword v2, off, off offset:{}|s_waitcnt vmcnt(0)|"
                        "v_add3_u32 v{}, v{}, v2, v{}|",
                        r * 2 % 32, r, r, r + 1);
  body += "v_mfma_f32_32x32x8_f16 a[0:15], v[4:5], v[6:7], a[0:15]|";
  std::string text = loopOf(body, {.vgprs = 48, .agprs = 16, .lds = 1024});
  Advice advice = adviceNamed(hotLoop(text), "min-occupancy");
  EXPECT_THAT(advice.message, HasSubstr("--min-occupancy 7"));
  Request request;
  request.minOccupancy = 7;
  EXPECT_NEAR(firstLoop(optimizeText(text, request)).speedup(), advice.speedup,
              0.05 * advice.speedup);
}

TEST(Advice, DynamicLdsIsInferredAndSaidToBe) {
  for (const Sample &sample : allSamples()) {
    if (!sample.name().starts_with("triton_gemm"))
      continue;
    Parsed parsed(sample.text());
    int least = Launches().of(parsed.analyses).dynamicLds;
    EXPECT_TRUE(least > 0 && least <= sample.number("dynamic_lds_bytes"))
        << sample << ": " << least;
  }
  std::string text =
      analysisText(analyze(kernel("v_lshlrev_b32 v1, 7, v0|ds_write_b32 v1, v0|s_endpgm",
                                  {.vgprs = 256, .lds = 0})),
                   {});
  EXPECT_THAT(text, HasSubstr("at least 32644 bytes of LDS"));
  EXPECT_THAT(
      text,
      HasSubstr(
          "at most 2 waves per SIMD (2 workgroups of 256 threads), limited by lds and vgprs"));
}

TEST(Names, AreShortAndStillDiffer) {
  auto mangled = [](const std::string &last) {
    return "_Z4gemmI" + repeat("Li128E", 40) + last + repeat("Li4E", 30) + "EvPf";
  };
  std::vector<std::string> names = {mangled("Li1E"), mangled("Li2E"), "_Z5scalePf", "_Z5scalePd",
                                    "plain"};
  std::vector<std::string> shortened = shortNames(names);
  EXPECT_THAT(shortened, ElementsAre(HasSubstr("128, 1, 4"), HasSubstr("128, 2, 4"),
                                     "scale(float*)", "scale(double*)", "plain"));
  EXPECT_LT(shortened[0].size(), 80);
  for (const char *pattern : {"gemm", "gemm<128*", "_Z4gemm*", "*(float\\*)"})
    EXPECT_TRUE(matchesPattern(pattern, names[0])) << pattern;
  EXPECT_FALSE(matchesPattern("gem", names[0]));
  EXPECT_EQ(nearNames("plane", names).at(0), "plain");
}

} // namespace
} // namespace gcnweave::test
