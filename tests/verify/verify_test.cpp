// For each rule of docs/proof.md: a change that it allows, and one that it forbids.
#include "support/loops.h"
#include "support/verdicts.h"

#include <random>

namespace gcnweave::test {
namespace {

const std::string Load = "global_load_dword v1, v0, s[0:1]|",
                  Store = "global_store_dword v0, v2, s[0:1]|";
const std::string Read = "ds_read_b32 v3, v0|", Write = "ds_write_b32 v4, v2|",
                  Barrier = "s_barrier|";
const std::string Vm = "s_waitcnt vmcnt(0)|", Lgkm = "s_waitcnt lgkmcnt(0)|";

TEST(Verify, FollowsValuesThroughRenamingAndCopies) {
  std::string before = "v_add_u32 v5, 1, v0|v_add_u32 v1, v5, v5|";
  EXPECT_EQ(verdict(before, "v_add_u32 v9, 1, v0|v_mov_b32 v8, v9|v_add_u32 v1, v8, v9|"),
            "proved");
  EXPECT_EQ(verdict(before, "v_add_u32 v2, 1, v0|v_add_u32 v1, v2, v2|"), "different-value");
  EXPECT_EQ(verdict("v_add_f32 v1, v1, v5|v_add_f32 v1, v1, v6|",
                    "v_add_f32 v1, v1, v6|v_add_f32 v1, v1, v5|"),
            "different-value");
}

TEST(Verify, KeepsLanesThatAMaskPreserves) {
  auto masked = [](const std::string &r) {
    return "v_cmp_eq_u32 vcc, 0, v0|s_and_saveexec_b64 s[6:7], vcc|v_mov_b32 " + r +
           ", 1|s_or_b64 exec, exec, s[6:7]|v_mov_b32 v1, " + r + "|";
  };
  EXPECT_EQ(verdict("v_mov_b32 v5, 0|" + masked("v5"), "v_mov_b32 v6, 0|" + masked("v6")),
            "proved");
  EXPECT_EQ(verdict("v_mov_b32 v5, 0|" + masked("v5"), "v_mov_b32 v5, 0|" + masked("v6")),
            "different-value");
}

TEST(Verify, ProvesAPipelineForEveryTripCount) {
  std::string next = "v_add_u32 v0, 4, v0|s_add_i32 s8, s8, -1|s_cmp_lg_u32 s8, 0|",
              sum = Vm + "v_add_u32 v2, v2, v1|";
  std::string before = "top:|" + Load + sum + next + "s_cbranch_scc1 top|";
  std::string kernel = "top:|" + sum + Load + next + "s_cbranch_scc1 top|out:|";
  EXPECT_EQ(verdict(before, Load + next + "s_cbranch_scc0 out|" + kernel + sum), "proved");
  EXPECT_NE(verdict(before, Load + next + kernel + sum), "proved") << "wrong for one trip";
  EXPECT_EQ(verdict(before, Load + next + "s_cbranch_scc0 out|" + kernel), "different-value")
      << "no epilogue";
}

TEST(Verify, KnowsACarriedSumWhoseOperandsAreSwappedOnOnePathOnly) {
  auto startingWith = [](const std::string &operands) {
    return "v_add_u32 v7, " + operands +
           "|top:|v_mul_f32 v1, v7, v1|v_mul_f32 v5, v5, v5|v_mul_f32 v6, v6, v6|"
           "s_cmp_lg_u32 s8, 0|s_cbranch_scc0 out|v_add_u32 v7, v5, v6|s_branch top|out:|"
           "v_mov_b32 v2, v7|";
  };
  EXPECT_EQ(verdict(startingWith("v5, v6"), startingWith("v6, v5")), "proved");
  EXPECT_EQ(verdict(startingWith("v5, v6"), startingWith("v6, v6")), "different-value");
}

TEST(Verify, KnowsHowACarriedSumWasMadeThoughAnEqualOneWasMadeOtherwise) {
  auto with = [](const std::string &sum, const std::string &result) {
    return "v_add_u32 v7, v5, v5|v_add_u32 v8, v5, v5|top:|s_cmp_lg_u32 s8, 0|s_cbranch_scc0 out|"
           "v_mul_f32 v5, v5, v5|v_lshlrev_b32 v7, 1, v5|" +
           sum + "|s_branch top|out:|" + result + "|";
  };
  const std::string Sum = "v_add_u32 v8, v5, v5", Original = with(Sum, "v_mov_b32 v2, v8");
  EXPECT_EQ(verdict(Original, with(Sum, "v_add_u32 v2, v5, v5")), "proved");
  EXPECT_EQ(verdict(Original, with(Sum, "v_add_u32 v2, v5, v6")), "different-value");
}

TEST(Verify, FollowsValuesRoundEveryLoopOfADeepNest) {
  auto nest = [](const std::string &sum, int oddLevel) {
    std::string code = "v_add_u32 " + sum + ", v1, " + sum + "|";
    for (int level = 40; level > 0; --level) {
      std::string label = "level" + std::to_string(level);
      code = label + ":|v_add_u32 " + sum + (level == oddLevel ? ", 2, " : ", 1, ") + sum + "|" +
             code + "s_add_i32 s8, s8, 1|s_cbranch_scc1 " + label + "|";
    }
    return "v_mov_b32 " + sum + ", 0|" + code + "v_mov_b32 v2, " + sum + "|";
  };
  EXPECT_EQ(verdict(nest("v5", 0), nest("v6", 0)), "proved");
  for (int level : {1, 20, 39, 40})
    EXPECT_EQ(verdict(nest("v5", 0), nest("v6", level)), "different-value") << level;
}

TEST(Verify, FollowsASteppedOffsetIntoTheLoadThatANestPutsOff) {
  const std::string Start = "s_mov_b32 s8, 0|outer:|s_mov_b32 s9, 0|v_mul_lo_u32 v5, s8, v4|";
  const std::string Next = "s_add_i32 s9, s9, 1|s_cmp_lg_u32 s9, s11|";
  const std::string Sum = Load + Vm + "v_add_u32 v2, v2, v1|";
  const std::string End = "join:|s_mul_i32 s8, s9, s9|s_cmp_lg_u32 s8, s14|s_cbranch_scc1 outer|";
  std::string before = Start + "inner:|v_add_u32 v0, v5, v6|v_add_u32 v5, s15, v5|" + Sum + Next +
                       "s_cbranch_scc1 inner|s_cmp_eq_u32 s13, 0|s_cbranch_scc1 join|" +
                       "v_add_u32 v2, 1, v2|" + End;
  auto steppedBy = [&](const std::string &step) {
    std::string trip = "v_add3_u32 v0, s12, v5, v6|" + Sum;
    return Start + "s_mov_b32 s12, 0|" + Next + "s_cbranch_scc0 out|inner:|" + trip +
           "s_add_i32 s12, s12, " + step + "|" + Next + "s_cbranch_scc1 inner|" +
           "out:|s_cmp_eq_u32 s13, 0|s_cbranch_scc1 other|" + trip +
           "v_add_u32 v2, 1, v2|s_branch join|other:|" + trip + End;
  };
  EXPECT_EQ(verdict(before, steppedBy("s15")), "proved");
  EXPECT_EQ(verdict(before, steppedBy("s14")), "different-value");
}

TEST(Verify, KnowsAPermuteThatTwoWaysMakeDifferentlyBesideASteppedOffset) {
  const std::string OfShifted =
      "v_lshrrev_b32 v7, 16, v5|v_lshrrev_b32 v8, 16, v6|v_perm_b32 v3, v7, v8, s6|";
  auto with = [&](const std::string &secondWay, const std::string &loop) {
    return "s_mov_b32 s6, 0x5040100|s_mov_b32 s7, 0x7060302|s_cbranch_scc1 second|" + OfShifted +
           "s_branch join|second:|v_mul_f32 v5, v5, v5|" + secondWay +
           "join:|v_mov_b32 v9, v4|s_mov_b32 s9, 0|s_cbranch_vccz out|top:|" + loop +
           "s_add_i32 s8, s8, 1|s_cmp_lg_u32 s8, s11|s_cbranch_scc1 top|out:|v_mov_b32 v1, v3|";
  };
  const std::string Original = with(OfShifted, "v_xor_b32 v2, v9, v2|v_add_u32 v9, s10, v9|");
  const std::string Stepped = "v_add_u32 v9, s9, v4|v_xor_b32 v2, v9, v2|s_add_i32 s9, s9, s10|";
  EXPECT_EQ(verdict(Original, with("v_perm_b32 v3, v5, v6, s7|", Stepped)), "proved");
  EXPECT_EQ(verdict(Original, with("v_perm_b32 v3, v5, v6, s6|", Stepped)), "different-value");
}

TEST(Verify, JudgesAWaitByTheWorstPathToIt) {
  for (int guards : {1, 40}) {
    std::string loop = "top:|" + Store;
    for (int i = 0; i < guards; ++i) {
      std::string label = "skip" + std::to_string(i);
      loop += "s_cmp_eq_u32 s8, " + std::to_string(i) + "|s_cbranch_scc1 " + label + "|" + Store +
              label + ":|";
    }
    loop += "s_add_i32 s8, s8, 1|s_cbranch_scc1 top|" + Store + "s_cbranch_vccz on|on:|";
    auto until = [&](const char *count) {
      return loop + "s_waitcnt vmcnt(" + count + ")|" + Barrier;
    };
    EXPECT_EQ(verdict(until("2"), until("1")), "proved");
    EXPECT_EQ(verdict(until("2"), until("3")), "wait-obligation") << guards;
  }
}

TEST(Verify, SaysOfGuardedAccessesJustWhatItSaysOfEachPath) {
  constexpr int Guards = 4, Programs = 150;
  std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed)
  auto wait = [&] { return "s_waitcnt vmcnt(" + std::to_string(random() % 6) + ")|"; };
  int proved = 0;
  for (int program = 0; program < Programs; ++program) {
    // What follows each guard. AFTER waits earlier, later, for more or for less.
    std::array<std::string, Guards> before, after;
    for (int i = 0; i < Guards; ++i) {
      before[i] = after[i] = random() % 2 == 0 ? wait() : "";
      if (random() % 3 == 0)
        after[i] = random() % 3 == 0 ? "" : wait();
    }
    auto along = [&](const std::array<std::string, Guards> &waits, std::optional<int> path) {
      std::string text = Store;
      for (int i = 0; i < Guards; ++i) {
        std::string label = "skip" + std::to_string(i);
        if (!path)
          text += "s_cbranch_scc1 " + label + "|" + Store + label + ":|";
        else if ((*path >> i & 1) != 0)
          text += Store;
        text += waits[i];
      }
      return text + Barrier;
    };
    bool onEveryPath = std::ranges::all_of(std::views::iota(0, 1 << Guards), [&](int path) {
      return verdict(along(before, path), along(after, path)) == "proved";
    });
    EXPECT_EQ(verdict(along(before, {}), along(after, {})),
              onEveryPath ? "proved" : "wait-obligation")
        << along(before, {}) << "\n"
        << along(after, {});
    proved += onEveryPath ? 1 : 0;
  }
  EXPECT_GT(proved, Programs / 5);
  EXPECT_LT(proved, Programs * 9 / 10);
}

TEST(Verify, RunsNoLoadThatTheOriginalWouldSkip) {
  EXPECT_EQ(verdict("s_cbranch_scc1 on|global_load_dword v9, v0, s[0:1]|on:|",
                    "global_load_dword v9, v0, s[0:1]|s_cbranch_scc1 on|s_nop 0|on:|"),
            "extra-access");
}

TEST(Verify, LetsALoadRiseAboveABarrierOnlyIfNoWaveCanHaveStored) {
  EXPECT_EQ(verdict(Barrier + Load, Load + Barrier), "proved");
  EXPECT_EQ(verdict(Load + Barrier, Barrier + Load), "barrier-order");
  EXPECT_EQ(verdict(Barrier + Load, Load + Barrier, {.extra = ".amdhsa_tg_split 1"}),
            "barrier-order");
  std::string producer = "s_cbranch_scc1 consumer|" + Store + Vm + Barrier + "s_endpgm|consumer:|";
  EXPECT_EQ(verdict(producer + Barrier + Load, producer + Load + Barrier), "barrier-order");
  std::string spill = "scratch_store_dword off, v2, off|" + Vm;
  EXPECT_EQ(verdict(spill + Barrier + Load, spill + Load + Barrier, {.extra = ScratchOf32Bytes}),
            "proved");
  EXPECT_EQ(verdict("; wave barrier|" + Read, Read + "; wave barrier|"), "barrier-order");
}

TEST(Verify, KnowsSpillsByWhereTheirDescriptorCameFrom) {
  auto hoistingAfter = [](const std::string &setUp) {
    std::string spill =
        setUp + "s_mov_b64 s[0:1], s[4:5]|s_nop 4|buffer_store_dword v2, off, s[20:23], 0|" + Vm;
    return verdict(spill + Barrier + Load, spill + Load + Barrier,
                   {.cpu = "gfx90a",
                    .extra = ".amdhsa_user_sgpr_private_segment_buffer 1|"
                             ".amdhsa_system_sgpr_private_segment_wavefront_offset 1|"
                             ".amdhsa_private_segment_fixed_size 16"});
  };
  std::string copy = "s_mov_b64 s[22:23], s[2:3]|s_mov_b64 s[20:21], s[0:1]|";
  std::string add = "s_add_u32 s20, s20, s7|s_addc_u32 s21, s21, 0|";
  EXPECT_EQ(hoistingAfter(copy + add), "proved");
  for (const std::string &other : {add, copy, copy + add + add, copy + add + "s_mov_b32 s23, 0|",
                                   "s_mov_b32 s1, 0|" + copy + add,
                                   copy + add + "s_cbranch_scc1 on|s_mov_b64 s[20:21], s[4:5]|on:|",
                                   copy + add + "s_load_dwordx2 s[20:21], s[4:5], 0|" + Lgkm})
    EXPECT_EQ(hoistingAfter(other), "barrier-order") << other;
}

TEST(Verify, KeepsTheDrainsOfGfx908) {
  auto dropped = [](const std::string &cpu) {
    return verdict(Load + Vm + Barrier + Vm + Barrier, Load + Barrier + Vm + Barrier, {.cpu = cpu});
  };
  EXPECT_EQ(dropped("gfx908"), "wait-obligation");
  EXPECT_EQ(dropped("gfx908:xnack-"), "proved");
  EXPECT_EQ(dropped("gfx942"), "proved");
}

TEST(Verify, KeepsWaitsThatNoRegisterExplains) {
  EXPECT_EQ(verdict(Write + Lgkm + Barrier, Write + Barrier), "wait-obligation");
  EXPECT_EQ(verdict(Write + Lgkm + Read, Write + Read), "proved");
  EXPECT_EQ(verdict(Store + Vm + Write, Store + Write), "wait-obligation");
  std::string direct = "s_mov_b32 m0, s9|s_nop 0|global_load_lds_dword v0, s[0:1]|";
  EXPECT_EQ(verdict(direct + Vm + Read, direct + Read), "wait-obligation");
  EXPECT_EQ(verdict("top:|" + Lgkm + Barrier + Write + "s_cbranch_scc1 top|",
                    Lgkm + "top:|" + Barrier + Write + "s_cbranch_scc1 top|"),
            "wait-obligation");
}

TEST(Verify, KnowsThatALaneReadsItsNeighboursWrite) {
  std::string own = "v_lshlrev_b32 v4, 2, v0|top:|",
              again = "s_waitcnt lgkmcnt(0)|s_cbranch_scc1 top|";
  auto swapped = [&](const std::string &offset) {
    std::string read = "ds_read_b32 v3, v4 offset:" + offset + "|";
    return verdict(own + Write + read + again, own + read + Write + again);
  };
  EXPECT_EQ(swapped("4"), "memory-order");
  EXPECT_EQ(swapped("1024"), "proved");
}

TEST(Verify, OrdersAccessesThatMayAlias) {
  auto swapped = [](const std::string &a, const std::string &b) {
    return verdict(a + "s_nop 0|" + b, b + "s_nop 0|" + a);
  };
  EXPECT_EQ(swapped("scratch_store_dword off, v2, off offset:4|",
                    "scratch_load_dword v1, off, off offset:4|"),
            "memory-order");
  EXPECT_EQ(swapped("scratch_store_dword off, v2, off|", "buffer_load_dword v1, off, s[8:11], 0|"),
            "memory-order");
  EXPECT_EQ(swapped(Write, "flat_load_dword v1, v[6:7]|"), "memory-order");
  EXPECT_EQ(swapped(Store, Load), "memory-order");
  EXPECT_EQ(swapped(Write, Load), "release-order");
  EXPECT_EQ(swapped("global_load_dword v5, v0, s[0:1] sc0|", Read), "coherent-order");
  EXPECT_EQ(swapped("buffer_inv sc1|", Load), "fence-order");
}

TEST(Verify, RespectsCallersAndCallees) {
  std::string call = "s_swappc_b64 s[30:31], s[4:5]|";
  EXPECT_EQ(verdict("v_mov_b32 v40, 1|" + call + "v_mov_b32 v1, v40|",
                    "v_mov_b32 v41, 1|" + call + "v_mov_b32 v1, v41|"),
            "different-value");
  auto function = [](const std::string &r) {
    return lines(".globl f|f:|s_waitcnt 0|s_nop 15|s_nop 3|v_mov_b32 v9, v9|v_add_u32 " + r +
                 ", 1, v0|v_mov_b32 v0, " + r + "|s_setpc_b64 s[30:31]");
  };
  EXPECT_THAT(proofFailures(function("v1"), function("v2"), "gfx942"),
              ElementsAre("caller-register", "different-value"));
}

TEST(Verify, FindsNewFaultsButExcusesOldOnes) {
  std::string hazard = "v_exp_f32 v5, v0|v_mov_b32 v6, v5|",
              safe = replaced(hazard, "|", "|s_nop 0|");
  EXPECT_EQ(verdict(safe, hazard), "missing-nop");
  EXPECT_EQ(verdict(hazard, hazard + "s_nop 0|"), "proved");
  EXPECT_EQ(verdict(Load + Vm + "v_mov_b32 v2, v1|", Load + "v_mov_b32 v2, v1|"), "missing-wait");
}

TEST(Verify, ChecksTheRestOfTheFile) {
  std::string text = kernel(serialReads(), Roomy);
  EXPECT_THAT(proofFailures(text, replaced(text, "next_free_vgpr 24", "next_free_vgpr 20")),
              ElementsAre("descriptor"));
  EXPECT_THAT(proofFailures(text, replaced(text, "accum_offset 8", "accum_offset 4")),
              ElementsAre("descriptor"));
  for (auto [from, to] : {std::pair{"fixed_size 65536", "fixed_size 4"},
                          {"size: 256", "size: 64"},
                          {".p2align 8", ".p2align 2"}})
    EXPECT_THAT(proofFailures(text, replaced(text, from, to)), ElementsAre("file-changed")) << from;
}

TEST(Verify, RejectsAWriteSunkPastABarrier) {
  EXPECT_THAT(proofFailures(readText("tests/cases/write_sunk_past_barrier.good.s"),
                            readText("tests/cases/write_sunk_past_barrier.bad.s")),
              ElementsAre("barrier-order"));
}

} // namespace
} // namespace gcnweave::test
