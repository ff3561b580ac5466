#include "support/judged_rewrite.h"

#include "referee/referee.h"

#include <fmt/format.h>

namespace gcnweave::test {

std::string kernelWith(const std::string &before, const std::string &loop, const std::string &after,
                       KernelShape shape) {
  shape.extra = ScratchOf32Bytes;
  std::string text = "s_load_dwordx4 s[4:7], s[0:1], 0|s_load_dword s8, s[0:1], 16|"
                     "v_lshlrev_b32 v1, 4, v0|s_waitcnt lgkmcnt(0)|"
                     "global_load_dwordx4 v[8:11], v1, s[4:5]|"
                     "global_load_dwordx4 v[12:15], v1, s[4:5] offset:64|s_waitcnt vmcnt(0)|";
  for (int r = 0; r < 4; ++r)
    text += fmt::format("v_accvgpr_write_b32 a{}, 0|", r);
  return kernel(text + before + "s_nop 4|top:|" + loop +
                    "s_add_i32 s8, s8, -1|s_cmp_gt_i32 s8, 0|s_cbranch_scc1 top|s_nop 15|" + after +
                    "v_accvgpr_read_b32 v14, a0|global_store_dwordx4 v1, v[12:15], s[6:7]|s_endpgm",
                shape);
}

Optimized rewriteAndJudge(const std::string &text, const Request &request) {
  Optimized result = optimizeText(text, request);
  EXPECT_FALSE(result.proofFailed);
  EXPECT_TRUE(firstLoop(result).after) << firstLoop(result).reason;
  EXPECT_THAT(referee::objections(referee::requestsFor(text), result.assembly), IsEmpty());
  RandomKernel launcher(1);
  for (int trips : {1, 2, 3, 5})
    for (emulator::Timing timing : emulator::AllTimings)
      EXPECT_TRUE(launcher.run(result.assembly, trips, timing) == launcher.run(text, trips, {}));
  return result;
}

void expectRefused(const std::string &text, const Optimized &result, const std::string &from,
                   const std::string &to) {
  EXPECT_THAT(proofFailures(text, replaced(result.assembly, from, to)), Not(IsEmpty())) << to;
}

} // namespace gcnweave::test
