// Each law of the proof: a pair that it accepts and that the emulator finds equal on random and
// edge values, and near misses that it refuses and that the emulator tells apart.
#include "emulator/emulator.h"
#include "support/testing.h"
#include "support/text.h"

#include <fmt/format.h>
#include <random>

namespace gcnweave::test {
namespace {

constexpr int Threads = 256, InputWords = 1 << 13;
const std::string Wait = "s_waitcnt vmcnt(0) lgkmcnt(0)|";

/// v1 is the thread times 16, v[2:3] its place in the input, v4 to v11 and s[8:11] are data, and
/// LDS is full of it. s[4:5] is the input and s[6:7] the output. v12 to v15 and LDS are the result.
std::string program(std::string body) {
  for (size_t at = body.find('|'); at != std::string::npos; at = body.find('|', at + 9))
    body.replace(at, 1, "|s_nop 4|");
  std::ranges::replace(body, '!', '\x01');
  std::string text =
      kernel("s_load_dwordx4 s[4:7], s[0:1], 0|v_lshlrev_b32 v1, 4, v0|" + Wait +
                 "s_load_dwordx4 s[8:11], s[4:5], 0|global_load_dwordx4 v[4:7], v1, s[4:5]|"
                 "global_load_dwordx4 v[8:11], v1, s[4:5] offset:4080|v_mov_b32 v3, s5|v_add_u32 "
                 "v2, s4, v1|"
                 "v_mov_b64 v[12:13], 0|v_mov_b64 v[14:15], 0|" +
                 Wait + "ds_write_b128 v1, v[8:11]|" + Wait + "s_barrier|" + body + Wait +
                 "s_barrier|ds_read_b128 v[4:7], v1|global_store_dwordx4 v1, v[12:15], s[6:7]|" +
                 Wait + "v_add_u32 v1, 4096, v1|global_store_dwordx4 v1, v[4:7], s[6:7]|s_endpgm",
             {.agprs = 4,
              .lds = 8192,
              .threads = Threads,
              .extra = ".amdhsa_private_segment_fixed_size 16|.amdhsa_enable_private_segment 1"});
  std::ranges::replace(text, '\x01', '|');
  return text;
}

bool runsAlike(const std::string &before, const std::string &after) {
  constexpr std::array<uint32_t, 12> Edges = {0,          1,          0xffffffff, 0xfffffff8,
                                              0x7fffffff, 0x80000000, 0x3f800000, 0xbf800000,
                                              0x7f800000, 0x7fc00000, 0x00000fff, 0x40400000};
  for (uint32_t seed : {1, 2, 3}) {
    std::mt19937 random(seed);
    std::vector<uint32_t> input(InputWords);
    for (uint32_t &word : input)
      word = random() % 2 == 0 ? Edges[random() % Edges.size()] : random();
    emulator::Memory memory;
    emulator::Launch launch{"k", {Threads, 1}};
    launch.addPointer(memory.add(input));
    launch.addPointer(memory.add(std::vector<uint32_t>(InputWords)));
    emulator::Memory reference = run(emulator::Program(before), launch, memory);
    try {
      if (run(emulator::Program(after), launch, memory) != reference)
        return false;
    } catch (const emulator::Fault &) {
      return false;
    }
  }
  return true;
}

void expectLaw(const std::string &left, const std::string &right,
               const std::vector<std::string> &nearMisses, const Assumptions &assumptions = {}) {
  SCOPED_TRACE(left);
  std::string before = program(left), after = program(right);
  EXPECT_THAT(proofFailures(before, after, "", assumptions), IsEmpty());
  EXPECT_THAT(proofFailures(after, before, "", assumptions), IsEmpty());
  EXPECT_TRUE(runsAlike(before, after));
  for (const std::string &miss : nearMisses) {
    EXPECT_THAT(proofFailures(before, program(miss), "", assumptions), Not(IsEmpty())) << miss;
    EXPECT_FALSE(runsAlike(before, program(miss))) << miss;
  }
}

TEST(Laws, ShortAndLongEncodings) {
  expectLaw("v_mul_f32_e32 v12, v4, v5|", "v_mul_f32_e64 v12, v4, v5|",
            {"v_mul_f32_e64 v12, -v4, v5|", "v_mul_f32_e64 v12, !v4!, v5|",
             "v_mul_f32_e64 v12, v4, v5 clamp|"});
  expectLaw("v_add_u32_e32 v12, v4, v5|", "v_add_u32_e64 v12, v5, v4|",
            {"v_add_u32_e64 v12, v4, v5 clamp|"});
  expectLaw("v_mov_b32 v12, v6|v_fmac_f32 v12, v4, v5|", "v_fma_f32 v12, v4, v5, v6|",
            {"v_mul_f32 v12, v4, v5|v_add_f32 v12, v12, v6|"});
}

TEST(Laws, VccAndAnSgprPair) {
  expectLaw("v_cmp_lt_u32 vcc, v4, v5|v_cndmask_b32 v12, v6, v7, vcc|",
            "v_cmp_lt_u32 s[20:21], v4, v5|v_cndmask_b32 v12, v6, v7, s[20:21]|",
            {"v_cmp_le_u32 s[20:21], v4, v5|v_cndmask_b32 v12, v6, v7, s[20:21]|"});
  expectLaw("v_add_co_u32 v12, vcc, v4, v6|v_addc_co_u32 v13, vcc, v5, v7, vcc|",
            "v_lshl_add_u64 v[12:13], v[4:5], 0, v[6:7]|",
            {"v_add_u32 v12, v4, v6|v_add_u32 v13, v5, v7|",
             "v_lshl_add_u64 v[12:13], v[4:5], 1, v[6:7]|"});
}

TEST(Laws, AnyCopy) {
  std::string plain = "v_mov_b32 v12, v4|v_mov_b32 v13, v5|";
  expectLaw(plain, "v_mov_b64 v[12:13], v[4:5]|",
            {"v_mov_b32_dpp v12, v4 row_shr:1|v_mov_b32 v13, v5|"});
  expectLaw(plain, "v_pk_mov_b32 v[12:13], v[4:5], v[4:5] op_sel:[0,1]|",
            {"v_pk_mov_b32 v[12:13], v[4:5], v[4:5] op_sel:[1,0]|"});
  expectLaw(plain, "v_accvgpr_write_b32 a1, v5|v_swap_b32 v12, v4|v_accvgpr_read_b32 v13, a1|", {});
  expectLaw("v_mov_b32 v12, s8|",
            "s_mov_b64 s[20:21], s[8:9]|v_writelane_b32 v20, s20, 3|v_writelane_b32 v20, s9, "
            "4|v_readlane_b32 s22, v20, 3|v_mov_b32 v12, s22|",
            {"v_writelane_b32 v20, s8, 3|v_writelane_b32 v20, s9, 3|v_readlane_b32 s22, v20, "
             "3|v_mov_b32 v12, s22|"});
}

TEST(Laws, AConstantThroughARegister) {
  expectLaw("v_mul_f32 v12, 0x40490fdb, v4|", "s_mov_b32 s20, 0x40490fdb|v_mul_f32 v12, s20, v4|",
            {"s_mov_b32 s20, 0x40490fda|v_mul_f32 v12, s20, v4|"});
  expectLaw("v_add_f32 v12, 1.0, v4|", "v_mov_b32 v20, 0x3f800000|v_add_f32 v12, v20, v4|",
            {"v_mov_b32 v20, 1|v_add_f32 v12, v20, v4|"});
  expectLaw("v_and_b32 v12, 0xffffff00, v4|", "s_movk_i32 s20, 0xff00|v_and_b32 v12, s20, v4|",
            {"v_and_b32 v12, 0xff00, v4|"});
  expectLaw("v_add_f16 v12, 1.0, v4|", "v_add_f16_e64 v12, 1.0, v4|",
            {"v_mov_b32 v20, 1.0|v_add_f16 v12, v20, v4|"});
}

TEST(Laws, APackedOperationAndItsHalves) {
  auto packed = [](const std::string &modifiers) {
    return "v_pk_fma_f32 v[12:13], v[4:5], v[6:7], v[8:9] " + modifiers + "|";
  };
  expectLaw("v_fma_f32 v12, v4, v6, v8|v_fma_f32 v13, v5, v7, v9|", packed(""),
            {packed("op_sel:[1,0,0]"), packed("op_sel_hi:[1,0,1]"), packed("neg_lo:[0,0,1]"),
             packed("neg_hi:[1,0,0]"), packed("clamp")});
  expectLaw("v_fma_f32 v12, v5, v6, -v8|v_fma_f32 v13, -v5, v6, v9|",
            packed("op_sel:[1,0,0] op_sel_hi:[1,0,1] neg_lo:[0,0,1] neg_hi:[1,0,0]"), {packed("")});
  expectLaw("v_mul_f32 v12, v4, 0.5|v_mul_f32 v13, v5, 0.5|",
            "v_pk_mul_f32 v[12:13], v[4:5], 0.5 op_sel_hi:[1,0]|",
            {"v_pk_mul_f32 v[12:13], v[4:5], 0.5|"});
  expectLaw("v_add_f32 v12, s8, v4|v_add_f32 v13, s9, v5|",
            "v_pk_add_f32 v[12:13], s[8:9], v[4:5]|",
            {"v_pk_add_f32 v[12:13], s[8:9], v[4:5] op_sel_hi:[0,1]|"});
}

TEST(Laws, IntegersOnEitherUnitButNoFloatingPointAlgebra) {
  expectLaw("v_add_u32 v20, s8, v4|v_lshl_add_u32 v12, v20, 2, s9|",
            "s_lshl_b32 s20, s8, 2|s_add_i32 s20, s20, s9|v_mul_lo_u32 v20, v4, 4|v_add_u32 v12, "
            "s20, v20|",
            {"s_lshl_b32 s20, s8, 2|s_add_i32 s20, s20, s9|v_mad_u32_u24 v12, v4, 4, s20|"});
  expectLaw("v_or_b32 v12, 15, v1|", "v_add_u32 v12, 15, v1|", {"v_or_b32 v12, 31, v1|"});
  expectLaw("v_add_f32 v20, v4, v5|v_add_f32 v12, v20, v6|",
            "v_add_f32 v21, v4, v5|v_add_f32 v12, v21, v6|",
            {"v_add_f32 v20, v5, v6|v_add_f32 v12, v4, v20|"});
  EXPECT_THAT(proofFailures(program("v_add_f32 v12, v4, v5|"), program("v_add_f32 v12, v5, v4|")),
              Not(IsEmpty()))
      << "the order picks a NaN's payload";
}

TEST(Laws, AProductMultipliedOut) {
  std::string scalar = "s_mul_i32 s20, s8, s9|";
  expectLaw("v_add3_u32 v12, s8, v4, 7|v_mul_lo_u32 v12, v12, s9|",
            scalar + "v_add_u32 v12, 7, v4|v_mul_lo_u32 v12, s9, v12|v_add_u32 v12, s20, v12|",
            {scalar + "v_mul_lo_u32 v12, s9, v4|v_add3_u32 v12, s20, v12, 7|",
             scalar + "v_add_u32 v12, 7, v4|v_mul_u32_u24 v12, s9, v12|v_add_u32 v12, s20, v12|"});
}

TEST(Laws, TheCarriesOfALongSumHoweverItIsGrouped) {
  auto sum = [](const std::string &a, const std::string &b, const std::string &c) {
    return fmt::format(
        "v_lshl_add_u64 v[12:13], {}, 0, {}|v_lshl_add_u64 v[12:13], v[12:13], 0, {}|", a, b, c);
  };
  expectLaw(sum("v[4:5]", "s[8:9]", "v[6:7]"), sum("v[6:7]", "v[4:5]", "s[8:9]"),
            {"v_add_u32 v12, v4, v6|v_add_u32 v13, v5, v7|v_lshl_add_u64 v[12:13], v[12:13], 0, "
             "s[8:9]|"});
  expectLaw(sum("v[4:5]", "-1", "-2"), sum("v[4:5]", "-3", "0"),
            {"v_add_u32 v12, -3, v4|v_mov_b32 v13, v5|"});
  // Here the factors of v4 add up to 2^32, so the low words cancel and yet carry.
  std::string negated = "v_sub_u32 v6, 0, v4|";
  expectLaw(negated + sum("v[4:5]", "v[6:7]", "0"), negated + sum("v[6:7]", "v[4:5]", "0"),
            {negated + "v_add_u32 v13, v5, v7|"});
  // A sum of 32 bits wraps before its sign is taken.
  std::string widened = "v_ashrrev_i32 v5, 31, v4|v_ashrrev_i32 v7, 31, v6|";
  expectLaw(widened + sum("v[4:5]", "v[6:7]", "s[8:9]"),
            widened + sum("v[4:5]", "s[8:9]", "v[6:7]"),
            {"v_add_u32 v4, v4, v6|" + widened + sum("v[4:5]", "s[8:9]", "0")});
}

TEST(Laws, APermuteOfHighHalvesAndOneOfShiftedWords) {
  auto permute = [](const char *selector, const char *sources) {
    return fmt::format("s_mov_b32 s20, {}|v_perm_b32 v12, {}, s20|", selector, sources);
  };
  std::string shifts = "v_lshrrev_b32 v20, 16, v4|v_lshrrev_b32 v21, 16, v5|";
  expectLaw(shifts + permute("0x5040100", "v20, v21"), permute("0x7060302", "v4, v5"),
            {permute("0x7060100", "v4, v5"), permute("0x7060302", "v5, v4"),
             permute("0x6070302", "v4, v5")});
  expectLaw(shifts + permute("0xc040302", "v20, v5"), permute("0xc060302", "v4, v5"),
            {shifts + permute("0xc060302", "v20, v5")});
  // A selector of 8 to 11 takes a sign, which the shift moves too.
  expectLaw(permute("0xb060706", "v4, v5"), permute("0xb060706", "v4, v5"),
            {shifts + permute("0xb040504", "v20, v5")});
}

TEST(Laws, AShiftBeforeASelectOrAfterIt) {
  auto shiftedAfter = [](const char *constant, const char *sources) {
    return fmt::format("v_mov_b32 v21, {}|v_cmp_lt_u32 vcc, v5, v6|v_cndmask_b32 v20, {}, vcc|"
                       "v_lshrrev_b32 v12, 16, v20|",
                       constant, sources);
  };
  expectLaw("v_mov_b32 v21, 0x7fff|v_cmp_lt_u32 vcc, v5, v6|v_lshrrev_b32 v20, 16, v4|"
            "v_cndmask_b32 v12, v21, v20, vcc|",
            shiftedAfter("0x7fff0000", "v21, v4"),
            {shiftedAfter("0x7fff", "v21, v4"), shiftedAfter("0x7fff0000", "v4, v21")});
}

TEST(Laws, ASelectKeepsItsMaskAndModifiers) {
  std::string masks = "v_cmp_lt_u32 vcc, v5, v6|v_cmp_lt_u32 s[20:21], v6, v5|s_nop 1|";
  expectLaw(masks + "v_cndmask_b32_e32 v12, v4, v5, vcc|",
            masks + "v_cndmask_b32_e64 v12, v4, v5, vcc|",
            {masks + "v_cndmask_b32_e64 v12, v4, v5, s[20:21]|",
             masks + "v_cndmask_b32_e64 v12, -v4, v5, vcc|",
             masks + "v_cndmask_b32_e64 v12, v4, !v5!, vcc|",
             masks + "v_cndmask_b32_sdwa v12, v4, v5, vcc src0_sel:WORD_1|",
             masks + "v_cndmask_b32_dpp v12, v4, v5, vcc quad_perm:[1,0,3,2]|"});
}

TEST(Laws, ASelectOnHalfWords) {
  auto select = [](const char *registers, const char *destination, const char *rest,
                   const char *first = "DWORD", const char *second = "WORD_1") {
    return fmt::format("v_cndmask_b32_sdwa {}, vcc dst_sel:{} dst_unused:UNUSED_{} src0_sel:{} "
                       "src1_sel:{}|",
                       registers, destination, rest, first, second);
  };
  std::string low = "v_cmp_lt_u32 vcc, v5, v6|", high = "v_cmp_lt_u32 vcc, v7, v6|";
  std::string shifted = low + "v_lshrrev_b32 v20, 16, v4|v_cndmask_b32 v12, v9, v20, vcc|";
  std::string lowHalf = low + select("v12, v9, v4", "DWORD", "PAD");
  expectLaw(shifted, lowHalf,
            {low + select("v12, v9, v4", "DWORD", "PAD", "DWORD", "WORD_0"),
             low + select("v12, v9, v4", "DWORD", "PAD", "WORD_1"),
             low + select("v12, -v9, v4", "DWORD", "PAD")});

  std::string packed = shifted + high +
                       "v_lshrrev_b32 v21, 16, v8|v_cndmask_b32 v21, v9, v21, vcc|"
                       "s_mov_b32 s20, 0x5040100|v_perm_b32 v12, v21, v12, s20|";
  expectLaw(packed, lowHalf + high + select("v12, v9, v8", "WORD_1", "PRESERVE"),
            {lowHalf + high + select("v12, v9, v8", "WORD_1", "PAD"),
             lowHalf + high + select("v12, v9, v8", "WORD_0", "PRESERVE"),
             lowHalf + high + select("v12, v9, v8", "BYTE_2", "PRESERVE")});
  std::string highHalf = high + select("v12, v9, v8", "WORD_1", "PAD");
  expectLaw(packed, highHalf + low + select("v12, v9, v4", "WORD_0", "PRESERVE"),
            {highHalf + low + select("v12, v9, v4", "WORD_0", "SEXT"),
             high + select("v12, v9, v8", "DWORD", "PAD") + low +
                 select("v12, v9, v4", "WORD_0", "PRESERVE")});

  auto masked = [&](const char *constant, const char *mask) {
    return fmt::format(
        "{}v_mov_b32 v21, {}|v_and_b32 v20, {}, v4|v_cndmask_b32 v12, v21, v20, vcc|", low,
        constant, mask);
  };
  expectLaw(low + "v_mov_b32 v21, 0x7fff0001|" + select("v12, v21, v4", "WORD_1", "PAD", "WORD_1"),
            masked("0x7fff0000", "0xffff0000"),
            {masked("0x7fff0001", "0xffff0000"), masked("0x7fff0000", "0xffff8000")});
}

TEST(Laws, AMaskThatABranchHasDecided) {
  auto behindBranch = [](const std::string &mask, const char *test, const std::string &work) {
    return fmt::format(
        "{}|{} vcc, exec, s[20:21]|s_cbranch_vccz past|ds_write_b32 v1, v4|{}|past:|", mask, test,
        work);
  };
  std::string select = "v_cndmask_b32 v12, v4, v5, s[20:21]";
  std::string clear = "s_cmp_eq_u32 s5, s7|s_cselect_b64 s[20:21], -1, 0",
              set = "s_cmp_lg_u32 s5, s7|s_cselect_b64 s[20:21], -1, 0";
  expectLaw(
      behindBranch(clear, "s_andn2_b64", select),
      behindBranch(clear, "s_andn2_b64", "v_mov_b32 v12, v4|v_cndmask_b32 v20, 0, 1, s[20:21]"),
      {behindBranch(clear, "s_andn2_b64", "v_mov_b32 v12, v5")});
  expectLaw(behindBranch(set, "s_and_b64", select),
            behindBranch(set, "s_and_b64", "v_mov_b32 v12, v5|v_cndmask_b32 v20, 0, 1, s[20:21]"),
            {behindBranch(set, "s_and_b64", "v_mov_b32 v12, v4")});
  // Some bit of these is set, and not all.
  for (const std::string &mask :
       {replaced(set, "-1, 0", "5, 0"), std::string("v_cmp_lt_u32 s[20:21], v4, v5"),
        set + "|s_mov_b32 s21, 0"}) {
    std::string before = program(behindBranch(mask, "s_and_b64", select)),
                after = program(behindBranch(mask, "s_and_b64", "v_mov_b32 v12, v5"));
    EXPECT_THAT(proofFailures(before, after), ElementsAre("different-value")) << mask;
    EXPECT_FALSE(runsAlike(before, after)) << mask;
  }
}

TEST(Laws, AScaledSumOfASignedIndex) {
  auto scaled = [](const char *high, int shift) {
    return fmt::format("v_mov_b32 v20, v4|{}|v_lshl_add_u64 v[12:13], v[20:21], {}, v[6:7]|", high,
                       shift);
  };
  expectLaw("v_mad_i64_i32 v[12:13], s[20:21], v4, 4, v[6:7]|",
            scaled("v_ashrrev_i32 v21, 31, v4", 2),
            {scaled("v_ashrrev_i32 v21, 31, v4", 3), scaled("v_ashrrev_i32 v21, 30, v4", 2),
             scaled("v_mov_b32 v21, 0", 2), "v_mad_u64_u32 v[12:13], s[20:21], v4, 4, v[6:7]|",
             "v_mad_i64_i32 v[12:13], s[20:21], v4, 5, v[6:7]|"});
}

TEST(Laws, AnAccumulatorThatIsZero) {
  auto product = [](const std::string &accumulator) {
    return "v_mfma_i32_16x16x32_i8 v[12:15], v[4:5], v[6:7], " + accumulator + "|s_nop 15|";
  };
  expectLaw(product("0"), product("v[12:15]"),
            {product("1"), "v_mov_b32 v15, 1|" + product("v[12:15]")});
}

TEST(Laws, OneWideAccessForNarrowOnes) {
  std::string two = "ds_read_b32 v12, v1|ds_read_b32 v13, v1 offset:4|";
  expectLaw(two, "ds_read_b64 v[12:13], v1|", {"ds_read_b64 v[12:13], v1 offset:4|"});
  expectLaw(two, "ds_read2_b32 v[12:13], v1 offset1:1|", {"ds_read2_b32 v[12:13], v1 offset0:1|"});
  expectLaw(
      "global_load_dwordx2 v[12:13], v1, s[4:5]|global_load_dwordx2 v[14:15], v1, s[4:5] offset:8|",
      "global_load_dwordx4 v[12:15], v1, s[4:5]|", {"global_load_dwordx3 v[12:14], v1, s[4:5]|"});
  expectLaw("ds_write_b32 v1, v4|ds_write_b32 v1, v5 offset:4|", "ds_write_b64 v1, v[4:5]|",
            {"ds_write2_b32 v1, v5, v4 offset1:1|"}, barriersOnly());
  std::string close = "v_lshlrev_b32 v20, 2, v0|";
  EXPECT_THAT(proofFailures(program(close + "ds_write_b32 v20, v4|ds_write_b32 v20, v5 offset:4|"),
                            program(close + "ds_write2_b32 v20, v4, v5 offset1:1|"), "",
                            barriersOnly()),
              ElementsAre("memory-order"))
      << "each lane overwrites its neighbour's word";
}

TEST(Laws, AFoldedOffsetWhereItCannotWrap) {
  expectLaw("v_add_u32 v20, 64, v1|ds_read_b32 v12, v20|", "ds_read_b32 v12, v1 offset:64|",
            {"ds_read_b32 v12, v1 offset:68|"});
  expectLaw("v_add_u32 v20, 64, v1|global_load_dword v12, v20, s[4:5]|",
            "global_load_dword v12, v1, s[4:5] offset:64|", {});
  expectLaw("v_add_co_u32 v20, vcc, 64, v2|v_addc_co_u32 v21, vcc, 0, v3, vcc|global_load_dword "
            "v12, v[20:21], off|",
            "global_load_dword v12, v[2:3], off offset:64|", {});
  std::string below = "v_add_u32 v21, -64, v1|";
  expectLaw(below + "v_add_u32 v20, 64, v21|global_load_dword v12, v20, s[4:5]|",
            "global_load_dword v12, v1, s[4:5]|",
            {below + "global_load_dword v12, v21, s[4:5] offset:64|"});
}

TEST(Laws, AValueThatWaitsInScratch) {
  std::string spill = "scratch_store_dwordx2 off, v[4:5], off offset:8|",
              masked = "v_cmp_gt_u32 vcc, 9, v0|s_and_saveexec_b64 s[20:21], vcc|";
  expectLaw(
      "v_mov_b32 v12, v5|", spill + "v_mov_b32 v5, 0|scratch_load_dword v12, off, off offset:12|",
      {spill + "scratch_load_dword v12, off, off offset:8|",
       spill +
           "scratch_store_dword off, v6, off offset:12|scratch_load_dword v12, off, off offset:12|",
       masked + spill + "s_mov_b64 exec, s[20:21]|scratch_load_dword v12, off, off offset:12|"});
}

TEST(Laws, HoldAcrossABackEdge) {
  auto loop = [](const std::string &setUp, const std::string &body) {
    return "s_mov_b32 s20, 5|v_add_u32 v20, 16, v1|" + setUp + "top:|" + body + Wait +
           "v_add_u32 v12, v12, v16|v_xor_b32 v13, v13, v17|s_sub_u32 s20, s20, 1|s_cbranch_scc0 "
           "top|";
  };
  std::string first = "global_load_dword v16, v20, s[4:5]|";
  expectLaw(
      loop("v_add_u32 v21, s8, v20|", first + "v_mov_b32 v17, v21|v_add_u32 v20, 4, v20|v_add_u32 "
                                              "v20, 4, v20|v_add_u32 v21, 8, v21|"),
      loop("", first + "v_add_u32 v17, s8, v20|v_add_u32 v20, 8, v20|"),
      {loop("", first + "v_add_u32 v20, 8, v20|v_add_u32 v17, s8, v20|")});
}

/// The table's formulas against the emulator, which has its own.
TEST(Laws, EveryFormulaComputesWhatTheEmulatorDoes) {
  constexpr std::array<uint32_t, 8> Inputs = {0,          1,          31,         0x00830011,
                                              0x7fffffff, 0x80000000, 0xfffffff5, 0x12345678};
  int checked = 0;
  for (const std::string &mnemonic : listedMnemonics()) {
    const OpcodeInfo &info = *findOpcode(mnemonic);
    bool vector = info.kind == Kind::Valu, compares = !vector && mnemonic.starts_with("s_cmp_");
    bool readsMask = contains(info.formula, "bit(");
    if (info.formula.empty() || readsMask || (info.traits & CrossesLanes) != 0)
      continue;
    for (const char *operands : {"{0}12, {0}8", "{0}12, {0}8, {0}9", "{0}12, {0}8, {0}9, {0}10",
                                 "{0}12, vcc, {0}8, {0}9", "{0}8, {0}9"}) {
      std::string statement =
          mnemonic + " " + fmt::format(fmt::runtime(operands), vector ? 'v' : 's');
      if (compares != (operands[3] == '8') ||
          contains(mnemonic, "_co_") != contains(operands, "vcc"))
        continue;
      Listing listing;
      try {
        listing = readListing({"one.s", statement + "\n"}, *parseTarget("gfx942"));
      } catch (const InputError &) {
        continue;
      }
      for (size_t first = 0; first < Inputs.size() * Inputs.size(); first += 3, ++checked) {
        std::array values = {Inputs[first % Inputs.size()], Inputs[first / Inputs.size()],
                             Inputs[first * 5 % 7]};
        std::string body = "s_cmp_eq_u32 0, 0|";
        for (int i = 0; i < 3; ++i)
          body += fmt::format("{0}_mov_b32 {0}{1}, {2:#x}|", vector ? 'v' : 's', 8 + i, values[i]);
        body += statement + (compares ? "|s_cselect_b32 s12, 1, 0|" : "|") +
                (vector ? "" : "v_mov_b32 v12, s12|");
        std::string computed =
            kernel("s_load_dwordx2 s[6:7], s[0:1], 0|" + body + Wait +
                   "v_mov_b32 v1, 0|global_store_dword v1, v12, s[6:7]|s_endpgm");
        emulator::Memory memory;
        emulator::Launch launch{"k"};
        uint64_t output = memory.add(std::vector<uint32_t>(1));
        launch.addPointer(output);
        uint32_t result =
            run(emulator::Program(computed), launch, memory).read<uint32_t>(output)[0];
        ThreadValues known(0);
        for (Parsed parsed(computed);
             const Instruction &instruction : parsed.analyses.function.code)
          known.step(instruction, true);
        ASSERT_TRUE(known[12].known()) << body;
        ASSERT_EQ(known[12].at(0), result) << body;
      }
      break;
    }
  }
  EXPECT_GT(checked, 1000);
}

TEST(Laws, ScaledCountersAreFollowedThroughAPipeline) {
  std::string write = "ds_write_b128 v1, v[8:11]|", test = "s_addk_i32 s21, 1|";
  std::string sum = "v_lshl_add_u64 v[16:17], v[8:9], 0, v[16:17]|v_lshrrev_b32 v6, 16, v17|";
  std::string before = kernel("top:|" + write +
                              "v_add_u32 v40, s29, v40|v_add_lshl_u32 v5, s30, v40, 2|"
                              "v_xor_b32 v8, v5, v8|" +
                              sum + "v_add_u32 v41, s29, v41|v_add_lshl_u32 v5, s30, v41, 1|" +
                              test + "s_cbranch_scc1 top|s_endpgm");
  // The offsets are made one iteration late, and used two.
  std::string offsets = "v_lshl_add_u32 v0, s0, 2, v3|v_lshl_add_u32 v4, s0, 1, v2|";
  std::string step = "s_add_u32 s0, s0, s29|" + test, use = "v_xor_b32 v8, v0, v8|" + sum;
  auto after = [&](const std::string &steadyState) {
    return kernel("s_mov_b32 s0, 0|v_add_lshl_u32 v3, s30, v40, 2|v_add_lshl_u32 v2, s30, v41, 1|" +
                  step + "s_cbranch_scc0 last|" + offsets + step + write +
                  "s_cbranch_scc0 drain|top:|" + steadyState + write +
                  "s_cbranch_scc1 top|drain:|" + use + "last:|" + write + "s_endpgm");
  };
  EXPECT_THAT(proofFailures(before, after(use + offsets + step)), IsEmpty());
  EXPECT_THAT(proofFailures(before, after(use + step + offsets)),
              ::testing::Contains("different-value"));
}

TEST(Laws, APermutePicksTheBytesThatTheEmulatorDoes) {
  constexpr uint32_t High = 0x8142c304, Low = 0x7586e7f8;
  for (uint32_t selector : {0x03020100, 0x07060504, 0x0b0a0908, 0x7f0e0d0c}) {
    std::string result = fmt::format("v_mov_b32 v12, {:#x}|",
                                     evaluate(Primitive::Permute, High, Low, selector).value());
    std::string permute = fmt::format("v_mov_b32 v20, {:#x}|v_mov_b32 v21, {:#x}|s_mov_b32 s20, "
                                      "{:#x}|v_perm_b32 v12, v20, v21, s20|",
                                      High, Low, selector);
    expectLaw(permute, result, {"v_mov_b32 v12, 0|"});
  }
}

} // namespace
} // namespace gcnweave::test
