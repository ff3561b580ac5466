// What the model learns from the code around a loop, and from the launch.
#include "analysis/cfg/loop_traits.h"
#include "analysis/timing/access_shapes.h"
#include "driver/analyzed_file.h"
#include "support/loops.h"

namespace gcnweave::test {
namespace {

KernelReport analyzed(const std::string &text, Request request = {}) {
  Config config(std::move(request));
  return AnalyzedFile({"test.s", text}, config).report().kernels.at(0);
}

AccessShape shapeOf(const std::string &address, const std::string &access,
                    const std::string &cpu = "gfx942") {
  Parsed parsed(kernel(address + "|top:|" + access + "|s_cbranch_scc1 top|s_endpgm", {.cpu = cpu}));
  return accessShapes(parsed.analyses, parsed.analyses.loops[0])[0];
}

TEST(Shapes, CountBankConflicts) {
  auto ways = [](int stride, const std::string &read, const std::string &cpu = "gfx942") {
    return shapeOf("v_mul_u32_u24 v1, " + std::to_string(stride) + ", v0|v_add_u32 v1, s9, v1",
                   read, cpu)
        .conflictWays;
  };
  const std::string word = "ds_read_b32 v4, v1", wide = "ds_read_b128 v[4:7], v1";
  EXPECT_EQ(ways(0, word), 1) << "all read one address";
  EXPECT_EQ(ways(4, word), 1);
  EXPECT_EQ(ways(8, word), 2);
  EXPECT_EQ(ways(128, word), 32);
  EXPECT_EQ(ways(256, word, "gfx950"), 64);
  EXPECT_EQ(ways(16, wide), 1);
  EXPECT_EQ(ways(16, wide, "gfx950"), 1);
  EXPECT_EQ(ways(128, wide), 8);
  EXPECT_EQ(shapeOf("v_mul_lo_u32 v1, s9, v0", word).conflictWays, 0) << "the stride is unknown";
}

TEST(Shapes, CountTheSegmentsOfALoad) {
  const std::string load = "global_load_dword v4, v1, s[0:1]";
  EXPECT_EQ(shapeOf("v_lshlrev_b32 v1, 2, v0", load).segments, 4);
  EXPECT_EQ(shapeOf("v_lshlrev_b32 v1, 8, v0", load).segments, 64);
}

TEST(Shapes, ReachTheModel) {
  auto cycles = [](const std::string &shift) {
    return analyzed(kernel("v_lshlrev_b32 v1, " + shift + ", v0|top:|" +
                               repeat("ds_read_b32 v4, v1|", 64) + "s_cbranch_scc1 top|s_endpgm",
                           Roomy))
        .loops[0]
        .before.profile.cycles;
  };
  EXPECT_NEAR(cycles("4") / cycles("2"), 4, 0.2);
}

TEST(Stagger, KeepsTheMatrixUnitBusyInAPingPongLoop) {
  auto pingPong = [](const std::string &extra, const std::string &otherWay = "") {
    auto optional = [&](const std::string &label) {
      return "s_and_saveexec_b64 s[2:3], vcc|s_cbranch_execz " + label + "|" + label +
             "_barrier:|" + extra + "|" + label + ":|s_or_b64 exec, exec, s[2:3]|";
    };
    std::string body = optional("ahead") + (otherWay.empty() ? "" : "s_cbranch_scc0 no_trips|") +
                       "top:|" + repeat("v_mov_b32 v1, v2|", 64) + "s_barrier|" +
                       repeat("v_mfma_f32_16x16x16_f16 a[0:3], v[4:5], v[6:7], a[0:3]|", 32) +
                       "s_barrier|s_cbranch_scc1 top|" + optional("behind") + "s_endpgm|" +
                       otherWay;
    return analyzed(kernel(body, {.agprs = 4, .lds = 65536, .threads = 512})).loops[0].before;
  };
  LoopTiming staggered = pingPong("s_barrier"), together = pingPong("s_nop 0");
  EXPECT_TRUE(staggered.staggered);
  EXPECT_FALSE(together.staggered);
  // LLVM copies the test for the last barrier into the way round the loop.
  EXPECT_TRUE(pingPong("s_barrier", "no_trips:|s_and_saveexec_b64 s[2:3], vcc|"
                                    "s_cbranch_execnz behind_barrier|s_branch behind")
                  .staggered);
  EXPECT_GT(staggered.profile.mfmaUtilization(), 0.95);
  EXPECT_LT(together.profile.mfmaUtilization(), 0.75);
}

TEST(Launch, IsTheLargestThatFitsUnlessItIsGiven) {
  std::string text = kernel(serialReads(), {.vgprs = 204, .agprs = 16, .threads = 1024});
  EXPECT_EQ(analyzed(text).before.workgroupSize, 512);
  EXPECT_EQ(analyzed(text).before.occupancy.wavesPerSimd(), 2);
  Request request;
  request.workgroupSize = "16,16";
  EXPECT_EQ(analyzed(text, request).before.occupancy.groups, 2);
  for (const char *bad : {"0", "64,", "64,64", "1,1,1,1", "many", "-64"}) {
    request.workgroupSize = bad;
    EXPECT_THROW(analyzed(text, request), InputError) << bad;
  }
}

TEST(TripCount, FollowsConstantsOnly) {
  auto trips = [](const std::string &start) {
    Parsed parsed(kernel(start + "|" + serialReads(), Roomy));
    std::map known = findKnownTrips(parsed.analyses, runLaunch(parsed.analyses, {}, WaveLanes));
    return known.empty() ? std::nullopt : std::optional(known.begin()->second);
  };
  EXPECT_EQ(trips("s_mov_b32 s2, 7"), 7);
  EXPECT_EQ(trips("s_mov_b32 s2, 1000001"), 1000001);
  EXPECT_EQ(trips("s_mov_b32 s2, s3"), std::nullopt);
}

} // namespace
} // namespace gcnweave::test
