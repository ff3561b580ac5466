// Races, undefined values and the other checks that follow values, and what keeps errors true.
#include "driver/analyzed_file.h"
#include "driver/fix.h"
#include "support/loops.h"
#include "support/samples.h"
#include "support/text.h"
#include "support/workload.h"

#include <fmt/format.h>

namespace gcnweave::test {
namespace {

using ::testing::Contains;

std::string lintCase(const std::string &name) {
  return readText("tests/cases/lint/" + name + ".s");
}

TEST(DeepChecks, TellEachBadCaseFromItsTwin) {
  for (auto [name, finding] : {std::pair{"accumulator_unset", "error undefined-value"},
                               {"barrier_missing", "error lds-race"},
                               {"bank_conflict", "note bank-conflict"},
                               {"counter_full", "error missing-wait"},
                               {"generic_target", "error missing-nop"}}) {
    EXPECT_THAT(lintText(lintCase(name + std::string(".bad")), {}, true), Contains(finding));
    EXPECT_THAT(lintText(lintCase(name + std::string(".good")), {}, true), Not(Contains(finding)));
  }
  EXPECT_THAT(lintText(lintCase("stale_vccz")), ElementsAre("error stale-vccz"));
  Request request;
  request.dynamicLds = 0;
  EXPECT_THAT(lintText(lintCase("lds_2d_lint"), request), IsEmpty());
  Diagnostic inMacro =
      AnalyzedFile({"test.s", lintCase("macro_location.bad")}, Config({})).findings().at(0);
  EXPECT_THAT(inMacro.notes.at(0).at.lineText, HasSubstr("LDS_READ v[24:27]"));
}

TEST(DeepChecks, StaggeredWavesRaceWhereWavesInStepDoNot) {
  std::string skip =
      "v_readfirstlane_b32 s4, v0|s_nop 3|s_cmp_lt_u32 s4, 128|s_cbranch_scc1 top|s_barrier|";
  std::string start = "v_lshlrev_b32 v1, 2, v0|v_xor_b32 v2, 512, v1|";
  std::string loop = "top:|ds_write_b32 v1, v0|s_waitcnt lgkmcnt(0)|s_barrier|ds_read_b32 v3, "
                     "v2|s_waitcnt lgkmcnt(0)|s_barrier|"
                     "s_cmp_lg_u32 s0, 0|s_cbranch_scc1 top|s_endpgm";
  EXPECT_THAT(lintText(kernel(start + loop)), IsEmpty());
  EXPECT_THAT(lintText(kernel(start + skip + loop)), Contains("error lds-race"));
  EXPECT_THAT(lintText(kernel(start + replaced(loop, "s_waitcnt lgkmcnt(0)|", ""))),
              Contains("error lds-race"));
  std::string guessed = replaced(loop, "s_barrier|", "s_cmp_eq_u32 s1, 0|s_cbranch_scc1 skip|");
  guessed = replaced(guessed, "s_barrier|", "skip:|s_barrier|");
  EXPECT_THAT(lintText(kernel(start + guessed)), ElementsAre("warning lds-race"));
}

TEST(DeepChecks, RacesAreFoundThroughSpillsAndOnEitherSideOfAGuess) {
  std::string start = "v_lshlrev_b32 v1, 2, v0|v_xor_b32 v2, 512, v1|ds_write_b32 v1, v0|";
  std::string barrier = "s_waitcnt lgkmcnt(0)|s_barrier|";
  std::string read = "ds_read_b32 v3, v2|out:|s_endpgm";
  std::string spill = "scratch_store_dword off, v2, off|s_nop 1|v_mov_b32 v2, v1|"
                      "scratch_load_dword v2, off, off|s_waitcnt vmcnt(0)|";
  auto skipIf = [](const std::string &condition) {
    return "s_mov_b64 vcc, 0|s_cmp_eq_u32 s1, 0|s_cbranch_" + condition +
           " on|s_mov_b64 vcc, -1|on:|s_cbranch_vccnz out|";
  };
  for (const std::string &between :
       {spill, skipIf("scc0"), replaced(skipIf("scc1"), "vccnz", "vccz")}) {
    KernelShape shape{.extra = ScratchOf32Bytes};
    EXPECT_THAT(lintText(kernel(start + between + read, shape)), Contains(HasSubstr("lds-race")));
    EXPECT_THAT(lintText(kernel(start + barrier + between + read, shape)), IsEmpty());
  }
}

TEST(DeepChecks, LanesThatAreOffAndCopiesDoNotRace) {
  std::string read = "ds_read_b32 v3, v1|s_waitcnt lgkmcnt(0)|s_endpgm";
  EXPECT_THAT(
      lintText(kernel("v_and_b32 v1, 63, v0|v_lshlrev_b32 v1, 2, v1|ds_write_b32 v1, v1|" + read)),
      IsEmpty());
  std::string firstOnly =
      "v_mov_b32 v1, 0|v_cmp_eq_u32 vcc, 0, v0|s_and_saveexec_b64 s[4:5], vcc|ds_write_b32 v1, v0|";
  EXPECT_THAT(lintText(kernel(firstOnly + read)), IsEmpty());
  for (const char *test : {"eq_u32 vcc, 0, v0", "gt_u32 vcc, 1, v0", "le_i32_e64 vcc, v0, 0"})
    EXPECT_THAT(lintText(kernel(replaced(firstOnly, "eq_u32 vcc, 0, v0", test) +
                                "s_mov_b64 exec, s[4:5]|" + read)),
                ElementsAre("error lds-race"))
        << test;
}

TEST(DeepChecks, UndefinedValuesAndArguments) {
  EXPECT_THAT(lintText(kernel("v_add_u32 v1, v0, v9|ds_read_b32 v2, v1|s_endpgm")),
              ElementsAre("error undefined-value"));
  EXPECT_THAT(lintText(kernel("s_cmp_eq_u32 s9, 0|s_cbranch_scc1 out|out:|s_endpgm")),
              ElementsAre("error undefined-value"));
  EXPECT_THAT(lintText(kernel("v_xor_b32 v1, v9, v9|v_and_b32 v3, 0, v8|ds_read_b32 v2, "
                              "v1|ds_read_b32 v4, v3|s_endpgm")),
              IsEmpty());
  auto reading = [](const std::string &use) {
    return kernel("s_load_dwordx4 s[4:7], s[0:1], 8|s_waitcnt lgkmcnt(0)|v_mov_b32 v1, " + use +
                      "|s_endpgm",
                  {.extra = ".amdhsa_kernarg_size 20"});
  };
  EXPECT_THAT(lintText(reading("s6")), IsEmpty());
  EXPECT_THAT(lintText(reading("s7")), ElementsAre("error kernarg-range"));
}

TEST(DeepChecks, NoErrorOnCodeThatIsRight) {
  std::string counted = "s_cmp_eq_u32 s2, 1|s_cbranch_scc0 joined|ds_read_b32 v1, "
                        "v0|joined:|s_cmp_le_u32 s2, 2|s_cbranch_scc1 out|"
                        "v_mov_b32 v2, v1|out:|s_endpgm";
  EXPECT_THAT(lintText(kernel(counted)), IsEmpty());
  EXPECT_THAT(lintText(kernel(replaced(counted, "s2, 1", "s2, 3"))),
              ElementsAre("error missing-wait"));
  EXPECT_THAT(lintText(kernel("v_mov_b32 v66, 0|s_endpgm", {.agprs = 8})), IsEmpty());
  EXPECT_THAT(lintText(kernel("v_mov_b32 v72, 0|s_endpgm", {.agprs = 8})),
              Contains("error descriptor"));
  std::string clause = "global_load_dword v1, v0, s[0:1]|global_load_dword v0, v0, s[0:1]|s_endpgm";
  EXPECT_THAT(lintText(kernel(clause)), ElementsAre("warning unconfirmed-hazard"));
  EXPECT_THAT(lintText(kernel(clause, {.cpu = "gfx942:xnack+"})), ElementsAre("error missing-nop"));
}

TEST(DeepChecks, ARuleOrALineCanBeSilenced) {
  auto with = [](const std::string &comment) {
    return kernel("s_mov_b32 m0, 0|global_load_lds_dword v0, s[0:1] " + comment + "|s_endpgm",
                  {.threads = 64});
  };
  EXPECT_THAT(lintText(with("; gcnweave: ignore(missing-wait)")),
              ElementsAre("warning missing-nop"));
  for (const char *comment : {"; gcnweave: ignore", "// gcnweave: ignore(descriptor, m0-write)"})
    EXPECT_THAT(lintText(with(comment)), IsEmpty());
  Request request;
  request.disabledChecks = {"m0-write"};
  EXPECT_THAT(lintText(with(""), request), IsEmpty());
}

TEST(DeepChecks, FixMendsEachCaseAndOnlyAddsToIt) {
  for (const char *name : {"vmcnt_back_edge", "valu_to_mfma", "mfma_read_one_short",
                           "vgpr_count_low", "m0_to_lds_load", "store_data_sgpr_offset"}) {
    std::string bad = readText(fmt::format("tests/cases/{}.bad.s", name)),
                good = readText(fmt::format("tests/cases/{}.good.s", name));
    Fixed fixed = fixFaults({"test.s", bad}, Config({}));
    EXPECT_THAT(lintText(fixed.text), IsEmpty()) << name;
    EXPECT_THAT(proofFailures(bad, fixed.text), IsEmpty()) << name;
    EXPECT_LE(std::ranges::count(fixed.text, '\n'), std::ranges::count(bad, '\n') + 2) << name;
    EXPECT_EQ(fixFaults({"test.s", good}, Config({})).text, good);
  }
}

TEST(DeepChecks, FixMendsARaceThatOnlyLacksAWaitAtItsBarrier) {
  auto with = [](const std::string &between) {
    return kernel("v_lshlrev_b32 v1, 2, v0|v_xor_b32 v2, 512, v1|s_mov_b32 s0, 8|top:|"
                  "ds_write_b32 v1, v0|s_waitcnt lgkmcnt(0)|s_barrier|ds_read_b32 v3, v2|"
                  "ds_read_b32 v4, v2 offset:4096|" +
                      between +
                      "s_add_i32 s0, s0, -1|s_cmp_lg_u32 s0, 0|s_cbranch_scc1 top|s_endpgm",
                  {.lds = 8192});
  };
  std::string unwaited = with("s_barrier|"), unparted = with("");
  EXPECT_THAT(firstLoop(optimizeText(unwaited)).reason, HasSubstr("lds-race; --fix mends it"));
  std::string mended = fixFaults({"test.s", unwaited}, Config({})).text;
  EXPECT_THAT(lintText(mended), Not(Contains(HasSubstr("lds-race"))));
  // The second read races with nothing, and stays in flight.
  EXPECT_THAT(mended, HasSubstr("s_waitcnt lgkmcnt(1)\ns_barrier"));
  EXPECT_THAT(firstLoop(optimizeText(unparted)).reason, HasSubstr("lds-race; mend it"));
  EXPECT_EQ(fixFaults({"test.s", unparted}, Config({})).text, unparted);
}

/// Then the line that is dropped is no initialization, and lint cannot know that it is missing.
bool overwritesAValue(const std::string &text, size_t at) {
  Parsed parsed(text);
  const std::vector<Instruction> &code = parsed.analyses.function.code;
  auto dropped = std::ranges::find_if(code, [&](const Instruction &i) { return i.span.end > at; });
  if (dropped == code.end())
    return true;
  RegRange result = dropped->operands[0].regs;
  return result.first == reg::Vgpr0 ||
         std::any_of(code.begin(), dropped, [&](const Instruction &i) { return i.writes(result); });
}

/// Drops one line at a time, and asks the emulator whether that matters.
TEST(DeepChecks, FindSeededFaultsThatTheEmulatorShows) {
  struct Kind {
    std::string lead, end, check;
    int wrong = 0, found = 0;
  };
  std::array kinds = {Kind{"\ts_barrier", "", "lds-race"},
                      Kind{"\tv_accvgpr_write_b32 a1,", " 0", "undefined-value"},
                      Kind{"\tv_mov_b32_e32 v", ", 0", "undefined-value"}};
  int stride = countFromEnvironment("GCNWEAVE_SAMPLE_STRIDE", 5);
  std::vector<Sample> samples = allSamples();
  for (size_t i = 0; i < samples.size(); i += stride)
    for (const Workload &work : workloadsFor(samples[i], 4))
      for (Kind &kind : kinds) {
        std::string text = samples[i].text();
        int tried = 0;
        for (size_t at = text.find(kind.lead); at != std::string::npos && tried < 3;
             at = text.find(kind.lead, at + 1)) {
          size_t length = text.find('\n', at) - at;
          if (!text.substr(at, length).ends_with(kind.end) ||
              (kind.check == "undefined-value" && overwritesAValue(text, at)))
            continue;
          ++tried;
          std::string mutant = std::string(text).replace(at, length, "\ts_nop 0");
          auto isWrongWith = [&](emulator::Timing timing) {
            try {
              return !work.mismatch(
                              run(emulator::Program(mutant), work.launch, work.memory, timing))
                          .empty();
            } catch (const emulator::Fault &) {
              return true;
            }
          };
          if (!std::ranges::any_of(emulator::AllTimings, isWrongWith))
            continue;
          ++kind.wrong;
          if (contains(join(lintText(mutant), " "), kind.check))
            ++kind.found;
          else
            fmt::print("missed: {}:{}\n", samples[i].name(),
                       1 + std::ranges::count(text.substr(0, at), '\n'));
        }
      }
  for (const Kind &kind : kinds) {
    fmt::print("{}: {} of {} found\n", trim(kind.lead), kind.found, kind.wrong);
    EXPECT_GE(kind.found, kind.wrong / 2) << kind.lead;
  }
  EXPECT_EQ(kinds[0].found, kinds[0].wrong);
}

} // namespace
} // namespace gcnweave::test
