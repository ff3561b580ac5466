// Each pass on a small loop, with only the passes that it needs.
#include "codegen/allocate/parallel_copy.h"
#include "codegen/emit/lines.h"
#include "support/loops.h"
#include "support/text.h"

#include <numeric>

namespace gcnweave::test {
namespace {

using ::testing::Contains;
using ::testing::Each;
using ::testing::StartsWith;

Optimized with(std::vector<std::string> passes, const std::string &text,
               const std::string &printAfter = "") {
  Request request;
  request.passes = std::move(passes);
  request.printAfter = printAfter;
  Optimized result = optimizeText(text, request);
  EXPECT_FALSE(result.proofFailed);
  return result;
}

double cyclesOf(const Optimized &result) {
  return firstLoop(result).after.value_or(firstLoop(result).before).profile.cycles;
}

TEST(Rename, GivesEachReadItsOwnRegistersAndRaisesTheDescriptor) {
  std::string text = kernel(serialReads(), Roomy);
  Optimized plain = with({"interleave", "waits", "nops"}, text);
  Optimized renamed = with({"rename", "interleave", "waits", "nops"}, text, "rename");
  EXPECT_THAT(renamed.printed, HasSubstr("ds_read_b128 %"));
  EXPECT_THAT(renamed.printed, HasSubstr(" offset:3072"));
  EXPECT_LT(cyclesOf(renamed), 0.7 * cyclesOf(plain));
  RegisterCounts used = renamed.report.kernels[0].after->resources.used;
  EXPECT_GT(used.vgprs, 8);
  EXPECT_THAT(renamed.assembly,
              HasSubstr(".amdhsa_accum_offset " + std::to_string(roundUp(used.vgprs, 4)) + "\n"));
  EXPECT_THAT(renamed.assembly,
              HasSubstr(".vgpr_count: " + std::to_string(roundUp(used.vgprs, 4) + 16) + "\n"));
}

/// Values in every VGPR from `first` on live through the loop.
std::string crowded(int first, int end) {
  std::string uses;
  for (int r = first; r < end; ++r)
    uses += "v_xor_b32 v1, v1, v" + std::to_string(r) + "|";
  return replaced(serialReads(), "s_nop 15|", "s_nop 15|v_or3_b32 v1, v0, v2, v3|" + uses);
}

TEST(Rename, UsesFreeAgprsWhenTheVgprsAreFull) {
  Optimized result =
      optimizeText(kernel(crowded(8, 256), {.vgprs = 256, .agprs = 16, .lds = 65536}));
  EXPECT_THAT(newLoop(result), Contains(StartsWith("ds_read_b128 a[")));
}

TEST(Rename, KeepsOccupancyUnlessAskedNotTo) {
  std::string text = kernel(crowded(8, 240), {.vgprs = 240, .agprs = 16});
  auto registersWith = [&](int minOccupancy) {
    Request request;
    request.waves = 1;
    request.minOccupancy = minOccupancy;
    Optimized result = optimizeText(text, request);
    EXPECT_FALSE(result.proofFailed);
    return Parsed(result.assembly).analyses.function.descriptorValue("next_free_vgpr");
  };
  EXPECT_EQ(registersWith(0), 256);
  EXPECT_GT(registersWith(1), 256);
}

TEST(Rename, WritesNoNewRegisterInADeviceFunction) {
  std::string step = "global_load_dword v4, v1, s[0:1]|s_waitcnt vmcnt(0)|v_add_u32 v0, v0, "
                     "v4|v_add_u32 v1, 4, v1|";
  std::string text =
      lines(".globl f|f:|s_waitcnt 0|top:|" + repeat(step, 4) +
            "s_cbranch_scc1 top|v_mov_b32 v4, 0|v_mov_b32 v40, 0|s_setpc_b64 s[30:31]");
  Request request;
  request.mcpu = "gfx942";
  request.waves = 1;
  request.minGain = 0;
  Optimized result = optimizeText(text, request);
  EXPECT_FALSE(result.proofFailed);
  EXPECT_TRUE(firstLoop(result).after);
  EXPECT_EQ(Parsed(result.assembly, "gfx942").analyses.function.writtenRegisters(),
            Parsed(text, "gfx942").analyses.function.writtenRegisters());

  std::string asKernel = kernel("top:|" + repeat(step, 4) +
                                "s_cbranch_scc1 top|global_store_dword v1, v0, s[0:1]|s_endpgm");
  EXPECT_NE(Parsed(optimizeText(asKernel, request).assembly).analyses.function.writtenRegisters(),
            Parsed(asKernel).analyses.function.writtenRegisters());
}

TEST(Coalesce, MovesAccumulatorCopiesOutOfTheLoop) {
  std::string in, out;
  for (int i = 0; i < 4; ++i) {
    in += "v_accvgpr_write_b32 a" + std::to_string(i) + ", v" + std::to_string(4 + i) + "|";
    out += "v_accvgpr_read_b32 v" + std::to_string(4 + i) + ", a" + std::to_string(i) + "|";
  }
  Optimized result =
      with({"rename", "coalesce", "waits", "nops"},
           kernel("top:|" + in +
                      "s_nop 1|v_mfma_f32_16x16x16_f16 a[0:3], v[0:1], v[2:3], a[0:3]|s_nop 7|" +
                      out + "s_cbranch_scc1 top|global_store_dwordx4 v0, v[4:7], s[0:1]|s_endpgm",
                  Roomy));
  EXPECT_THAT(newLoop(result), ElementsAre(StartsWith("v_mfma"), "s_cbranch_scc1 top"));
}

TEST(Hoist, TakesOutWhatEveryIterationRepeats) {
  std::string body =
      replaced(serialReads("v_lshlrev_b32 v2, 2, v0|v_add_u32 v3, s9, v2|"), "v1 offset:0", "v3");
  Optimized result = with({"rename", "hoist", "waits", "nops"}, kernel(body, Roomy));
  EXPECT_THAT(newLoop(result), Each(Not(StartsWith("v_add_u32"))));
  EXPECT_THAT(result.assembly, HasSubstr("v_add_u32"));
}

TEST(Pipeline, ReachesTheBoundWhereOneIterationCannot) {
  std::string text = kernel(serialReads(), Roomy);
  Optimized flat = with({"rename", "interleave", "waits", "nops"}, text),
            piped = optimizeText(text);
  EXPECT_EQ(firstLoop(flat).stages, 1);
  EXPECT_GT(firstLoop(piped).stages, 1);
  EXPECT_LT(cyclesOf(piped) / firstLoop(piped).copies, cyclesOf(flat));
  EXPECT_LT(cyclesOf(piped), 1.1 * firstLoop(piped).after->profile.bound.cycles);
}

TEST(Waits, GoWhereTheirRegistersAreUsed) {
  std::string body = "top:|global_load_dword v2, v0, s[0:1]|s_waitcnt vmcnt(0)|" +
                     repeat("v_mfma_f32_32x32x8_f16 a[0:15], v[4:5], v[6:7], a[0:15]|", 2) +
                     "v_add_u32 v3, v3, v2|s_cbranch_scc1 top|s_endpgm";
  EXPECT_THAT(newLoop(with({"waits", "nops"}, kernel(body, Roomy))),
              ElementsAre(StartsWith("global_load"), StartsWith("v_mfma"), StartsWith("v_mfma"),
                          "s_waitcnt vmcnt(0)", StartsWith("v_add"), StartsWith("s_cbranch")));
}

TEST(Nops, AreCutToWhatTheHazardNeeds) {
  std::string body = "top:|v_add_u32 v4, v4, v0|s_nop 15|v_mfma_f32_16x16x16_f16 a[0:3], v[4:5], "
                     "v[6:7], a[0:3]|s_cbranch_scc1 top|s_endpgm";
  EXPECT_THAT(newLoop(with({"nops"}, kernel(body, Roomy))), Contains("s_nop 1"));
}

TEST(Align, ShiftsALoopOffTheFetchBoundaries) {
  std::string body = "s_nop 0|top:|v_mfma_f32_16x16x16_f16 a[0:3], v[4:5], v[6:7], a[0:3]|" +
                     repeat("v_add3_u32 v1, v1, v2, v3|", 31) + "s_cbranch_scc1 top|s_endpgm";
  Optimized result = with({"align"}, kernel(body, {.cpu = "gfx950", .agprs = 4, .lds = 160000}));
  EXPECT_EQ(firstLoop(result).before.profile.cycles - cyclesOf(result), 32);
}

TEST(Align, WidensAShortInstructionWhereNoStartSuitsAllLongOnes) {
  std::string longOnes = repeat("v_add3_u32 v1, v1, v2, v3|", 16);
  std::string body = "top:|v_mfma_f32_16x16x16_f16 a[0:3], v[4:5], v[6:7], a[0:3]|" + longOnes +
                     "v_xor_b32 v2, v1, v2|" + longOnes + "s_cbranch_scc1 top|s_endpgm";
  Optimized result = with({"align"}, kernel(body, {.cpu = "gfx950", .agprs = 4, .lds = 160000}));
  EXPECT_THAT(newLoop(result), Contains(StartsWith("v_xor_b32_e64")));
}

TEST(PrintAfter, ShowsATransformEvenIfTheResultDoesWithoutIt) {
  std::string mfmas = repeat("v_mfma_f32_32x32x8_f16 a[0:15], v[4:5], v[6:7], a[0:15]|", 4);
  Optimized result = with({"rename", "waits", "nops"},
                          kernel("top:|" + mfmas + "s_cbranch_scc1 top|s_endpgm", Roomy), "rename");
  EXPECT_FALSE(firstLoop(result).after);
  EXPECT_THAT(result.printed,
              HasSubstr("v_mfma_f32_32x32x8_f16 %[0:15], v[4:5], v[6:7], %[48:63]@1"));
}

TEST(Rename, DoesNotDependOnHowARegisterIsSpelled) {
  std::string text = kernel(serialReads("v_mov_b32 v2, 1|v_fma_f32 v3, -[v2], v0, v3|"), Roomy);
  Parsed parsed(text);
  const Instruction &original = parsed.analyses.function.code[2];
  Instruction renamed = original;
  renamed.operands[1].regs.first = 9;
  EXPECT_EQ(respell(parsed.file, original, renamed), "v_fma_f32 v3, -v9, v0, v3");
}

TEST(ParallelCopy, BreaksCyclesAndBridgesAgprsThroughASpare) {
  Target gfx908{Arch::Gfx908};
  std::vector<Move> moves = {{1, 2}, {2, 1}, {3, 1}, {reg::Agpr0, reg::Agpr0 + 1}};
  std::vector<int> file(reg::Sgpr0);
  std::iota(file.begin(), file.end(), 0);
  std::vector<Move> sequence = sequenceMoves(moves, 9, gfx908).value();
  for (Move move : sequence) {
    EXPECT_TRUE(canCopy(move.to, move.from, gfx908));
    file[move.to] = file[move.from];
  }
  for (Move move : moves)
    EXPECT_EQ(file[move.to], move.from);
  EXPECT_FALSE(sequenceMoves(moves, std::nullopt, gfx908));
}

TEST(PassOrder, IsCheckedBeforeAnythingRuns) {
  auto verdict = [](const std::vector<std::string> &names) -> std::string {
    std::vector<Diagnostic> warnings;
    try {
      checkPassOrder(names, {}, warnings);
    } catch (const InputError &error) {
      return error.what();
    }
    return warnings.empty() ? "" : render(warnings[0]);
  };
  EXPECT_EQ(verdict({"rename", "interleave", "waits", "nops"}), "");
  EXPECT_THAT(verdict({"interleave"}),
              HasSubstr("no 'waits' follows it; the nearest valid order is interleave,waits,nops"));
  EXPECT_THAT(verdict({"nops", "interleave", "waits"}),
              HasSubstr("error: 'waits' makes the hazard nops stale"));
  EXPECT_THAT(verdict({"coalesce", "waits", "nops"}), HasSubstr("needs 'rename'"));
  EXPECT_THAT(verdict({"interleve", "waits", "nops"}),
              HasSubstr("unknown pass 'interleve'; the nearest valid order is interleave,"));
  EXPECT_THAT(verdict({"interleave", "rename", "waits", "nops"}),
              HasSubstr("warning: 'interleave' is of no use before 'rename'"));
}

} // namespace
} // namespace gcnweave::test
