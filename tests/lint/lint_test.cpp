#include "support/loops.h"
#include "support/samples.h"
#include "support/text.h"

namespace gcnweave::test {
namespace {

using ::testing::Contains;

TEST(Lint, GivesEachCaseWhatItsIndexSays) {
  Request request;
  request.dynamicLds = 0;
  for (const auto &row : readTable("tests/cases/INDEX.tsv")) {
    SCOPED_TRACE(row.at("name"));
    std::string stem = "tests/cases/" + row.at("name"), expected = row.at("bad_file_gets");
    EXPECT_THAT(lintText(readText(stem + ".good.s"), request), IsEmpty());
    if (expected.starts_with("lint"))
      EXPECT_THAT(lintText(readText(stem + ".bad.s"), request),
                  Contains(::testing::StartsWith(expected.starts_with("lint error") ? "error"
                                                                                    : "warning")));
  }
}

TEST(Lint, AddsStaticAndDynamicLds) {
  std::string text = kernel("s_endpgm", {.lds = 60000});
  Request request;
  request.dynamicLds = 5536;
  EXPECT_THAT(lintText(text, request), IsEmpty());
  request.dynamicLds = 5537;
  EXPECT_THAT(lintText(text, request), ElementsAre("error lds-limit"));
  request.ldsLimit = 70000;
  EXPECT_THAT(lintText(text, request), IsEmpty());
}

TEST(Lint, FindsAnOverrunOnlyWhenTheSizeIsKnown) {
  std::string text = kernel("v_lshlrev_b32 v1, 2, v0|ds_write_b32 v1, v0 offset:4000|s_endpgm");
  Request request;
  EXPECT_THAT(lintText(text, request), IsEmpty());
  request.dynamicLds = 0;
  EXPECT_THAT(lintText(text, request), ElementsAre("error lds-out-of-bounds"));
}

TEST(Lint, WarnsOfAWaitThatCountsADirectLoadOnLgkmcnt) {
  std::string body =
      "s_mov_b32 m0, 0|ds_read_b32 v1, v0|global_load_lds_dword v0, s[0:1]|s_waitcnt "
      "lgkmcnt(1)|v_mov_b32 v2, v1|s_endpgm";
  EXPECT_THAT(lintText(kernel(body, {.threads = 64})), ElementsAre("warning miscounted-wait"));
  EXPECT_THAT(lintText(kernel(replaced(body, "lgkmcnt(1)", "lgkmcnt(2)"), {.threads = 64})),
              ElementsAre("error missing-wait"));
}

TEST(Lint, NotesWhatCostsTime) {
  EXPECT_THAT(lintText(kernel("s_cmp_eq_u32 s0, 0|top:|scratch_load_dword v1, off, off|s_waitcnt "
                              "vmcnt(0)|v_accvgpr_write_b32 a0, v1|s_cbranch_scc1 top|s_endpgm",
                              {.agprs = 4, .lds = 33000}),
                       {}, true),
              ElementsAre("note near-occupancy", "note spill-in-loop", "note early-wait",
                          "note accumulator-copies"));
  EXPECT_THAT(lintText(kernel("v_pk_fma_f32 v[0:1], v[2:3], v[4:5], v[6:7] op_sel:[0,1,0]|s_endpgm",
                              {.cpu = "gfx950"})),
              ElementsAre("warning packed-fma-select"));
}

TEST(Lint, ChecksCanBeSwitchedOffOrMadeErrors) {
  Request request;
  request.disabledChecks = {"missing-nop", "lds-race"};
  request.errorChecks = {"lds-at-barrier"};
  EXPECT_THAT(lintText(readText("tests/cases/valu_to_mfma.bad.s"), request), IsEmpty());
  EXPECT_THAT(lintText(readText("tests/cases/barrier_wait_back_edge.bad.s"), request),
              ElementsAre("error lds-at-barrier"));
  request.errorChecks = {"missing-nops"};
  EXPECT_THAT([&] { Config config(request); },
              ::testing::ThrowsMessage<InputError>(HasSubstr("the nearest is 'missing-nop'")));
}

TEST(Lint, HasEveryCheckInTheManual) {
  for (const std::string &check : Settings::defaults().keysUnder("lint"))
    EXPECT_THAT(readText("docs/lint.md"), HasSubstr("### `" + check + "`"));
}

} // namespace
} // namespace gcnweave::test
