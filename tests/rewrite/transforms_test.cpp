// Each transform by itself: a body before, and the body after.
#include "region/obstacles.h"
#include "support/loop_fixture.h"
#include "support/loops.h"
#include "support/random_kernel.h"
#include "support/samples.h"
#include "transforms/transforms.h"

#include <fmt/format.h>

namespace gcnweave::test {
namespace {

using ::testing::Contains;
using ::testing::StartsWith;

using enum Pass;

LoopFixture loopOf(const std::string &body, const std::string &later = "") {
  return LoopFixture(kernel("top:|" + body + "s_cbranch_scc1 top|" + later + "s_endpgm",
                            {.agprs = 16, .extra = ScratchOf32Bytes}));
}

LoopFixture loopAfter(const std::string &earlier, const std::string &body,
                      const std::string &later = "") {
  return LoopFixture(kernel(earlier + "top:|" + body + "s_cmp_eq_u32 s8, 0|s_cbranch_scc1 top|" +
                                later + "s_endpgm",
                            {.agprs = 16}));
}

const std::string KeepV2 = "global_store_dword v0, v2, s[0:1]|";

TEST(Ssa, NamesEachWriteAndTheIterationThatAUseIsFrom) {
  LoopFixture loop = loopOf("ds_read_b32 v1, v0|s_waitcnt lgkmcnt(0)|v_add_u32 v2, v1, "
                            "v2|v_mov_b32 v1, 3|v_fmac_f32 v2, v1, v1|",
                            KeepV2);
  EXPECT_THAT(loop.after({}),
              ElementsAre("ds_read_b32 v1, v0", "v_add_u32_e32 v2, v1, v2", "v_mov_b32_e32 v1, 3",
                          "v_fmac_f32_e32 v2, v1, v1", "s_cbranch_scc1"));
  EXPECT_THAT(loop.after({Rename}),
              ElementsAre("ds_read_b32 %0, v0", "v_add_u32_e32 %1, %0, %3@1", "v_mov_b32_e32 %2, 3",
                          "v_fmac_f32_e32 %3, %2, %2 ; from %1", "s_cbranch_scc1"));
}

TEST(Rename, LeavesWhatLanesThatAreOffStillHold) {
  LoopFixture loop = loopOf(
      "v_add_u32 v2, 1, v0|v_cmp_eq_u32 vcc, 0, v0|s_and_saveexec_b64 s[2:3], vcc|v_mov_b32 v2, 0|"
      "s_or_b64 exec, exec, s[2:3]|v_add_u32 v3, 1, v2|ds_write_b32 v0, v3|");
  EXPECT_THAT(loop.after({Rename}),
              ::testing::IsSupersetOf(
                  {"v_add_u32_e32 v2, 1, v0", "v_mov_b32_e32 v2, 0", "v_add_u32_e32 %12, 1, v2"}));
}

TEST(RenameScalars, AMaskedSelectStillKeepsTheLanesThatAreOff) {
  LoopFixture loop =
      loopOf("v_mov_b32 v2, 0|v_cmp_gt_u32 vcc, s9, v0|s_and_saveexec_b64 s[2:3], vcc|"
             "global_load_dword v1, v0, s[0:1]|s_waitcnt vmcnt(0)|v_cmp_lt_u32 vcc, 5, v0|"
             "v_cndmask_b32 v2, 0, v1, vcc|s_or_b64 exec, exec, s[2:3]|ds_write_b32 v0, v2|"
             "s_cmp_eq_u32 s8, 0|");
  EXPECT_THAT(loop.after({Rename, RenameScalars}),
              ::testing::Contains(::testing::AllOf(StartsWith("v_cndmask_b32_e64"),
                                                   ::testing::HasSubstr("; from"))));
}

TEST(RenameScalars, FreesOnlyWhatIsUsedWholeAndWithinTheIteration) {
  std::string select = "v_cmp_lt_u32 s[2:3], 5, v2|v_cndmask_b32 v2, v0, v2, s[2:3]|";
  auto compares = [&](const std::string &first, const std::string &later) {
    std::vector<std::string> found =
        loopOf(first + select + select, KeepV2 + later).after({Rename, RenameScalars});
    return std::ranges::count_if(
        found, [](const std::string &line) { return line.starts_with("v_cmp_lt_u32_e64 %"); });
  };
  EXPECT_EQ(compares(select, ""), 3);
  EXPECT_EQ(compares(select + "v_add_u32 v2, s3, v2|", ""), 2) << "a half is read";
  EXPECT_EQ(compares(select, "s_mov_b64 exec, s[2:3]|" + KeepV2), 2) << "it outlives the loop";
}

TEST(CopyCounters, OnlyThoseThatTheExitTestNeeds) {
  std::string work = "v_add_u32 v2, s8, v2|v_add_u32 v2, s9, v2|s_add_u32 s9, s9, 4|";
  EXPECT_THAT(loopAfter("", work + "s_sub_u32 s8, s8, 1|", KeepV2).after({Rename, CopyCounters}),
              ::testing::IsSupersetOf(
                  {"s_mov_b32 s2, s8", "v_add_u32_e32 %0, s2, %1@1", "v_add_u32_e32 %1, s9, %0"}));
  EXPECT_THAT(loopAfter("", work, KeepV2).after({Rename, CopyCounters}), IsEmpty());
}

TEST(Coalesce, RemovesACopyWhoseSidesCanShareARegister) {
  EXPECT_THAT(loopOf("v_add_u32 v1, 1, v2|v_mov_b32 v2, v1|", KeepV2).after({Rename, Coalesce}),
              ElementsAre("v_add_u32_e32 %0, 1, %0@1", "s_cbranch_scc1"));
  EXPECT_THAT(
      loopOf("v_add_u32 v1, 1, v2|ds_write_b32 v1, v2|v_mov_b32 v2, v1|").after({Rename, Coalesce}),
      IsEmpty())
      << "the old value is still needed when the new one is made";
}

TEST(Hoist, TakesWholeChainsAndNothingThatVaries) {
  EXPECT_THAT(loopOf("v_lshlrev_b32 v1, 2, v0|v_add_u32 v3, s9, v1|v_add_u32 v2, v2, v3|", KeepV2)
                  .after({Rename, Hoist}),
              ElementsAre("v_lshlrev_b32_e32 %0, 2, v0 ; hoisted",
                          "v_add_u32_e32 %1, s9, %0 ; hoisted", "v_add_u32_e32 %2, %2@1, %1",
                          "s_cbranch_scc1"));
  EXPECT_THAT(loopOf("s_add_u32 s9, s9, 1|v_add_u32 v2, s9, v0|", KeepV2).after({Rename, Hoist}),
              IsEmpty());
}

TEST(Simplify, DropsASumWithZeroAndNoOther) {
  EXPECT_THAT(loopOf("v_add_u32 v1, 0, v0|ds_write_b32 v1, v1|").after({Rename, Simplify}),
              ElementsAre("ds_write_b32 v0, v0", "s_cbranch_scc1"));
  for (const char *other : {"v_add_u32 v1, 1, v0|", "v_add_f32 v1, 0, v0|", "v_sub_u32 v1, 0, v0|"})
    EXPECT_THAT(loopOf(other + std::string("ds_write_b32 v1, v1|")).after({Rename, Simplify}),
                IsEmpty())
        << other;
}

TEST(Narrow, DropsAHighWordThatLeadsNowhere) {
  std::string step = "v_ashrrev_i32 v5, 31, v4|v_lshl_add_u64 v[2:3], v[4:5], 0, v[2:3]|"
                     "ds_write_b32 v2, v2|";
  EXPECT_THAT(loopOf(step).after({Rename, Narrow}),
              ElementsAre(StartsWith("v_add_u32"), StartsWith("ds_write_b32"), "s_cbranch_scc1"));
  std::string useHigh = "ds_write_b32 v0, v3|";
  EXPECT_THAT(loopOf(step + useHigh).after({Rename, Narrow}), IsEmpty());
  EXPECT_THAT(loopOf(useHigh + step).after({Rename, Narrow}), IsEmpty());
  EXPECT_THAT(loopOf(step, useHigh).after({Rename, Narrow}), IsEmpty());
}

TEST(Narrow, KeepsWhatLanesThatAreOffStillHold) {
  std::string sum = "v_lshl_add_u64 v[2:3], v[4:5], 0, v[6:7]|ds_write_b32 v2, v2|";
  auto overwriteSome = [](const std::string &name) {
    return "v_cmp_eq_u32 vcc, 0, v0|s_and_saveexec_b64 s[2:3], vcc|v_mov_b32 " + name +
           ", 0|s_or_b64 exec, exec, s[2:3]|ds_write_b32 v0, " + name + "|";
  };
  EXPECT_THAT(loopOf(sum + overwriteSome("v3")).after({Rename, Narrow}), IsEmpty());
  EXPECT_THAT(loopOf(sum + "v_xor_b32 v1, 1, v0|" + overwriteSome("v1")).after({Rename, Narrow}),
              ::testing::IsSupersetOf({StartsWith("v_add_u32"), StartsWith("v_xor_b32")}));
}

TEST(Unpack, GivesEachHalfItsOwnSourcesAndSigns) {
  const std::string mfma = "v_mfma_f32_16x16x16_f16 a[0:3], v[4:5], v[6:7], a[0:3]|";
  EXPECT_THAT(
      loopOf(mfma + "v_pk_mul_f32 v[2:3], v[4:5], v[6:7] op_sel:[1,0] op_sel_hi:[0,1] "
                    "neg_hi:[0,1]|ds_write_b64 v0, v[2:3]|")
          .after({Rename, Unpack}),
      ::testing::IsSupersetOf({::testing::EndsWith(", v5, v6"), ::testing::EndsWith(", v4, -v7")}));
  EXPECT_THAT(loopOf(mfma + "v_pk_mul_f32 v[2:3], v[2:3], v[6:7] op_sel_hi:[0,1]|", KeepV2)
                  .after({Rename, Unpack}),
              IsEmpty())
      << "the high half needs what the low one replaces";
}

TEST(Unspill, HoistsAReloadOrForwardsTheStore) {
  const std::string reload = "scratch_load_dword v1, off, off offset:4|s_waitcnt vmcnt(0)|"
                             "ds_write_b32 v0, v1|";
  const std::string store = "v_add_u32 v2, 1, v2|scratch_store_dword off, v2, off offset:4|";
  EXPECT_THAT(loopOf(reload).after({Rename, Unspill}),
              ElementsAre(::testing::EndsWith("offset:4 ; hoisted"), "ds_write_b32 v0, %0",
                          "s_cbranch_scc1"));
  EXPECT_THAT(loopOf(reload + reload).after({Rename, Unspill}),
              ElementsAre(::testing::EndsWith("; hoisted"), "ds_write_b32 v0, %0",
                          "ds_write_b32 v0, %0", "s_cbranch_scc1"));
  EXPECT_THAT(
      loopOf(store + reload).after({Rename, Unspill}),
      ::testing::AllOf(Contains(StartsWith("v_mov_b32")), Not(Contains(StartsWith("scratch")))));
  EXPECT_THAT(loopOf(store + reload, reload).after({Rename, Unspill}),
              Contains(StartsWith("scratch_store")))
      << "later code reloads it";
  EXPECT_THAT(loopOf("scratch_store_dword v3, v2, off|" + reload).after({Rename, Unspill}),
              IsEmpty())
      << "a computed address may reach the slot";
}

TEST(Unspill, DropsAStoreThatIsOverwrittenBeforeAnyReload) {
  const std::string store = "v_add_u32 v2, 1, v2|scratch_store_dword off, v2, off offset:4|";
  const std::string reload = "scratch_load_dword v1, off, off offset:4|s_waitcnt vmcnt(0)|"
                             "ds_write_b32 v0, v1|";
  EXPECT_THAT(loopOf(store + reload, store + reload).after({Rename, Unspill}),
              Not(Contains(StartsWith("scratch_store"))));
  EXPECT_THAT(loopOf(store + reload,
                     "s_and_saveexec_b64 s[2:3], vcc|" + store + "s_mov_b64 exec, s[2:3]|" + reload)
                  .after({Rename, Unspill}),
              Contains(StartsWith("scratch_store")))
      << "the lanes that were off still need it";
}

TEST(Unspill, TakesSomeWhereNotAllHaveRoom) {
  std::string reloads;
  for (int slot = 0; slot < 8; ++slot)
    reloads += fmt::format(
        "scratch_load_dword v1, off, off offset:{}|s_waitcnt vmcnt(0)|ds_write_b32 v0, v1|",
        4 * slot);
  LoopFixture loop = loopOf(reloads);
  loop.context.budget = {.vgprs = 8, .agprs = 0};
  auto hoisted = Contains(::testing::EndsWith("; hoisted"));
  EXPECT_THAT(loop.after({Rename, Unspill}), hoisted.Times(8));
  EXPECT_THAT(loop.after({Rename, UnspillSome}), hoisted.Times(3));
}

TEST(Evict, FreesWhatTheLoopOnlyReads) {
  EXPECT_THAT(loopOf("ds_write_b32 v0, v1|").after({Rename, Evict}),
              ElementsAre("ds_write_b32 %0, %1", "s_cbranch_scc1"));
  EXPECT_THAT(loopOf("ds_write_b32 v0, v1|", "v_readlane_b32 s2, v1, 63|").after({Rename, Evict}),
              ElementsAre("ds_write_b32 %0, v1", "s_cbranch_scc1"));
}

TEST(Unshift, TakesTheHighHalvesOnlyOfShiftsThatNothingElseNeeds) {
  std::string selector = "s_mov_b32 s9, 0x5040100|";
  std::string body = "ds_read_b32 v1, v0|s_waitcnt lgkmcnt(0)|v_lshrrev_b32 v2, 16, v1|"
                     "v_perm_b32 v3, v2, v0, s9|ds_write_b32 v0, v3|";
  std::vector<std::string> lines = loopAfter(selector, body).after({Rename, Unshift});
  EXPECT_THAT(lines, Contains(HasSubstr("0x7060100")));
  EXPECT_THAT(lines, Not(Contains(StartsWith("v_lshrrev_b32"))));
  EXPECT_THAT(loopAfter(selector, body, KeepV2).after({Rename, Unshift}), IsEmpty());
  EXPECT_THAT(loopAfter("", body).after({Rename, Unshift}), IsEmpty()) << "an unknown selector";
  EXPECT_THAT(loopAfter("s_mov_b32 s9, 0x6040100|", body).after({Rename, Unshift}), IsEmpty())
      << "it takes a byte that the shift has cleared";
  EXPECT_THAT(loopAfter(selector, replaced(body, "16", "8")).after({Rename, Unshift}), IsEmpty());
}

TEST(Scalarize, StepsOneCounterForOffsetsThatStepAlike) {
  auto stepped = [](const char *offset, const char *step) {
    return fmt::format(
        "v_add_lshl_u32 v3, {0}, s10, 1|ds_write_b32 v3, v0|v_add_u32 {0}, {1}, {0}|", offset,
        step);
  };
  std::string both = stepped("v1", "s9") + stepped("v2", "s9");
  std::vector<std::string> lines = loopAfter("", both).after({Rename, Scalarize});
  EXPECT_THAT(lines, Contains(StartsWith("s_add_u32")).Times(1));
  EXPECT_THAT(lines, Contains(StartsWith("v_lshl_add_u32")).Times(2));
  EXPECT_THAT(lines, Not(Contains(StartsWith("v_add_u32"))));
  EXPECT_THAT(loopAfter("", both, KeepV2).after({Rename, Scalarize}), IsEmpty());
  for (const std::string &other :
       {stepped("v1", "s9") + stepped("v2", "s11"), stepped("v1", "v0") + stepped("v2", "v0"),
        both + "s_add_u32 s9, s9, 1|", both + "s_add_u32 s10, s10, 1|"})
    EXPECT_THAT(loopAfter("", other).after({Rename, Scalarize}), IsEmpty()) << other;
}

TEST(Rematerialize, RepeatsTheInstructionOnlyIfItsSourcesAreTheSame) {
  std::string made = "v_or_b32 v1, 64, v3|", body = "ds_write_b32 v1, v3|ds_write_b32 v3, v3|";
  auto after = [&](const std::string &earlier) {
    return loopAfter(earlier, body).after({Rename, Rematerialize});
  };
  EXPECT_THAT(after(made), Contains(StartsWith("v_or_b32")));
  for (const std::string &earlier :
       {made + "v_mov_b32 v3, 0|", "s_cbranch_scc0 top|" + made,
        "s_and_saveexec_b64 s[2:3], vcc|" + made + "s_mov_b64 exec, s[2:3]|"})
    EXPECT_THAT(after(earlier), Not(Contains(StartsWith("v_or_b32")))) << earlier;
  EXPECT_THAT(after(made + "v_mov_b32 v3, 0|v_accvgpr_write_b32 a0, 0|"),
              Contains(StartsWith("v_mov_b32")))
      << "a copy splits the live range where there are AGPRs";
}

TEST(Validator, ReportsEachKindOfDamage) {
  LoopFixture loop =
      loopOf("v_add_u32 v1, 1, v2|v_add_u32 v2, 2, v1|v_add_u32 v1, 3, v2|ds_write_b32 v1, v2|");
  auto complaintAbout = [&](auto damage) {
    Body body = extractBody(loop.context);
    damage(body);
    std::vector<std::string> failures = validate(loop.context.target(), body);
    return failures.empty() ? "" : failures[0];
  };
  EXPECT_THAT(complaintAbout([](Body &b) { std::swap(b.ops[0], b.ops[1]); }),
              HasSubstr("before it is defined"));
  EXPECT_THAT(complaintAbout([](Body &b) { b.ops[2].writes = b.ops[0].writes; }),
              HasSubstr("defined twice"));
  EXPECT_THAT(complaintAbout([](Body &b) { b.ops[3].reads[0] = b.ops[1].reads[0]; }),
              HasSubstr("v1 no longer holds"));
  EXPECT_THAT(complaintAbout([](Body &b) { b.ops[1].reads[0].distance = 1; }),
              HasSubstr("no value in the first iteration"));
  EXPECT_THAT(complaintAbout([](Body &b) { b.ops[0].reads.pop_back(); }), HasSubstr("do not fit"));
  EXPECT_THAT(complaintAbout([](Body &b) { b.ops[3].access = nullptr; }),
              HasSubstr("no description"));
}

/// Returns how many transforms changed the first loop.
int validateEachTransform(const std::string &text) {
  if (Parsed parsed(text);
      parsed.analyses.loops.empty() ||
      !findObstacle(parsed.file, parsed.analyses, parsed.analyses.loops[0]).empty())
    return 0;
  LoopFixture loop(text);
  Body body = extractBody(loop.context);
  EXPECT_THAT(validate(loop.context.target(), body), IsEmpty());
  int changes = 0;
  for (const PassInfo &info : allPasses())
    if (std::optional<Body> next =
            transformOf(info.pass) ? transformOf(info.pass)(loop.context, body) : std::nullopt) {
      body = *next;
      ++changes;
      EXPECT_THAT(validate(loop.context.target(), body), IsEmpty()) << "after " << info.name;
    }
  return changes;
}

TEST(Validator, PassesEverySampleAndRandomLoopAfterEachTransform) {
  constexpr int RandomLoops = 100;
  int changes = 0;
  for (const Sample &sample : allSamples()) {
    SCOPED_TRACE(sample.name());
    changes += validateEachTransform(sample.text());
  }
  for (int seed = 1; seed <= RandomLoops; ++seed) {
    SCOPED_TRACE(seed);
    changes += validateEachTransform(RandomKernel(seed).text);
  }
  EXPECT_GT(changes, RandomLoops);
}

} // namespace
} // namespace gcnweave::test
