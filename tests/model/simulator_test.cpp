// The facts that docs/model.md lists, one by one.
#include "support/testing.h"

namespace gcnweave::test {
namespace {

const std::string Mfma = "v_mfma_f32_16x16x16_f16 a[0:3], v[0:1], v[2:3], a[0:3]|";

Profile profileOf(const std::string &body, const std::string &cpu, Scenario scenario = {}) {
  Parsed parsed(lines("top:|" + body + "s_cbranch_scc1 top|s_endpgm"), cpu);
  Costs costs(parsed.file.target, Settings::defaults());
  return profileLoop(stepsAlong(parsed.facts.function.code, parsed.facts.loops[0].path, costs),
                     scenario, costs);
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
  EXPECT_NEAR(each("global_load_dwordx4 v[4:7], v0, s[0:1]|"), 64, 1);
}

TEST(Model, ChargesLatencyToTheWaitThatSuffersIt) {
  Profile profile = profileOf("global_load_dword v1, v0, s[0:1]|s_waitcnt vmcnt(0)|", "gfx942");
  EXPECT_NEAR(profile.cycles, 628, 4);
  EXPECT_EQ(profile.steps[1].stall, Stall::MemoryWait);
  EXPECT_EQ(profile.steps[1].waitedFor, 0);
  EXPECT_NEAR(each("ds_read_b32 v1, v0|s_waitcnt lgkmcnt(0)|"), 68, 4);
}

TEST(Model, ChargesFetchCrossingsOnGfx950Only) {
  EXPECT_EQ(each("v_add3_u32 v1, v2, v3, v4|", "gfx950"), 4);
  auto shifted = [](const std::string &cpu) {
    return profileOf("s_nop 0|" + repeat("v_add3_u32 v1, v2, v3, v4|", 16), cpu).cycles;
  };
  EXPECT_EQ(shifted("gfx950") - shifted("gfx942"), 16);
}

TEST(Model, NamesTheResourceOfTheBound) {
  EXPECT_EQ(profileOf(repeat(Mfma, 8), "gfx942").bound.resource, "matrix unit");
  Bound bound = profileOf(repeat(Mfma + "ds_read_b128 v[4:7], v0|", 8), "gfx942").bound;
  EXPECT_EQ(bound.resource, "LDS bandwidth");
  EXPECT_EQ(bound.cycles, 256);
}

} // namespace
} // namespace gcnweave::test
