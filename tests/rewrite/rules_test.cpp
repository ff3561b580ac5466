// Which loops are taken, and what a user's rules change.
#include "driver/optimizer.h"
#include "report/views.h"
#include "support/files.h"
#include "support/loops.h"
#include "support/process.h"
#include "support/samples.h"
#include "support/text.h"

namespace gcnweave::test {
namespace {

Optimized withRules(const std::string &text, const std::string &rules, Request request = {}) {
  TemporaryFolder folder;
  writeFile(folder / "rules.toml", rules);
  request.rules = {folder / "rules.toml"};
  return optimizeText(text, request);
}

TEST(Rules, AHotLoopAroundSmallOnesIsListedFirstAndTheyAreCounted) {
  std::string retries = "s_mov_b32 s9, 0|";
  for (char name = 'a'; name < 'f'; ++name)
    retries +=
        std::string("retry_") + name + ":|s_add_i32 s9, s9, 1|s_cbranch_scc1 retry_" + name + "|";
  std::string text = kernel(serialReads(retries), Roomy);
  Optimized result = optimizeText(text);
  EXPECT_GT(firstLoop(result).mfmas, 0);
  EXPECT_TRUE(firstLoop(result).holdsLoops && firstLoop(result).after);
  EXPECT_EQ(result.report.kernels[0].loops.size(), 6);
  EXPECT_THAT(summaryText(result.report, false), HasSubstr("k: 2 more loops left alone"));
}

TEST(Rules, TheSummarySaysWhenOccupancyWasTraded) {
  Sample sample = sampleNamed("gemvq4_r2c4");
  Request request = sample.request();
  request.minOccupancy = 4;
  request.kernels = {"gemv_rows"};
  EXPECT_THAT(
      summaryText(withRules(sample.text(), "[assume]\nbarriers-only = true", request).report,
                  false),
      HasSubstr("waves per SIMD where there were 8"));
}

TEST(Rules, CanForbidOverrulingPriorities) {
  std::string text = kernel(serialReads("s_setprio 1|"), Roomy);
  Optimized result = withRules(text, "[rule.mfma-interleave]\noverrule-priorities = false");
  EXPECT_THAT(firstLoop(result).reason, HasSubstr("its author set priorities"));
  EXPECT_EQ(result.assembly, text);
}

TEST(Rules, DeclineWithAReason) {
  for (const auto &[extra, reason] : std::vector<std::pair<std::string, std::string>>{
           {"; iglp_opt mask(0)|", "its author scheduled it"},
           {"s_swappc_b64 s[30:31], s[4:5]|", "it has a call"},
           {"s_nop 0|.p2align 2|", "a directive among"},
           {"s_set_gpr_idx_on s0, 1|s_set_gpr_idx_off|", "cannot be followed"},
           {"v_mov_b32 v9, 0|", "its descriptor does not cover"},
           {"ds_read_b32 v2, v1|v_mov_b32 v3, v2|", "lint error missing-wait"}}) {
    std::string text = kernel(serialReads(extra), Roomy);
    Optimized result = optimizeText(text);
    EXPECT_THAT(firstLoop(result).reason, HasSubstr(reason));
    EXPECT_EQ(result.assembly, text);
  }
  EXPECT_THAT(
      firstLoop(optimizeText(kernel("top:|v_add_u32 v1, 1, v1|s_cbranch_scc1 top|s_endpgm")))
          .reason,
      HasSubstr("it has no MFMA, and it accumulates no loaded data"));
  EXPECT_EQ(firstLoop(withRules(kernel(serialReads(), Roomy),
                                "[rule.mfma-interleave]\nmost-instructions = 9"))
                .reason,
            "it has more than 9 instructions, and it has MFMAs");
}

TEST(Rules, PinsCanBeIgnored) {
  Request request;
  request.ignorePins = true;
  EXPECT_TRUE(firstLoop(optimizeText(kernel(serialReads("s_setprio 1|"), Roomy), request)).after);
}

TEST(Rules, NothingCrossesASchedBarrier) {
  std::string body = replaced(serialReads(), "ds_read_b128 v[4:7], v1 offset:2048",
                              "; sched_barrier mask(0)|ds_read_b128 v[4:7], v1 offset:2048");
  Optimized result = optimizeText(kernel(body, Roomy));
  std::string order;
  for (const std::string &line : newLoop(result))
    order += line.starts_with("ds_")      ? "R"
             : line.starts_with("v_mfma") ? "M"
             : line.starts_with(";")      ? "|"
                                          : "";
  std::ranges::rotate(order, std::ranges::find(order, '|'));
  EXPECT_EQ(std::ranges::count(order, 'R'), 4 * std::ranges::count(order, '|'));
  EXPECT_THAT(order, Not(::testing::ContainsRegex("R\\||\\|M")));
  EXPECT_TRUE(order.starts_with("|R") && order.ends_with("M")) << order;
}

TEST(Rules, ExemptInstructionsKeepTheirPlaceAmongTheMfmas) {
  Sample sample = sampleNamed("128x128x32-m32-twobuf-buffer");
  auto pattern = [](const LoopTiming &timing) {
    std::string order;
    for (const ListedInstruction &line : timing.listing)
      order += line.text.starts_with("v_mfma")     ? "M"
               : line.text.starts_with("ds_write") ? "W"
               : line.text == "s_barrier"          ? "B"
                                                   : "";
    return order;
  };
  Optimized free = optimizeText(sample.text());
  Optimized held =
      withRules(sample.text(), "[rule.mfma-interleave]\nexempt = ['barriers', 'lds-writes']");
  std::string twice = repeat(pattern(firstLoop(free).before), 2);
  EXPECT_THAT(twice, HasSubstr(pattern(firstLoop(held).after.value())));
  EXPECT_THAT(twice, Not(HasSubstr(pattern(firstLoop(free).after.value()))));
}

TEST(Rules, WeightsChangeTheSchedule) {
  std::string text = sampleNamed("128x128x32-m32-twobuf-buffer").text();
  EXPECT_NE(
      withRules(text, "[rule.mfma-interleave.weights]\nds_read_b128 = 60\nvalu = 30").assembly,
      optimizeText(text).assembly);
}

TEST(Rules, BadOnesAreRefusedWithTheirLine) {
  for (const char *rules :
       {"\nversion = 2", "[rule.mfma-interleave]\nenabeld = true",
        "[rule.mfma-interleave]\nenabled = 3", "[rule.mfma-interleave]\npasses = ['interleave']",
        "[rule.mfma-interleave]\nexempt = ['x']", "[rule.mfma-interleave.weights]\nvlau = 1",
        "[target.gfx942]\nlds-queue = 0", "[lint]\nmissing-nop = 'loud'", "\n[unclosed", "\n[=]",
        "\n\u0416 = 1"})
    EXPECT_THAT([&] { withRules(kernel("s_endpgm"), rules); },
                ::testing::ThrowsMessage<InputError>(HasSubstr("rules.toml:2:")))
        << rules;
}

TEST(Rules, AnAssumptionFreesLdsWritesAndIsNamed) {
  std::string mfmas = repeat("v_mfma_f32_32x32x8_f16 a[0:15], v[4:5], v[6:7], a[0:15]|", 2);
  std::string text = kernel("top:|s_barrier|ds_write_b128 v2, v[8:11]|ds_write_b128 v2, v[8:11] "
                            "offset:16|ds_read_b128 v[4:7], v1|s_waitcnt lgkmcnt(0)|" +
                                mfmas + "s_cbranch_scc1 top|s_endpgm",
                            {.vgprs = 12, .agprs = 16, .lds = 65536});
  Optimized result = withRules(text, "[assume]\ndisjoint-lds = true");
  EXPECT_THAT(result.report.assumptions, ElementsAre("disjoint-lds"));
  EXPECT_FALSE(result.proofFailed);
  EXPECT_THAT(proofFailures(text, result.assembly), ElementsAre("memory-order"))
      << "without the promise";
}

TEST(Rules, DecodeGemvKeepsMoreLoadsInFlight) {
  std::string step = "global_load_dwordx4 v[4:7], v1, s[0:1]|s_waitcnt vmcnt(0)|v_and_b32 v4, 15, "
                     "v4|v_cvt_f32_u32 v4, v4|"
                     "v_fmac_f32 v2, v4, v5|v_add_u32 v1, 64, v1|";
  Optimized result = optimizeText(kernel(
      "top:|" + repeat(step, 4) + "s_cbranch_scc1 top|global_store_dword v1, v2, s[0:1]|s_endpgm",
      {.threads = 64}));
  const LoopReport &loop = firstLoop(result);
  EXPECT_EQ(loop.rule, "decode-gemv");
  EXPECT_GT(loop.after.value().alone.bytesInFlight, 2 * loop.before.alone.bytesInFlight);
}

/// As if the rewriter had a fault, which loses one of that loop's MFMAs.
Optimized withFaultIn(const std::string &text, size_t loop) {
  Config config({});
  Optimizer optimizer({"test.s", text}, config);
  optimizer.search();
  std::vector<Item> &items = optimizer.decisionsFor(0)[loop].woven.value().code.steadyState.items;
  items.erase(
      std::ranges::find(items, Kind::Mfma, [](const Item &item) { return item.op.desc().kind(); }));
  return optimizer.finish();
}

TEST(Optimize, KeepsTheOriginalIfItsRewriteIsNotProved) {
  std::string text = kernel(serialReads(), Roomy);
  Optimized result = withFaultIn(text, 0);
  EXPECT_TRUE(result.proofFailed);
  EXPECT_EQ(result.assembly, text);
  EXPECT_EQ(result.diagnostics.at(0).check, "not-proved");
}

TEST(Optimize, DropsOnlyTheLoopThatIsNotProved) {
  std::string second =
      replaced(replaced(serialReads(), ".Lloop:", ".Lother:"), "scc1 .Lloop", "scc1 .Lother");
  std::string text = kernel(
      replaced(serialReads(), "s_endpgm", replaced(second, "offset:3072", "offset:512")), Roomy);
  for (size_t damaged : {0, 1}) {
    Optimized result = withFaultIn(text, damaged);
    EXPECT_TRUE(result.proofFailed);
    EXPECT_THAT(proofFailures(text, result.assembly), IsEmpty());
    EXPECT_FALSE(result.report.kernels[0].loops.at(damaged).after);
    EXPECT_TRUE(result.report.kernels[0].loops.at(1 - damaged).after);
  }
}

TEST(Optimize, SelectsLoopsAndDoesNotDependOnThreads) {
  std::string text = sampleNamed("single-buffer-relu").text();
  auto rewritten = [&](auto change) {
    Request request;
    request.trips = {"64"};
    change(request);
    Optimized result = optimizeText(text, request);
    std::vector<std::string> names;
    for (const KernelReport &kernel : result.report.kernels)
      if (kernel.after)
        names.push_back(kernel.name);
    return std::pair(names, result.assembly);
  };
  EXPECT_EQ(rewritten([](Request &r) { r.jobs = 1; }), rewritten([](Request &r) { r.jobs = 4; }));
  EXPECT_EQ(rewritten([](Request &r) { r.maxLoops = 0; }).second, text);
  EXPECT_THAT(rewritten([](Request &r) { r.maxLoops = 1; }).first, ElementsAre("gemm"));
  EXPECT_THAT(rewritten([](Request &r) { r.kernels = {"gemm_relu"}; }).first,
              ElementsAre("gemm_relu"));
  EXPECT_THAT(rewritten([](Request &r) { r.loops = {".LBB0_5"}; }).first, ElementsAre("gemm"));
}

} // namespace
} // namespace gcnweave::test
