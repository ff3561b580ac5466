// The time of a whole launch, and what is kept by it.
#include "driver/analyzed_file.h"
#include "support/judged_rewrite.h"

#include <fmt/format.h>

namespace gcnweave::test {
namespace {

Request launched(int64_t workgroups, const std::string &trips = "") {
  Request request;
  request.grid = std::to_string(workgroups);
  if (!trips.empty())
    request.trips = {trips};
  return request;
}

LaunchReport launchOf(const std::string &text, const Request &request) {
  Config config(request);
  return AnalyzedFile({"test.s", text}, config).report().kernels.at(0).launch.value();
}

constexpr int Units = 304;
/// Its counter is not the workgroup's id, which a grid would make known.
const std::string Serial = kernel("s_mov_b32 s2, s20|" + serialReads(), Roomy);

/// Each workgroup reads 4 KiB of its own in each of `s8` trips.
std::string streamingKernel(const std::string &place = "s2") {
  std::string text =
      kernel("s_load_dwordx4 s[4:7], s[0:1], 0|s_load_dword s8, s[0:1], 16|s_waitcnt lgkmcnt(0)|"
             "s_mul_i32 s9, " +
                 place +
                 ", s8|v_lshl_add_u32 v1, s9, 8, v0|v_lshlrev_b32 v1, 4, v1|"
                 "v_lshl_add_u32 v2, s2, 8, v0|v_lshlrev_b32 v2, 4, v2|top:|"
                 "global_load_dwordx4 v[4:7], v1, s[4:5]|v_add_u32 v1, 4096, v1|s_waitcnt vmcnt(0)|"
                 "v_xor_b32 v3, v3, v4|s_add_i32 s8, s8, -1|s_cmp_gt_i32 s8, 0|s_cbranch_scc1 top|"
                 "global_store_dword v2, v3, s[6:7]|s_endpgm",
             {.vgprs = 8, .lds = 0});
  return withPointers(text);
}

TEST(Card, AddsEachTripAtTheLoopsOwnFigure) {
  Config config({});
  double perTrip =
      AnalyzedFile({"test.s", Serial}, config).report().kernels[0].loops[0].before.profile.cycles;
  auto cycles = [](const char *trips) {
    return launchOf(Serial, launched(1, trips)).time.waveCycles;
  };
  EXPECT_NEAR((cycles("1100") - cycles("100")) / 1000, perTrip, perTrip / 50);
}

TEST(Card, TakesAWholeRoundForOneWorkgroupMore) {
  auto time = [](int workgroups) {
    return launchOf(Serial, launched(workgroups, "1000")).time.microseconds;
  };
  EXPECT_NEAR(time(Units) / time(1), 1, 0.05);
  EXPECT_NEAR(time(Units + 1) / time(Units), 2, 0.1);
}

TEST(Card, LetsWavesInUnrelatedLoopsKeepTheirOwnPace) {
  auto loop = [](const std::string &label, int trips, int length) {
    return fmt::format("s_movk_i32 s8, {1}|{0}:|{2}s_sub_u32 s8, s8, 1|s_cmp_lg_u32 s8, 0|"
                       "s_cbranch_scc1 {0}|s_endpgm|",
                       label, trips, repeat("v_add_u32 v1, 1, v1|", length));
  };
  auto cycles = [](const std::string &body) {
    return launchOf(kernel(body, {.threads = 128}), launched(1)).time.waveCycles;
  };
  std::string many = loop("many", 4000, 1), few = loop("few", 100, 100);
  double apart = cycles("v_readfirstlane_b32 s9, v0|s_cmp_eq_u32 s9, 0|s_cbranch_scc1 other|" +
                        many + "other:|" + few);
  EXPECT_NEAR(apart / std::max(cycles(many), cycles(few)), 1, 0.05);
}

TEST(Card, LowersItsClockUnderDenseMfmas) {
  std::string dense =
      kernel("top:|" + repeat(Mfma, 64) + "s_cbranch_scc1 top|s_endpgm", {.agprs = 4});
  LaunchTime full = launchOf(dense, launched(8 * Units)).time,
             one = launchOf(dense, launched(1)).time;
  EXPECT_LT(full.megahertz, 0.7 * one.megahertz);
  EXPECT_EQ(full.limitedBy, "matrix unit");
  EXPECT_LT(full.limitMicroseconds, full.microseconds);
}

TEST(Card, TimesAKernelThatHasNoLoop) {
  std::string load = "global_load_dword v1, v0, s[0:1]|", wait = "s_waitcnt vmcnt(0)|";
  LaunchReport inTurn = launchOf(kernel(repeat(load + wait, 4) + "s_endpgm"), launched(1));
  LaunchReport together = launchOf(kernel(repeat(load, 4) + wait + "s_endpgm"), launched(1));
  EXPECT_NEAR(inTurn.time.waveCycles / together.time.waveCycles, 3.7, 0.3);
  ASSERT_EQ(inTurn.regions.size(), 1U);
  EXPECT_EQ(inTurn.regions[0].kind, "body");
  EXPECT_DOUBLE_EQ(inTurn.regions[0].share, 1);
}

TEST(Card, LetsAWaveThatHasEndedReleaseABarrier) {
  std::string text = kernel("v_readfirstlane_b32 s4, v0|s_cmp_eq_u32 s4, 0|s_cbranch_scc1 out|"
                            "s_barrier|s_barrier|out:|s_endpgm");
  EXPECT_LT(launchOf(text, launched(100 * Units)).time.waveCycles, 1000);
}

TEST(Card, FindsTheFootprintFromAddresses) {
  constexpr int Workgroups = 10'000, Trips = 100, Tile = 4096;
  for (const char *argument : {"n=100", "2=100", "@0x10=100"}) {
    Request request = launched(Workgroups);
    request.arguments = {argument};
    LaunchTime own = launchOf(streamingKernel(), request).time,
               shared = launchOf(streamingKernel("0"), request).time;
    EXPECT_NEAR(own.footprint / Workgroups / Trips / Tile, 1, 0.01);
    EXPECT_EQ(own.limitedBy, "HBM bandwidth");
    EXPECT_TRUE(own.isHeldByHbm);
    EXPECT_LT(shared.footprint, own.footprint / 100);
    EXPECT_FALSE(shared.isHeldByHbm);
  }
}

TEST(Card, SaysWhatItAssumed) {
  EXPECT_THAT(launchOf(streamingKernel(), {}).assumed,
              ElementsAre(HasSubstr("--gpu"), HasSubstr("--grid"), HasSubstr("top makes 64 trips"),
                          HasSubstr("--footprint")));
  Request request = launched(7);
  request.arguments = {"n=3"};
  request.gpu = "MI308X";
  EXPECT_THAT(launchOf(streamingKernel(), request).assumed, IsEmpty());
}

TEST(Card, RefusesALaunchThatMakesNoSense) {
  auto refuses = [](auto Request::*field, auto value) {
    Request request;
    request.*field = {value};
    EXPECT_THROW(launchOf(streamingKernel(), request), InputError) << value;
  };
  for (const char *grid : {"0", "1,", "1,1,1,1", "4294967296", "4000000000,4000000000", "1.5"})
    refuses(&Request::grid, grid);
  for (const char *argument : {"n", "n=1.5", "m=1", "3=1", "n=4294967296", "=1"})
    refuses(&Request::arguments, argument);
  for (const char *trips : {"0", "-1", "nan", "1e13", "nowhere=1"})
    refuses(&Request::trips, trips);
  for (const char *gpu : {"mi355x", "h100"})
    refuses(&Request::gpu, gpu);
  refuses(&Request::footprint, "1GB");
}

TEST(Advice, NamesWhatPaddedADescriptor) {
  Config config({});
  Report report =
      AnalyzedFile({"test.s", kernel(serialReads(), {.vgprs = 256, .agprs = 16})}, config).report();
  EXPECT_THAT(report.kernels[0].loops[0].advice,
              ::testing::Contains(::testing::Field(&Advice::message, HasSubstr("waves_per_eu"))));
}

TEST(Keeping, GoesByTheLaunchAndNotByTheLoop) {
  auto outcome = [](const char *trips) {
    return optimizeText(Serial, launched(Units, trips)).report.kernels[0];
  };
  KernelReport many = outcome("10000"), few = outcome("8");
  EXPECT_GT(few.speedup(), 1);
  EXPECT_LT(few.speedup(), 1 + (many.speedup() - 1) / 2);
  EXPECT_LE(many.speedup(), many.loops[0].speedup() * ModelResolution);
  // One trip gains only what its reads gain by going out together.
  EXPECT_LT(outcome("1").speedup(), 1 + (few.speedup() - 1) / 2);
}

TEST(Keeping, LeavesAKernelThatHbmHolds) {
  Request request = launched(100 * Units, "100");
  Optimized result = optimizeText(streamingKernel(), request);
  EXPECT_EQ(result.assembly, streamingKernel());
  EXPECT_GT(optimizeText(streamingKernel(), launched(4, "100")).report.kernels[0].speedup(), 1.2);
}

TEST(Keeping, TimesARewriteForTheOriginalsWork) {
  KernelReport report = optimizeText(Serial, launched(Units, "1000")).report.kernels[0];
  ASSERT_GT(report.loops[0].stages, 1);
  double matrixTime = report.launch->time.limitMicroseconds;
  EXPECT_NEAR(report.launchAfter->time.limitMicroseconds, matrixTime, matrixTime * 1e-6);
}

} // namespace
} // namespace gcnweave::test
