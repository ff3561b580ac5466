// Mutants of the samples that neither the emulator nor the referee could judge, since the damage is
// in a directive, in the caller's state or in what the hardware makes of a name. Each is wrong by
// construction, so `verify` must refuse it, and must prove the pair without the damage.
#include "support/samples.h"
#include "support/testing.h"

#include <regex>

namespace gcnweave::test {
namespace {

class Disguises : public ::testing::TestWithParam<Sample> {
protected:
  std::string text = GetParam().text(), entry = "\n" + GetParam().row.at("hot_kernel") + ":";
  std::string cpu = GetParam().row.at("target");

  /// The sample with these lines at the start of its kernel, where both of its entries lead.
  std::string startingWith(const std::string &code) const {
    bool preloads = std::regex_search(text, std::regex("kernarg_preload_length [1-9]"));
    std::string label = preloads ? "\n.LBB0_0:" : entry;
    return replaced(text, label, label + "\n" + lines(code));
  }

  void expectRefused(const std::string &before, const std::string &right,
                     const std::string &wrong) {
    EXPECT_THAT(proofFailures(before, right, cpu), IsEmpty());
    EXPECT_THAT(proofFailures(before, wrong, cpu), Not(IsEmpty()));
  }
};

TEST_P(Disguises, AWorseFaultBehindAnOldOne) {
  auto faulty = [&](const std::string &usual, const std::string &later) {
    return startingWith("ds_read_b32 v1, v0|s_cbranch_scc1 .Lrare|" + usual +
                        "|.Lrare:|v_add_u32 v1, 1, v1|s_waitcnt lgkmcnt(0)|s_nop 4|" + later);
  };
  std::string wait = "s_waitcnt lgkmcnt(0)";
  expectRefused(faulty(wait, ""), faulty(wait, "s_nop 0"), faulty("s_nop 0", ""));
}

TEST_P(Disguises, DirectivesAndRawWords) {
  std::string word = ".long 0x7e020280|", move = "v_mov_b32 v1, 1|";
  expectRefused(startingWith(move + word), startingWith(move + "; same|" + word),
                startingWith(word + move));
  expectRefused(startingWith(move), startingWith(move + ".p2align 4"),
                startingWith(move + ".p2align 4, 0"));
  std::string getPc = "s_getpc_b64 s[0:1]|",
              adds = "s_add_u32 s0, s0, t@rel32@lo+4|s_addc_u32 s1, s1, t@rel32@hi+12|";
  expectRefused(startingWith(getPc + adds), startingWith(getPc + adds + ".p2align 4"),
                startingWith(getPc + ".p2align 4|" + adds));
}

TEST_P(Disguises, TheStateAtEntry) {
  auto asFunction = [&](const std::string &first) {
    std::string code = replaced(text, entry, entry + "\n" + lines(first));
    code =
        std::regex_replace(code, std::regex("\ts_endpgm"), "\ts_waitcnt 0\n\ts_setpc_b64 s[30:31]");
    for (size_t at = code.find(".amdhsa_kernel "); at != std::string::npos;
         at = code.find(".amdhsa_kernel "))
      code.erase(at, code.find('\n', code.find(".end_amdhsa_kernel", at)) - at);
    return code;
  };
  expectRefused(asFunction("s_waitcnt 0"), asFunction("s_waitcnt 0|s_nop 0"),
                asFunction("s_waitcnt lgkmcnt(0)"));
}

TEST_P(Disguises, ARegisterAtFaceValue) {
  auto through = [&](const std::string &r) {
    return startingWith("s_mov_b32 " + r + ", s0|s_mov_b32 s0, 0|s_mov_b32 s0, " + r +
                        "|s_mov_b32 m0, 0");
  };
  expectRefused(startingWith("s_mov_b32 m0, 0"), through("m0"), through("ttmp4"));
}

INSTANTIATE_TEST_SUITE_P(All, Disguises, ::testing::ValuesIn(allSamples()),
                         [](const auto &info) { return info.param.identifier(); });

} // namespace
} // namespace gcnweave::test
