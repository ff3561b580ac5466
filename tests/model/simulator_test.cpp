// The facts that docs/model.md lists, one by one.
#include "support/testing.h"

namespace gcnweave::test {
namespace {

const std::string Mfma = "v_mfma_f32_16x16x16_f16 a[0:3], v[0:1], v[2:3], a[0:3]|";

Profile profileOf(const std::string &body, const std::string &cpu, Scenario scenario = {}) {
  Parsed parsed(lines("top:|" + body + "s_cbranch_scc1 top|s_endpgm"), cpu);
  Costs costs(parsed.file.target, Settings::defaults());
  return profileLoop(
      stepsAlong(parsed.analyses.function.code, parsed.analyses.loops[0].path, costs), scenario,
      costs);
}

/// The cycles that one more repetition adds.
double each(const std::string &part, const std::string &cpu = "gfx942", Scenario scenario = {}) {
  return (profileOf(repeat(part, 128), cpu, scenario).cycles -
          profileOf(repeat(part, 64), cpu, scenario).cycles) /
         64;
}

TEST(Model, IssuesEveryFourCyclesAndChargesATakenBranch) {
  EXPECT_EQ(profileOf(repeat("v_mov_b32 v1, v2|", 66), "gfx942").cycles, 288);
}

TEST(Model, HidesValuWorkInTheShadowOfAnMfma) {
  EXPECT_EQ(each(Mfma + repeat("v_mov_b32 v5, v6|", 3)), 16);
  EXPECT_EQ(each(Mfma + repeat("v_mov_b32 v5, v6|", 4)), 20);
  EXPECT_EQ(each(Mfma + repeat("v_mov_b32 v5, v6|", 4), "gfx950"), 24);
  EXPECT_EQ(each("v_mfma_f32_16x16x4_f32 a[0:3], v0, v2, a[0:3]|v_mov_b32 v5, v6|"), 36);
  EXPECT_EQ(each(Mfma + "v_pk_add_f32 v[4:5], v[6:7], v[8:9]|", "gfx950"), 20);
  EXPECT_EQ(each("v_exp_f32 v1, v2|", "gfx950"), 8);
}

TEST(Model, SharesUnitsBetweenWaves) {
  EXPECT_NEAR(each(Mfma, "gfx942", {.groups = 3}), 48, 0.5);
  EXPECT_NEAR(each("v_mov_b32 v5, v6|s_mov_b32 s1, s2|", "gfx942", {.groups = 2}), 8, 0.5);
}

TEST(Model, LimitsLdsAndMemoryByTheirPipes) {
  const std::string read = "ds_read_b128 v[4:7], v0|";
  EXPECT_NEAR(each(read), 32, 0.5);
  EXPECT_NEAR(each(read, "gfx950"), 16, 0.5);
  EXPECT_NEAR(each(read, "gfx942", {.bankConflictWays = 2}), 64, 1);
  EXPECT_NEAR(each("ds_write_b128 v0, v[4:7]|", "gfx942", {.wavesPerGroup = 1}), 20, 0.5);
  EXPECT_NEAR(each("global_load_dwordx4 v[4:7], v0, s[0:1]|"), 4 * 1024 / 43.0, 1);
  EXPECT_NEAR(each("global_store_dwordx4 v0, v[4:7], s[0:1]|"), 64, 1);
}

TEST(Model, ChargesLatencyToTheWaitThatSuffersIt) {
  Profile profile = profileOf("global_load_dword v1, v0, s[0:1]|s_waitcnt vmcnt(0)|", "gfx942");
  EXPECT_NEAR(profile.cycles, 628, 4);
  EXPECT_EQ(profile.steps[1].stall, Stall::MemoryWait);
  EXPECT_EQ(profile.steps[1].waitedFor, 0);
  EXPECT_NEAR(each("ds_read_b32 v1, v0|s_waitcnt lgkmcnt(0)|"), 68, 4);
}

TEST(Model, ChargesFetchCrossingsOnGfx950AndInLongRunsOnGfx942) {
  const std::string fma = "v_fma_f32 v1, v2, v3, v4|";
  auto shifted = [](const std::string &part, const std::string &cpu) {
    return (profileOf("s_nop 0|" + repeat(part, 128), cpu).cycles -
            profileOf("s_nop 0|" + repeat(part, 64), cpu).cycles) /
           64;
  };
  EXPECT_EQ(each(fma, "gfx942"), 4);
  EXPECT_EQ(shifted(fma, "gfx942"), 5);
  EXPECT_EQ(shifted(fma, "gfx90a"), 4);
  const std::string mixed = fma + "v_mov_b32 v5, v6|v_mov_b32 v5, v6|";
  EXPECT_EQ(each("v_mov_b32 v5, v6|" + mixed, "gfx942"), 16);
  EXPECT_GT(each("v_mov_b32 v5, v6|" + mixed, "gfx950"), 16);
}

TEST(Model, MatchesTheMeasuredGroupsOfAnMfmaAndValuWork) {
  const std::map<std::string, std::array<int, 4>> measured = {
      {"v_add_f32 v5, v6, v7|", {16, 16, 16, 20}},
      {"v_exp_f32 v5, v6|", {20, 36, 52, 68}},
      {"v_pk_mul_f32 v[4:5], v[6:7], v[8:9]|", {28, 32, 36, 40}}};
  for (const auto &[work, cycles] : measured)
    for (int count = 1; count <= 4; ++count)
      EXPECT_EQ(each(Mfma + repeat(work, count)), cycles[count - 1]) << count << " of " << work;
  EXPECT_EQ(each("v_cvt_f16_f32 v1, v2|"), 4);
  EXPECT_NEAR(each(Mfma + "ds_write_b128 v0, v[4:7]|", "gfx942", {.wavesPerGroup = 1}), 16 + 21,
              0.03 * (16 + 21));
}

TEST(Model, DelaysAccessesAndScalarWorkAfterValuWork) {
  const std::string read = "ds_read_b32 v4, v0|", add = "s_add_u32 s1, s2, s3|";
  EXPECT_EQ(each("v_mov_b32 v5, v6|" + read, "gfx942", {.wavesPerGroup = 1}), 12 + 4);
  EXPECT_EQ(each(Mfma + read), 16);
  EXPECT_EQ(each("v_cmp_eq_u32 vcc, v5, v6|" + add), 20 + 4);
  EXPECT_EQ(each("v_mov_b32 v5, v6|" + add), 4 + 4);
}

TEST(Model, EndsThoughAWaveNeverGivesUpItsPriority) {
  Profile profile = profileOf(Mfma + "s_setprio 1|" + Mfma, "gfx942", {.groups = 2, .starts = 4});
  EXPECT_GE(profile.cycles, profile.bound.cycles);
}

TEST(Model, GivesAContestedUnitToTheWaveOfHigherPriority) {
  auto stallInBurst = [](const std::string &priority) {
    Profile profile = profileOf("s_setprio " + priority + "|" + repeat(Mfma, 8) + "s_setprio 0|" +
                                    repeat(Mfma, 64),
                                "gfx942", {.groups = 2, .starts = 4});
    return profile.steps[4].stallCycles;
  };
  EXPECT_LT(stallInBurst("1") + 8, stallInBurst("0"));
}

TEST(Model, NamesTheResourceOfTheBound) {
  EXPECT_EQ(profileOf(repeat(Mfma, 8), "gfx942").bound.resource, "matrix unit");
  Bound bound = profileOf(repeat(Mfma + "ds_read_b128 v[4:7], v0|", 8), "gfx942").bound;
  EXPECT_EQ(bound.resource, "LDS bandwidth");
  EXPECT_EQ(bound.cycles, 256);
}

} // namespace
} // namespace gcnweave::test
