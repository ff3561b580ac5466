// Loads that pass stores, and waits that no one can see.
#include "support/testing.h"

namespace gcnweave::test {
namespace {

const std::string Start = "s_load_dwordx4 s[4:7], s[0:1], 0|s_load_dwordx2 s[8:9], s[0:1], 16|"
                          "v_lshlrev_b32 v1, 2, v0|s_waitcnt lgkmcnt(0)|";
const std::string Store = "global_store_dword v1, v0, s[6:7]|";
const std::string Finish =
    "s_waitcnt vmcnt(0)|global_store_dword v1, v2, s[6:7] offset:1024|s_endpgm";

Assumptions distinctArguments() {
  Assumptions assumptions = barriersOnly();
  assumptions.distinctArguments = true;
  return assumptions;
}

/// Whether the load may move ahead of the store, with that work ahead of both.
bool mayPass(const std::string &work, const std::string &load, const Assumptions &assumptions,
             const std::string &access = "", const std::string &accessOfOutput = "") {
  auto with = [&](const std::string &pair) {
    return withPointers(kernel(Start + work + "s_nop 4|" + pair + Finish), access, accessOfOutput);
  };
  std::vector<std::string> failures =
      proofFailures(with(Store + load + "|"), with(load + "|s_nop 0|" + Store), "", assumptions);
  for (const std::string &rule : failures)
    EXPECT_TRUE(rule == "memory-order" || rule == "release-order") << rule;
  return failures.empty();
}

const std::string Load = "global_load_dword v2, v1, s[4:5]";
const std::string FlatLoad = "global_load_dword v2, v[4:5], off";
const std::string ToVector = "v_mov_b32 v4, s4|v_mov_b32 v5, s5|";

TEST(Arguments, AreApartOnlyWithEvidence) {
  EXPECT_FALSE(mayPass("", Load, barriersOnly()));
  EXPECT_TRUE(mayPass("", Load, distinctArguments()));
  EXPECT_TRUE(mayPass("", Load, barriersOnly(), "read_only"));
  EXPECT_TRUE(mayPass("", Load, barriersOnly(), "", "write_only"));
  EXPECT_FALSE(mayPass("", Load, barriersOnly(), "read_only", "read_write")) << "written by hand";
  EXPECT_FALSE(mayPass("", Load, {}, "read_only")) << "the store may be a flag";
  EXPECT_FALSE(mayPass("", "global_load_dword v2, v1, s[6:7] offset:4", distinctArguments()));
}

TEST(Offsets, FromOneBaseAreApartOnlyIfNoLaneMeetsAnother) {
  auto load = [](const char *address, int offset) {
    return std::string("global_load_dword v2, ") + address + " offset:" + std::to_string(offset);
  };
  // The store covers 256 words.
  EXPECT_TRUE(mayPass("", load("v1, s[6:7]", 1024), barriersOnly()));
  EXPECT_TRUE(mayPass("", load("v1, s[6:7]", -1024), barriersOnly()));
  EXPECT_FALSE(mayPass("", load("v1, s[6:7]", 1023), barriersOnly()));
  EXPECT_FALSE(mayPass("", load("v1, s[6:7]", -1023), barriersOnly()));
  EXPECT_FALSE(mayPass("", load("v1, s[4:5]", 1024), barriersOnly()));
  EXPECT_FALSE(mayPass("", load("v1, s[6:7]", 1024), {})) << "the store may be a flag";
  for (const char *work : {"v_add_u32 v1, s8, v1|", "s_lshl_b32 s9, s8, 10|v_or_b32 v1, s9, v1|",
                           "v_mul_lo_u32 v1, v0, s8|v_and_b32 v1, 0x3fc, v1|"})
    EXPECT_TRUE(mayPass(work, load("v1, s[6:7]", 1024), barriersOnly())) << work;
  for (const char *work :
       {"v_lshlrev_b32 v1, 1, v1|", "v_mul_lo_u32 v1, v0, s8|",
        "v_sub_u32 v1, s8, v1|v_add_u32 v1, v1, v1|", "v_xor_b32 v1, v1, v5|",
        "v_mul_lo_u32 v1, v0, -8|",
        ("s_and_saveexec_b64 s[10:11], vcc|v_add_u32 v1, s8, v1|s_or_b64 exec, exec, s[10:11]|"
         "s_cbranch_scc1 on|on:|"),
        "s_cbranch_scc1 on|v_lshlrev_b32 v1, 1, v1|on:|"})
    EXPECT_FALSE(mayPass(work, load("v1, s[6:7]", 1024), barriersOnly())) << work;
  EXPECT_TRUE(mayPass("v_add_u32 v3, 0x1000, v1|", load("v3, s[6:7]", 0), barriersOnly()));
  EXPECT_FALSE(mayPass("v_add_u32 v3, 0x1000, v1|", load("v3, s[6:7]", -4092), barriersOnly()));
  EXPECT_FALSE(mayPass("v_add_u32 v3, s8, v1|", load("v3, s[6:7]", 1024), barriersOnly()));
}

TEST(Offsets, InABufferNeedItsDescriptorToAddNoLane) {
  auto passes = [](const std::string &lastWord) {
    std::string start = Start + "s_mov_b64 s[12:13], s[6:7]|s_mov_b32 s14, -1|s_mov_b32 s15, " +
                        lastWord + "|s_nop 4|";
    std::string store = "buffer_store_dword v0, v1, s[12:15], 0 offen|s_nop 0|",
                load = "buffer_load_dword v2, v1, s[12:15], 0 offen offset:1024|s_nop 0|";
    return proofFailures(kernel(start + store + load + Finish),
                         kernel(start + load + store + Finish), "", barriersOnly())
        .empty();
  };
  EXPECT_TRUE(passes("0x27000"));
  EXPECT_FALSE(passes("0x827000"));
  EXPECT_FALSE(passes("s8"));
}

TEST(Offsets, SayNothingInACycleWithTwoWaysIn) {
  auto failures = [](const std::string &secondWayIn) {
    std::string load = "global_load_dword v2, v1, s[6:7] offset:1024|";
    auto with = [&](const std::string &pair) {
      return kernel(Start + secondWayIn + "top:|" + pair +
                    "s_waitcnt vmcnt(0)|middle:|s_cmp_eq_u32 s8, 0|s_cbranch_scc1 top|" + Finish);
    };
    return proofFailures(with(Store + load), with(load + "s_nop 0|" + Store), "", barriersOnly());
  };
  EXPECT_THAT(failures(""), IsEmpty());
  EXPECT_THAT(failures("s_cbranch_scc0 middle|"), ElementsAre("memory-order"));
}

TEST(Arguments, AreFollowedThroughAddresses) {
  for (const std::string &work :
       {ToVector,
        ToVector + "v_add_co_u32 v4, vcc, v4, v1|s_nop 1|v_addc_co_u32 v5, vcc, 0, v5, vcc|",
        std::string("v_mov_b32 v6, v0|v_mov_b32 v7, 0|v_lshl_add_u64 v[4:5], v[6:7], 2, s[4:5]|"),
        std::string("v_mad_u64_u32 v[4:5], s[20:21], v0, 12, s[4:5]|"),
        "v_mov_b32 v4, s6|v_cmp_gt_u32 vcc, 9, v0|s_and_saveexec_b64 s[10:11], vcc|" + ToVector})
    EXPECT_TRUE(mayPass(work, FlatLoad, distinctArguments())) << work;
  EXPECT_TRUE(mayPass(
      "s_mov_b32 s12, s4|s_and_b32 s13, s5, 0xffff|s_mov_b32 s14, -1|s_mov_b32 s15, 0x20000|",
      "buffer_load_dword v2, v1, s[12:15], 0 offen", distinctArguments()));
}

TEST(Arguments, AreLostWhereAnotherPointerMayComeIn) {
  std::string other = "v_mov_b32 v4, s6|v_mov_b32 v5, s7|";
  for (const std::string &work :
       {ToVector + "v_mov_b32 v4, s6|", ToVector + "s_cbranch_scc1 on|" + other + "on:|",
        other + "s_and_saveexec_b64 s[10:11], vcc|" + ToVector + "s_or_b64 exec, exec, s[10:11]|",
        ToVector + "v_mov_b32 v6, s6|v_cndmask_b32 v4, v4, v6, vcc|",
        ToVector + "s_sub_u32 s12, s6, s4|v_add_u32 v4, s12, v4|",
        ToVector + "v_and_b32 v5, 0xff, v5|", std::string("v_mov_b32 v4, s8|v_mov_b32 v5, s9|"),
        ToVector + "global_load_dwordx2 v[4:5], v1, s[4:5]|s_waitcnt vmcnt(0)|"})
    EXPECT_FALSE(mayPass(work, FlatLoad, distinctArguments())) << work;
  EXPECT_FALSE(mayPass("s_sub_u32 s12, s6, s4|v_add_u32 v3, s12, v1|",
                       "global_load_dword v2, v3, s[4:5]", distinctArguments()));
}

TEST(Arguments, AreKeptOnlyWhileNoLaneComesBack) {
  std::string masked =
      "v_mov_b32 v4, s6|v_mov_b32 v5, s7|s_and_saveexec_b64 s[10:11], vcc|" + ToVector;
  EXPECT_TRUE(mayPass(masked + "s_andn2_b64 exec, exec, s[12:13]|", FlatLoad, distinctArguments()));
  EXPECT_FALSE(
      mayPass(masked + "s_andn2_b64 exec, s[10:11], exec|", FlatLoad, distinctArguments()));
}

TEST(Waits, ForAStoreGoOnlyWhereNothingCanOvertakeIt) {
  auto mayGo = [](const std::string &next, const Assumptions &assumptions) {
    auto with = [&](const std::string &wait) {
      return kernel(Start + Store + wait + next + "|s_endpgm");
    };
    return proofFailures(with("s_waitcnt vmcnt(0)|"), with("s_nop 0|"), "", assumptions).empty();
  };
  for (const std::string &next :
       {Load, std::string("global_store_dword v1, v0, s[4:5]"), std::string("ds_write_b32 v1, v0")})
    EXPECT_TRUE(mayGo(next, barriersOnly())) << next;
  EXPECT_FALSE(mayGo("global_store_dword v1, v0, s[4:5]", {})) << "it may be a flag";
  for (const char *next :
       {"s_load_dword s10, s[4:5], 0", "s_barrier", "flat_load_dword v2, v[4:5]",
        "global_atomic_add v1, v0, s[4:5]", "global_load_dword v2, v1, s[4:5] sc1"})
    EXPECT_FALSE(mayGo(next, barriersOnly())) << next;
}

} // namespace
} // namespace gcnweave::test
