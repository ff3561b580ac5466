// Which loads may rise above a barrier, in kernels whose waves read what others stored.
#include "support/judged_rewrite.h"

namespace gcnweave::test {
namespace {

const std::string Store = "global_store_dwordx4 v1, v[8:11], s[6:7] offset:-4096|",
                  Wait = "s_waitcnt vmcnt(0)|", Barrier = "s_barrier|";

/// What another wave stored.
std::string load(const std::string &policy = "") {
  return "global_load_dwordx4 v[12:15], v2, s[6:7] offset:-4096 " + policy + "|";
}

std::string program(const std::string &body) {
  return kernelWith("s_add_u32 s6, s6, 8192|s_addc_u32 s7, s7, 0|v_xor_b32 v2, 0x400, v1|"
                    "v_readfirstlane_b32 s9, v0|s_nop 4|" +
                        body + Wait,
                    Mfma, "");
}

bool runsAlike(const std::string &before, const std::string &after) {
  RandomKernel launcher(1);
  launcher.threads = 128;
  return std::ranges::all_of(emulator::AllTimings, [&](emulator::Timing timing) {
    return launcher.run(program(before), 1, {}) == launcher.run(program(after), 1, timing);
  });
}

void expectRight(const std::string &before, const std::string &after) {
  EXPECT_THAT(proofFailures(program(before), program(after)), IsEmpty()) << after;
  EXPECT_TRUE(runsAlike(before, after)) << after;
}

void expectWrong(const std::string &before, const std::string &after) {
  EXPECT_THAT(proofFailures(program(before), program(after)), ElementsAre("barrier-order"))
      << after;
  EXPECT_TRUE(runsAlike(before, before)) << before;
  EXPECT_FALSE(runsAlike(before, after)) << after;
}

TEST(Barriers, AStoreCountsUntilABarrierAtWhichItIsComplete) {
  std::string settled = Store + Wait + Barrier, late = Store + Barrier + Wait;
  expectRight(settled + Barrier + load(), settled + load() + Barrier);
  expectWrong(settled + load(), Store + Wait + load() + Barrier);
  expectWrong(late + Barrier + load(), late + load() + Barrier);
}

TEST(Barriers, ALaterStoreDoesNotCount) {
  std::string later = Wait + Barrier + Store + Wait + Barrier;
  expectRight(Barrier + load() + later, load() + Barrier + later);
}

TEST(Barriers, WavesThatPartWaysMayCompleteAStoreAtDifferentOnes) {
  std::string fork = Store + "s_cmp_lt_u32 s9, 64|s_cbranch_scc1 first|" + Barrier + Wait +
                     Barrier + "s_endpgm|first:|" + Wait + Barrier;
  expectWrong(fork + Barrier + load(), fork + load() + Barrier);
  // The same where no store follows the fork.
  auto verdict = [&](const std::string &body) {
    auto whole = [&](const std::string &rest) {
      return kernel("v_readfirstlane_b32 s9, v0|" + fork + rest + "s_endpgm");
    };
    return proofFailures(whole(Barrier + load()), whole(body));
  };
  EXPECT_THAT(verdict(load() + Barrier), ElementsAre("barrier-order"));
}

TEST(Barriers, AStreamingLoadIsAPlainOne) {
  expectRight(Barrier + load("sc0 nt"), load("sc0 nt") + Barrier);
  expectWrong(Store + Wait + Barrier + load("sc0 nt"), Store + Wait + load("sc0 nt") + Barrier);
  for (const std::string &coherent : {load("sc0"), load("sc0 sc1 nt")})
    EXPECT_THAT(proofFailures(program(Barrier + coherent), program(coherent + Barrier)),
                ElementsAre("barrier-order"))
        << coherent;
}

TEST(Barriers, AMaskInsideALoopThatOnlyEndsTheKernelPartsNoWaves) {
  auto with = [](const std::string &body) {
    return kernel("top:|" + body + Wait + "v_cmp_gt_u32 vcc, 64, v0|s_cbranch_vccz skip|" + Store +
                  "skip:|" + Wait + Barrier +
                  "s_add_i32 s8, s8, -1|s_cmp_gt_i32 s8, 0|s_cbranch_scc1 top|s_endpgm");
  };
  EXPECT_THAT(proofFailures(with(Barrier + load()), with(load() + Barrier)), IsEmpty());
}

} // namespace
} // namespace gcnweave::test
