#include "analysis/cfg/liveness.h"
#include "analysis/sync/hazards.h"
#include "analysis/timing/occupancy.h"
#include "support/samples.h"
#include "support/testing.h"

namespace gcnweave::test {
namespace {

TEST(Regions, CoverEachBlockOnce) {
  auto regionsOf = [](const std::string &body) {
    Parsed parsed(kernel(body));
    std::vector<std::string> names;
    for (const Region &region : parsed.analyses.cfg.regions)
      names.push_back(std::string(region.typeName()) + " " + std::to_string(region.blocks.size()));
    return names;
  };
  EXPECT_THAT(regionsOf("s_cbranch_scc1 end|s_nop 0|end:|s_endpgm"), ElementsAre("body 3"));
  EXPECT_THAT(
      regionsOf("s_cbranch_scc1 end|s_nop 0|one:|s_cbranch_scc1 one|s_nop 0|"
                "outer:|s_nop 0|inner:|s_cbranch_scc1 inner|s_cbranch_vccz outer|"
                "s_nop 0|end:|s_endpgm"),
      ElementsAre("prologue 2", "loop 1", "between 1", "outer-loop 2", "loop 1", "epilogue 2"));
}

TEST(Loops, AreFoundWhateverTheBlockOrder) {
  Parsed parsed(
      kernel("s_branch head|latch:|v_mov_b32 v1, 0|head:|s_cbranch_scc1 out|s_cbranch_vccz latch|"
             "v_mov_b32 v2, 0|v_mov_b32 v3, 0|s_branch latch|out:|s_endpgm"));
  ASSERT_EQ(parsed.analyses.loops.size(), 1);
  EXPECT_EQ(parsed.analyses.nameOf(parsed.analyses.loops[0]), "head");
  EXPECT_THAT(parsed.analyses.loops[0].path, ElementsAre(2, 3, 4, 5, 6, 1));
}

TEST(Loops, AreInnermostAndHottestFirst) {
  Parsed parsed(
      kernel("a:|s_cbranch_scc1 a|outer:|b:|s_cbranch_scc1 b|s_cbranch_scc1 outer|s_endpgm"));
  ASSERT_EQ(parsed.analyses.loops.size(), 2);
  EXPECT_EQ(parsed.analyses.loops[0].path[0], 1);
}

TEST(Loops, FormAForest) {
  Parsed parsed(kernel("outer:|s_nop 0|a:|s_cbranch_scc1 a|middle:|s_nop 0|b:|s_cbranch_scc1 b|"
                       "s_cbranch_scc1 middle|s_cbranch_scc1 outer|c:|s_cbranch_scc1 c|s_endpgm"));
  const LoopForest &forest = parsed.analyses.cfg.forest;
  auto nameOf = [&](const LoopForest::Node &node) {
    return parsed.analyses.function.labelAt(parsed.analyses.cfg.blocks[node.header].begin);
  };
  std::map<std::string, std::string> parents;
  for (const LoopForest::Node &node : forest.nodes)
    parents[nameOf(node)] = node.parent ? nameOf(forest.nodes[*node.parent]) : "";
  EXPECT_EQ(parents,
            (std::map<std::string, std::string>{
                {"outer", ""}, {"a", "outer"}, {"middle", "outer"}, {"b", "middle"}, {"c", ""}}));
}

TEST(Lanes, AreAllOnAgainAfterAnIfElse) {
  Parsed parsed(kernel(
      "v_cmp_eq_u32 vcc, 0, v0|s_and_saveexec_b64 s[2:3], vcc|s_xor_b64 s[2:3], exec, s[2:3]|"
      "s_andn2_saveexec_b64 s[2:3], s[2:3]|s_or_b64 exec, exec, s[2:3]|s_endpgm"));
  EXPECT_THAT(parsed.analyses.fullExec, ElementsAre(true, true, false, false, false, true, true));
}

TEST(Lanes, AreNeverKnownInWholeWaveCode) {
  EXPECT_FALSE(Parsed(kernel("s_or_saveexec_b64 s[2:3], -1|s_mov_b64 exec, s[2:3]|s_endpgm"))
                   .analyses.fullExec[0]);
}

TEST(Liveness, OutlastsAWriteUnderAPartialMask) {
  Parsed parsed(kernel(
      "v_cmp_eq_u32 vcc, 0, v0|v_mov_b32 v2, 0|s_and_saveexec_b64 s[2:3], vcc|v_mov_b32 v1, 0|"
      "s_or_b64 exec, exec, s[2:3]|global_store_dword v2, v1, s[0:1]|s_endpgm"));
  RegSet live = Liveness(parsed.analyses.cfg, parsed.analyses.fullExec).before(0);
  EXPECT_TRUE(live.has(1));
  EXPECT_FALSE(live.has(2));
}

TEST(Counters, TakeTheLeastAgeOverAllPaths) {
  Parsed parsed(
      kernel("global_load_dword v1, v0, s[0:1]|global_load_dword v2, v0, s[0:1]|s_cbranch_scc1 on|"
             "global_load_dword v3, v0, s[0:1]|on:|v_mov_b32 v4, v1|s_endpgm"));
  EXPECT_THAT(findMissingWaits(parsed.analyses.cfg, parsed.analyses.counters).at(0).needed,
              ElementsAre(1, 15));
}

TEST(Counters, NeedZeroWhileAScalarLoadIsPending) {
  Parsed parsed(kernel("ds_read_b32 v1, v0|ds_read_b32 v2, v0|s_load_dword s4, s[0:1], 0|v_mov_b32 "
                       "v4, v1|s_endpgm"));
  EXPECT_THAT(findMissingWaits(parsed.analyses.cfg, parsed.analyses.counters).at(0).needed,
              ElementsAre(63, 0));
}

TEST(Hazards, FollowTheTables) {
  const std::string xdl = "v_mfma_f32_32x32x8f16 a[0:15], v[0:1], v[2:3], a[0:15]|";
  const std::string dgemm = "v_mfma_f64_16x16x4f64 v[8:15], v[0:1], v[2:3], v[8:15]|";
  struct Row {
    std::string pair;
    std::array<int, 4> missing; // gfx908, gfx90a, gfx942, gfx950; -1 where it does not assemble.
  };
  for (const Row &row : std::vector<Row>{
           {xdl + xdl, {0, 0, 0, 0}},
           {xdl + "v_accvgpr_read_b32 v5, a3", {18, 19, 11, 12}},
           {xdl + "v_accvgpr_write_b32 a3, v5", {15, 19, 11, 12}},
           {xdl + "v_mfma_f32_16x16x16f16 a[16:19], v[0:1], v[2:3], a[0:3]", {2, 16, 9, 10}},
           {xdl + "v_mov_b32 v0, 0", {0, 0, 0, 0}},
           {"v_mov_b32 v0, 0|v_accvgpr_read_b32 v5, a3|ds_read_b32 v1, v0", {1, 0, 0, 0}},
           {"v_mov_b32 v0, 0|s_nop 0|v_accvgpr_read_b32 v5, a3|ds_read_b32 v1, v0", {0, 0, 0, 0}},
           {dgemm + "v_mov_b32 v5, v8", {-1, 11, 11, 19}},
           {dgemm + "ds_write_b32 v5, v8", {-1, 18, 18, 18}},
           {"v_mov_b32 v0, 0|" + xdl, {2, 2, 2, 2}},
           {"v_exp_f32 v1, v2|v_mov_b32 v3, v1", {0, 0, 1, 1}},
           {"v_readfirstlane_b32 s0, v1|global_load_dword v2, v3, s[0:1]", {5, 5, 5, 5}},
           {"v_cmp_eq_u32 vcc, v1, v2|v_cndmask_b32 v3, v4, v5, vcc", {0, 0, 2, 2}},
           {"v_cmpx_eq_u32 vcc, v1, v2|v_mov_b32_dpp v3, v4 row_shr:1", {5, 5, 5, 5}},
           {"global_store_dwordx4 v0, v[4:7], s[0:1]|v_mov_b32 v5, 0", {1, 1, 2, 2}},
           {"global_load_dword v1, v0, s[0:1]|global_load_dword v0, v2, s[0:1]", {1, 1, 1, 1}},
           {"s_setreg_b32 hwreg(HW_REG_MODE), s0|s_getreg_b32 s1, hwreg(HW_REG_MODE)",
            {2, 2, 2, 2}}})
    for (size_t target = 0; target < row.missing.size(); ++target) {
      if (row.missing[target] < 0)
        continue;
      Parsed parsed(lines(row.pair), std::array{"gfx908", "gfx90a", "gfx942", "gfx950"}[target]);
      int most = 0;
      for (const Hazard &hazard : findHazards(parsed.analyses.cfg, parsed.file.target))
        most = std::max(most, hazard.missing);
      EXPECT_EQ(most, row.missing[target]) << row.pair << " on " << parsed.file.target.cpu;
    }
}

TEST(Occupancy, CountsWholeGroupsAndGranules) {
  auto of = [](const KernelShape &shape) {
    Parsed parsed(kernel("s_endpgm", shape));
    Resources resources = resourcesOf(parsed.analyses.function, parsed.file.target);
    Costs costs(parsed.file.target, Settings::defaults());
    Occupancy occupancy =
        Footprint(resources, {}, parsed.file.target).occupancy(parsed.file.target, costs);
    return std::tuple(occupancy.wavesPerSimd(), occupancy.limits.front(),
                      registerBudget(resources, {}, 0, parsed.file.target, costs).vgprs);
  };
  EXPECT_EQ(of({.lds = 21800}), std::tuple(2, "lds", 256));
  EXPECT_EQ(of({.cpu = "gfx950", .lds = 54000}), std::tuple(2, "lds", 256));
  EXPECT_EQ(of({.vgprs = 160, .threads = 512}), std::tuple(2, "vgprs", 256));
  EXPECT_EQ(of({.vgprs = 100}), std::tuple(4, "vgprs", 128));
  EXPECT_EQ(of({.cpu = "gfx908", .vgprs = 69}), std::tuple(3, "vgprs", 84));
}

TEST(LdsRanges, TellTheHalvesOfADoubleBufferApart) {
  Parsed parsed(kernel(
      "v_lshlrev_b32 v1, 2, v0|s_mov_b32 s2, 0|loop:|s_and_b32 s3, s2, 1|s_xor_b32 s4, s3, 1|"
      "v_lshl_add_u32 v2, s3, 10, v1|v_lshl_add_u32 v3, s4, 10, v1|ds_read_b32 v4, v2|"
      "ds_write_b32 v3, v5|ds_write_b32 v3, v5 offset:4|s_add_i32 s2, s2, 1|s_cbranch_scc0 "
      "loop|s_endpgm"));
  const LdsRanges &lds = parsed.analyses.lds;
  EXPECT_TRUE(lds.bytesAt(6).isDisjointFrom(lds.bytesAt(7), 0));
  EXPECT_FALSE(lds.bytesAt(6).isDisjointFrom(lds.bytesAt(7), 1));
  EXPECT_FALSE(lds.bytesAt(6).isDisjointFrom(lds.bytesAt(8), 0))
      << "the last lane reaches into the other half";
}

} // namespace
} // namespace gcnweave::test
