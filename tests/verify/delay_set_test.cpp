// An order stays where a race can show it, whatever becomes of the values.
#include "support/loops.h"
#include "support/verdicts.h"

namespace gcnweave::test {
namespace {

const std::string Load = "global_load_dword v1, v0, s[0:1]|",
                  WideLoad = "global_load_dwordx4 v[4:7], v0, s[2:3]|",
                  Store = "global_store_dword v0, v2, s[0:1]|";
const std::string Addresses = "v_lshlrev_b32 v9, 2, v0|";
const std::string Read = "ds_read_b32 v3, v9|", OtherRead = "ds_read_b32 v8, v9 offset:1024|";
const std::string Write = "ds_write_b32 v9, v2|", OtherWrite = "ds_write_b32 v9, v2 offset:1024|";
const std::string Wait = "s_waitcnt vmcnt(0) lgkmcnt(0)|", Barrier = "s_barrier|";

std::string swapped(const std::string &first, const std::string &second, const std::string &rest,
                    const KernelShape &shape = {}, const Assumptions &assumptions = {}) {
  return verdict(Addresses + first + "s_nop 0|" + second + rest,
                 Addresses + second + "s_nop 0|" + first + rest, shape, assumptions);
}

TEST(DelaySet, OrdersLoadsThatAStoreOfTheirSectionMayRaceWith) {
  for (const char *cpu : {"gfx908", "gfx90a", "gfx942"}) {
    EXPECT_EQ(swapped(WideLoad, Load, "", {.cpu = cpu}), "acquire-order");
    EXPECT_EQ(swapped(WideLoad, Load, Wait + Barrier, {.cpu = cpu}), "proved");
    EXPECT_EQ(swapped(WideLoad, Load, "", {.cpu = cpu, .threads = 64}), "proved");
    EXPECT_EQ(swapped(WideLoad, Load, "", {.cpu = cpu}, barriersOnly()), "proved");
  }
}

TEST(DelaySet, GoesByLdsAddressesAndByTheWayRoundACycle) {
  std::string end = Wait + Barrier;
  EXPECT_EQ(swapped(Read, OtherRead, end), "proved");
  EXPECT_EQ(swapped(Read, OtherRead, "ds_write_b32 v9, v2 offset:2048|" + end), "proved");
  EXPECT_EQ(swapped(Read, OtherRead, OtherWrite + Write + end), "lds-acquire");
  EXPECT_EQ(swapped(Read, OtherRead, end + OtherWrite + Write + end), "proved");
  EXPECT_EQ(swapped(Write, OtherWrite, end), "proved") << "every wave has them in one order";
  EXPECT_EQ(swapped(Write, OtherWrite, OtherRead + Read + end), "release-order");
}

TEST(DelaySet, CountsWhatIsInFlightAtABarrierOnBothSides) {
  auto readsAfter = [](const std::string &wait) {
    std::string start = Addresses + OtherWrite + Write + wait + Barrier, end = Wait + Barrier;
    return verdict(start + Read + OtherRead + end, start + OtherRead + Read + end);
  };
  EXPECT_EQ(readsAfter(Wait), "proved");
  EXPECT_EQ(readsAfter(""), "lds-acquire");
}

TEST(DelaySet, CompletesALoadBeforeAnyWaveCanSayThatItsBufferIsFree) {
  EXPECT_EQ(verdict(Load + Wait + Barrier, Load + Barrier), "wait-obligation");
  std::string trampoline = Addresses + Load, flag = Write + Read;
  EXPECT_EQ(verdict(trampoline + Wait + flag, trampoline + flag), "wait-obligation");
  EXPECT_EQ(verdict(trampoline + Wait + flag + Wait + Barrier, trampoline + flag + Wait + Barrier),
            "proved");
}

TEST(DelaySet, TakesARacingLoadToPartTheWaves) {
  auto hoisted = [](const std::string &fetch) {
    std::string fork =
        fetch + "s_cmp_eq_u32 s8, 0|s_cbranch_scc1 stay|" + Store + "s_endpgm|stay:|";
    return verdict(fork + Barrier + Load, fork + Load + Barrier);
  };
  std::string pointer = "s_load_dwordx2 s[6:7], s[0:1], 0|" + Wait;
  EXPECT_EQ(hoisted("s_load_dword s8, s[0:1], 0|" + Wait), "proved") << "arguments are constant";
  EXPECT_EQ(hoisted(pointer + "s_load_dword s8, s[6:7], 0|" + Wait), "barrier-order");
  EXPECT_EQ(hoisted("v_mov_b32 v5, 0|global_load_dword v5, v5, s[0:1]|" + Wait +
                    "v_readfirstlane_b32 s8, v5|"),
            "barrier-order");
  EXPECT_EQ(hoisted(""), "barrier-order") << "nothing sets s8";
}

TEST(DelaySet, KnowsNothingOfAFunctionsCallers) {
  auto function = [](const std::string &reads) {
    return lines(".globl f|f:|s_waitcnt 0|s_nop 15|s_nop 3|" + reads + Wait +
                 "s_nop 15|s_setpc_b64 s[30:31]");
  };
  std::string before = function(Read + OtherRead), after = function(OtherRead + Read);
  EXPECT_THAT(proofFailures(before, after, "gfx942"), ElementsAre("lds-acquire"));
  EXPECT_THAT(proofFailures(before, after, "gfx942", barriersOnly()), IsEmpty());
}

} // namespace
} // namespace gcnweave::test
