// Loops that gain from other instructions. Each rewrite is proved, refereed and run, and has a
// wrong twin that the proof must refuse.
#include "support/judged_rewrite.h"

#include <fmt/format.h>

namespace gcnweave::test {
namespace {

using ::testing::StartsWith;

TEST(Instructions, PackedWorkIsSplitToHide) {
  std::string text = kernelWith(
      "", repeat(Mfma + "v_pk_add_f32 v[12:13], v[12:13], v[14:15] neg_hi:[0,1]|", 16), "");
  Optimized result = rewriteAndJudge(text);
  EXPECT_THAT(newLoop(result), Not(Contains(StartsWith("v_pk_"))));
  EXPECT_GT(firstLoop(result).speedup(), 1.4);
  expectRefused(text, result, ", -v", ", v");
}

TEST(Instructions, OnlyThePackedWorkInAnMfmasShadowIsSplit) {
  // The shadows hold only some of the work.
  std::string part = "v_mfma_i32_32x32x16_i8 a[0:15], v[8:9], v[10:11], a[0:15]|" +
                     repeat("v_pk_mul_f32 v[12:13], v[12:13], v[12:13] op_sel_hi:[1,0]|"
                            "v_pk_add_f32 v[16:17], v[16:17], v[14:15] neg_hi:[0,1]|",
                            6);
  std::string before = "v_mov_b32 v16, v8|v_mov_b32 v17, v9|";
  for (int r = 4; r < 16; ++r)
    before += fmt::format("v_accvgpr_write_b32 a{}, 0|", r);
  std::string text = kernelWith(before, repeat(part, 4), "v_xor_b32 v15, v16, v17|",
                                {.vgprs = 24, .agprs = 16, .lds = 65536});
  Optimized result = rewriteAndJudge(text);
  EXPECT_THAT(newLoop(result), Contains(StartsWith("v_pk_")));
  EXPECT_THAT(newLoop(result),
              Contains(::testing::AnyOf(StartsWith("v_mul_f32"), StartsWith("v_add_f32"))));
  EXPECT_GT(firstLoop(result).speedup(), 1.2);
}

TEST(Instructions, ASumOfZeroAndThisTripsValueGoes) {
  std::string text = kernelWith(
      "",
      Mfma + repeat("v_xor_b32 v2, v12, v13|v_add_u32 v3, 0, v2|v_mad_u32_u24 v12, v3, 3, v2|", 8),
      "");
  Optimized result = rewriteAndJudge(text);
  EXPECT_THAT(newLoop(result), Not(Contains(StartsWith("v_add_u32"))));
  EXPECT_THAT(proofFailures(replaced(text, "v3, 0, v2", "v3, 1, v2"), result.assembly),
              Not(IsEmpty()));
}

TEST(Instructions, ASumWithZeroGoes) {
  std::string text = kernelWith("",
                                Mfma + repeat("v_add_u32 v2, 0, v13|v_xor_b32 v12, v2, v12|"
                                              "v_add_u32 v12, 3, v12|",
                                              8),
                                "");
  Optimized result = rewriteAndJudge(text);
  EXPECT_THAT(result.assembly, Not(HasSubstr(", 0, v13")));
  EXPECT_THAT(proofFailures(replaced(text, "v2, 0, v13", "v2, 1, v13"), result.assembly),
              Not(IsEmpty()));
}

TEST(Instructions, ConstantsGoIntoOffsetsAndWordsAreReadInPairs) {
  std::string loop;
  for (int word = 0; word < 8; ++word)
    loop += fmt::format("v_add_u32 v2, {}, v20|ds_read_b32 v3, v2|s_waitcnt lgkmcnt(0)|"
                        "v_mad_u32_u24 v12, v12, 3, v3|",
                        4 * word + 4);
  std::string start = "v_lshlrev_b32 v20, 2, v0|ds_write_b32 v20, v9|"
                      "ds_write_b32 v20, v10 offset:1024|s_waitcnt lgkmcnt(0)|s_barrier|";
  std::string text = kernelWith(start, loop + Mfma, "");
  Request request;
  request.passes = {"rename", "fold", "merge", "pipeline", "interleave", "waits", "nops"};
  Optimized result = rewriteAndJudge(text, request);
  EXPECT_THAT(newLoop(result), Not(Contains(StartsWith("v_add_u32"))));
  EXPECT_THAT(newLoop(result), Contains(StartsWith("ds_read2_b32")));
  expectRefused(text, result, "offset1:2", "offset1:3");

  // Here the first lane's base is below zero, and only the instruction's sum wraps.
  std::string below = kernelWith(start + "v_add_u32 v20, -4, v20|", loop + Mfma, "");
  EXPECT_THAT(newLoop(rewriteAndJudge(below, request)), Contains(StartsWith("v_add_u32")));
}

TEST(Instructions, SumsWhoseHighWordsAreNotUsedGetNarrower) {
  std::string loop = repeat("v_xor_b32 v2, v12, v0|v_ashrrev_i32 v3, 31, v2|"
                            "v_lshl_add_u64 v[16:17], v[2:3], 0, v[16:17]|"
                            "v_mad_u32_u24 v12, v12, 3, v16|",
                            8) +
                     Mfma;
  std::string start = "v_mov_b32 v16, v14|v_mov_b32 v17, v15|";
  std::string text = kernelWith(start, loop, "");
  Optimized result = rewriteAndJudge(text);
  EXPECT_THAT(newLoop(result), Not(Contains(StartsWith("v_lshl_add_u64"))));
  EXPECT_THAT(newLoop(result), Not(Contains(StartsWith("v_ashrrev_i32"))));
  expectRefused(text, result, "v_add_u32", "v_sub_u32");

  // The same new loop is wrong where the high word is stored afterwards.
  auto storingHigh = [](const std::string &kernel) {
    return replaced(kernel, "v_accvgpr_read_b32 v14, a0", "v_mov_b32 v14, v17");
  };
  EXPECT_THAT(proofFailures(storingHigh(text), storingHigh(result.assembly)),
              ::testing::Contains("different-value"));
}

TEST(Instructions, WorkThatCannotHideIsPacked) {
  std::string products;
  for (int r = 2; r < 4; ++r)
    products += fmt::format("v_mul_f32 v{}, s10, v{}|", r, r + 10);
  products += "v_add_f32 v12, 0.5, v2|v_add_f32 v13, 0.5, v3|";
  std::string text = kernelWith(
      "s_mov_b32 s10, 0x3f400000|s_mov_b32 s11, 0|v_cvt_f32_i32 v12, v12|v_cvt_f32_i32 v13, v13|",
      repeat(products, 16) + Mfma, "v_add_u32 v15, s11, v15|");
  Optimized result = rewriteAndJudge(text);
  EXPECT_GT(firstLoop(result).speedup(), 1.3);
  EXPECT_THAT(newLoop(result), Contains(StartsWith("v_pk_mul_f32")));
  expectRefused(text, result, "s[10:11]", "s[8:9]");
}

TEST(Instructions, RoundingToBf16NeedsNoShifts) {
  std::string rounding;
  for (int r : {2, 3})
    rounding += fmt::format("v_bfe_u32 v{0}, v{1}, 16, 1|v_cmp_o_f32 vcc, v{1}, v{1}|"
                            "v_add3_u32 v{0}, v{1}, v{0}, s11|v_lshrrev_b32 v{0}, 16, v{0}|"
                            "v_cndmask_b32 v{0}, v4, v{0}, vcc|",
                            r, r + 10);
  rounding += "v_perm_b32 v5, v3, v2, s10|v_add_u32 v12, v5, v12|v_xor_b32 v13, v5, v13|";
  std::string text =
      kernelWith("s_mov_b32 s10, 0x5040100|s_movk_i32 s11, 0x7fff|v_mov_b32 v4, 0x7fff|",
                 repeat(rounding, 4) + Mfma, "");
  Request withoutHalves;
  withoutHalves.passes = {"rename", "unshift", "interleave", "waits", "nops"};
  Optimized result = rewriteAndJudge(text, withoutHalves);
  EXPECT_THAT(newLoop(result), Not(Contains(StartsWith("v_lshrrev_b32"))));
  expectRefused(text, result, "0x7060302", "0x7060100");
  expectRefused(text, result, "0x7fff0000", "0x7ffe0000");

  result = rewriteAndJudge(text);
  for (const char *gone : {"v_lshrrev_b32", "v_perm_b32"})
    EXPECT_THAT(newLoop(result), Not(Contains(StartsWith(gone))));
  expectRefused(text, result, "UNUSED_PRESERVE", "UNUSED_PAD");
  expectRefused(text, result, "src1_sel:WORD_1", "src1_sel:WORD_0");
}

TEST(Instructions, OffsetsThatStepAlikeShareAScalarCounter) {
  std::string before = "s_mul_i32 s10, s8, 0x12345677|s_movk_i32 s11, 0x321|", loop;
  for (int r = 16; r < 24; ++r) {
    before += fmt::format("v_mad_u32_u24 v{0}, v15, {0}, v14|", r);
    loop += fmt::format("v_add_lshl_u32 v2, v{0}, s11, 1|v_mad_u32_u24 v12, v12, 3, v2|"
                        "v_add_u32 v{0}, s10, v{0}|",
                        r);
  }
  std::string text = kernelWith(before, loop + Mfma, "");
  Optimized result = rewriteAndJudge(text);
  EXPECT_THAT(newLoop(result), Not(Contains(StartsWith("v_add_u32"))));
  EXPECT_GT(firstLoop(result).speedup(), 1.2);
  expectRefused(text, result, "s_add_u32", "s_sub_u32");
  expectRefused(text, result, "s10, -1", "s10, 0");
}

TEST(Instructions, OffsetsShareACounterWhateverTheyAreAddedTo) {
  std::string before, loop = "v_xor_b32 v3, v12, v13|";
  for (int r = 16; r < 24; ++r) {
    before += fmt::format("v_mad_u32_u24 v{0}, v15, {0}, v14|", r);
    loop += fmt::format("v_add_u32 v2, v3, v{0}|v_mad_u32_u24 v12, v12, 3, v2|"
                        "v_add_u32 v{0}, 48, v{0}|",
                        r);
  }
  std::string text = kernelWith(before, loop + Mfma, "");
  Optimized result = rewriteAndJudge(text);
  EXPECT_THAT(newLoop(result), Contains(StartsWith("v_add3_u32")).Times(::testing::Ge(8)));
  EXPECT_THAT(newLoop(result), Not(Contains(StartsWith("v_add_u32"))));
  expectRefused(text, result, "48, -1", "48, 0");
}

TEST(Instructions, TheScalarUnitScalesACounterForAllLanes) {
  std::string before = "s_mul_i32 s10, s8, 0x12345677|", loop;
  for (int r = 16; r < 24; ++r) {
    before += fmt::format("v_mad_u32_u24 v{0}, v15, {0}, v14|", r);
    loop +=
        fmt::format("v_add_u32 v2, s8, v{0}|v_mul_lo_u32 v2, v2, s10|v_add_lshl_u32 v2, v2, v13, 1|"
                    "v_mad_u32_u24 v12, v12, 3, v2|",
                    r);
  }
  std::string text = kernelWith(before, loop + Mfma, "");
  Optimized result = rewriteAndJudge(text);
  EXPECT_THAT(newLoop(result), Not(Contains(StartsWith("v_mul_lo_u32"))));
  EXPECT_THAT(newLoop(result), Contains(StartsWith("s_mul_i32")));
  EXPECT_GT(firstLoop(result).speedup(), 1.5);
  expectRefused(text, result, "v13, 1", "v13, 2");
  EXPECT_THAT(proofFailures(replaced(text, "v2, v2, s10", "v2, v2, s8"), result.assembly),
              Not(IsEmpty()));
}

TEST(Instructions, APointerIsSummedOnceAndItsCounterAddedLast) {
  // The counter's low word wraps, and so do those of most sums.
  std::string before = "s_mov_b32 s10, 0x7fffff00|s_mov_b32 s11, 5|", loop;
  for (int r = 16; r < 24; r += 2) {
    before += fmt::format("v_mul_lo_u32 v{0}, v15, {0}|v_mov_b32 v{1}, v14|", r, r + 1);
    loop += fmt::format("v_lshl_add_u64 v[2:3], v[{}:{}], 0, s[10:11]|"
                        "v_lshl_add_u64 v[2:3], v[2:3], 0, v[8:9]|"
                        "v_lshl_add_u64 v[2:3], v[10:11], 0, v[2:3]|v_xad_u32 v12, v12, v2, v3|",
                        r, r + 1);
  }
  loop += "s_add_u32 s10, s10, 0x70000000|s_addc_u32 s11, s11, 0|";
  std::string text = kernelWith(before, loop + Mfma, "");
  Request request;
  request.passes = {"rename", "regroup", "interleave", "waits", "nops"};
  Optimized result = rewriteAndJudge(text, request);
  EXPECT_THAT(newLoop(result), Contains(StartsWith("v_lshl_add_u64")).Times(4));
  expectRefused(text, result, "0, v[8:9]", "0, v[10:11]");

  // A wrap of the 32-bit sum would show in the pointer.
  std::string extended = kernelWith(
      "",
      repeat(
          "v_add_u32 v2, s8, v13|v_ashrrev_i32 v3, 31, v2|v_lshl_add_u64 v[2:3], v[2:3], 0, v[8:9]|"
          "v_xad_u32 v12, v12, v2, v3|",
          4) +
          Mfma,
      "");
  request.printAfter = "regroup";
  EXPECT_THAT(optimizeText(extended, request).printed,
              ::testing::ContainsRegex("v_add_u32[^\n]*\n[^\n]*v_ashrrev_i32"));
}

TEST(Instructions, OffsetsShareACounterInAnInnerLoopToo) {
  std::string before = "s_mov_b32 s12, s8|s_mov_b32 s13, 3|s_movk_i32 s11, 0x321|outer:|"
                       "s_mov_b32 s8, s12|",
              loop;
  for (int r = 16; r < 24; ++r) {
    before += fmt::format("v_mad_u32_u24 v{0}, v12, {0}, v14|", r);
    loop += fmt::format("v_add_lshl_u32 v2, v{0}, s11, 1|v_mad_u32_u24 v12, v12, 3, v2|"
                        "v_add_u32 v{0}, 48, v{0}|",
                        r);
  }
  std::string text = kernelWith(before, loop + Mfma,
                                "s_add_i32 s13, s13, -1|s_cmp_gt_i32 s13, 0|s_cbranch_scc1 outer|");
  Optimized result = rewriteAndJudge(text);
  EXPECT_GT(firstLoop(result).speedup(), 1.2);
  expectRefused(text, result, "48, -1", "48, 0");
}

TEST(Instructions, OffsetsThatOnlyLaterCodeNeedsAreSteppedThere) {
  std::string before, loop, after;
  for (int r = 16; r < 24; ++r) {
    before += fmt::format("v_mad_u32_u24 v{0}, v15, {0}, v14|", r);
    after += fmt::format("v_mad_u32_u24 v12, v12, 3, v{}|", r);
    if (r % 2 == 0)
      loop += fmt::format("scratch_store_dword off, v{0}, off offset:{1}|"
                          "scratch_load_dword v{0}, off, off offset:{1}|s_waitcnt vmcnt(0)|",
                          r, r % 8 * 4);
    loop += fmt::format("v_add_u32 v{0}, 48, v{0}|", r);
  }
  Request request;
  request.passes = {"rename", "scalarize", "interleave", "waits", "nops"};
  std::string text = kernelWith(before, loop + Mfma, after);
  Optimized result = rewriteAndJudge(text, request);
  EXPECT_THAT(newLoop(result), Not(Contains(StartsWith("v_add_u32"))));
  EXPECT_THAT(newLoop(result), Not(Contains(StartsWith("scratch"))));
  expectRefused(text, result, "s_add_u32", "s_sub_u32");
  expectRefused(text, result, "v18, off, off offset:8", "v18, off, off offset:16");

  // The slot holds the value of one step earlier, so this one has to stay.
  std::string reloaded = kernelWith(
      before, loop + Mfma, "scratch_load_dword v13, off, off offset:8|s_waitcnt vmcnt(0)|" + after);
  EXPECT_THAT(newLoop(rewriteAndJudge(reloaded, request)),
              Contains(StartsWith("scratch_store")).Times(1));
}

} // namespace
} // namespace gcnweave::test
