// Loops that their scalar registers hold back. Each rewrite is proved, refereed and run, and has a
// wrong twin that the proof must refuse.
#include "support/judged_rewrite.h"

#include <fmt/format.h>
#include <regex>

namespace gcnweave::test {
namespace {

Request withPasses(std::initializer_list<std::string> transforms) {
  Request request;
  request.passes = {"rename"};
  request.passes->insert(request.passes->end(), transforms);
  request.passes->insert(request.passes->end(), {"pipeline", "interleave", "waits", "nops"});
  return request;
}

std::string firstMatch(const std::string &text, const std::string &pattern) {
  std::smatch match;
  EXPECT_TRUE(std::regex_search(text, match, std::regex(pattern))) << pattern;
  return match.str();
}

const std::string Load = "v_and_b32 v2, 0xff0, v2|global_load_dword v3, v2, s[4:5]|"
                         "s_waitcnt vmcnt(0)|";

TEST(Scalars, MasksShareTheFewRegistersThatAreLeft) {
  // Every SGPR from s14 on is in use, so the masks have four pairs and VCC.
  std::string before, after, loop = "v_add_u32 v1, 16, v1|v_mov_b32 v2, v1|";
  for (int r = 14; r < reg::SgprCount; ++r) {
    before += fmt::format("s_add_u32 s{}, s8, {}|", r, r);
    after += fmt::format("v_mad_u32_u24 v13, v13, 3, s{}|", r);
  }
  loop +=
      "v_cmp_lt_u32 vcc, 64, v2|s_nop 1|v_cndmask_b32 v2, 0, v2, vcc|" + Load + "v_not_b32 v5, v3|";
  for (int i = 0; i < 32; ++i)
    loop += Mfma + fmt::format("v_cmp_lt_u32 vcc, {}, v5|s_nop 1|v_cndmask_b32 v4, v0, v9, vcc|"
                               "v_mad_u32_u24 v12, v12, 3, v4|",
                               40'000'000 * i);
  std::string text = replaced(kernelWith(before, loop, after + "v_lshlrev_b32 v1, 4, v0|"),
                              "next_free_sgpr 40", "next_free_sgpr 102");
  Optimized result = rewriteAndJudge(text, withPasses({"rename-scalars"}));
  EXPECT_GT(firstLoop(result).speedup(),
            1.2 * firstLoop(optimizeText(text, withPasses({}))).speedup());
  std::string compare = firstMatch(result.assembly, R"(v_cmp_lt_u32_e64 s\[\d+:\d+\])");
  expectRefused(text, result, compare, "v_cmp_lt_u32_e64 s[14:15]");
}

TEST(Scalars, WorkOnACopyOfTheCounterIsPutOff) {
  std::string loop = "v_lshl_add_u32 v2, s8, 4, v1|" + Load + "v_not_b32 v8, v3|s_nop 1|" +
                     repeat(Mfma, 40) +
                     "s_nop 15|v_accvgpr_read_b32 v4, a0|v_add3_u32 v12, v12, s8, v4|";
  std::string text = kernelWith("", loop, "");
  Optimized result = rewriteAndJudge(text, withPasses({"copy-counters"}));
  std::string copy = firstMatch(result.assembly, R"(s_mov_b32 s\d+, s8)");
  EXPECT_GT(firstLoop(result).speedup(),
            1.2 * firstLoop(optimizeText(text, withPasses({}))).speedup());
  expectRefused(text, result, copy, replaced(copy, ", s8", ", s7"));
}

} // namespace
} // namespace gcnweave::test
