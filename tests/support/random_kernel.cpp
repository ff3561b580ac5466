// v0 is the thread, v1 its byte offset, v2 another wave's offset, v3 a neighbour's, v4 the offset
// of this iteration's input, v7 a value that the loop does not touch; v8 to v39 and s20 to s27 hold
// data. s[4:5] is the input, s[6:7] the output, s8 the trips left. The loop writes LDS and reads it
// in separate phases. In some kernels v40 and v41 are offsets that step alike, v42 to v44 are
// invariants that are seldom read, and s28 to s30 are a selector, a step and a base.
#include "support/random_kernel.h"

#include "analysis/sync/hazards.h"
#include "mc/builder.h"
#include "support/testing.h"

#include <fmt/format.h>
#include <random>

namespace gcnweave::test {
namespace {

constexpr int FirstData = 8, DataRegisters = 32, Agprs = 32;

class Generator {
public:
  explicit Generator(uint32_t seed)
      : random(seed), hasInvariants(seed % 5 > 2), stepsFirst(seed % 3 == 0),
        losesLanes(seed % 11 == 10) {
    shape.cpu = oneOf({"gfx908", "gfx90a", "gfx942", "gfx950"});
    cdna3 = shape.cpu >= "gfx942";
    shape.threads = pick(2) == 0 ? 128 : 256;
    shape.vgprs = 40 + 4 * pick(4);
    shape.vgprs += hasInvariants ? 8 : 0;
    shape.agprs = Agprs;
    shape.lds = 16384 << pick(3);
    spills = cdna3 && pick(2) == 0;
    if (spills)
      shape.extra = ScratchOf32Bytes;
  }

  std::string run() {
    prologue();
    losesLanes ? loopThatLanesLeave() : loopOfAllLanes();
    epilogue();
    return kernel(body, shape);
  }

  KernelShape shape;

private:
  /// What `predicate` looks for. The lanes make up to three trips fewer.
  void loopThatLanesLeave() {
    add("v_cmp_ne_u32 vcc, 5, v0|s_and_saveexec_b64 s[14:15], vcc|s_mov_b64 s[12:13], 0|"
        "v_and_b32 v2, 3, v0|.Lloop:|global_load_dword v5, v4, s[4:5]|"
        "global_load_dword v6, v4, s[4:5] offset:64");
    for (int count = 1 + pick(6); count > 0; --count)
      add(oneOf({"v_xad_u32 {v}, v5, v6, {v}", "v_add3_u32 v8, v8, v5, v2", "v_add_u32 v6, v6, v4",
                 "v_cmp_lt_u32 vcc, v5, {v}|v_cndmask_b32 {v}, v6, {v}, vcc",
                 "v_add_u32 {v}, s8, v5", "s_add_u32 {s}, {s}, s8|v_xor_b32 {v}, {s}, v6",
                 "ds_write_b32 v1, v5 offset:{o}", "global_store_dword v1, v6, s[6:7] offset:8",
                 "v_and_b32 v5, 0xfc, v5|global_load_dword v5, v5, s[4:5]"}));
    add("v_add_u32 v4, 16, v4|v_add_u32 v2, 1, v2|v_cmp_le_u32 vcc, s8, v2|"
        "s_or_b64 s[12:13], vcc, s[12:13]|s_andn2_b64 exec, exec, s[12:13]|"
        "s_cbranch_execnz .Lloop|s_or_b64 exec, exec, s[14:15]");
  }

  void loopOfAllLanes() {
    bool masked = pick(6) == 0;
    if (masked)
      add("v_cmp_gt_u32 vcc, {v}, {v}|s_and_saveexec_b64 s[14:15], vcc");
    add(".Lloop:");
    bool testsFirst = pick(6) == 0;
    if (testsFirst)
      add("s_add_i32 s8, s8, -1|s_cmp_lt_i32 s8, 0|s_cbranch_scc1 .Ldone");
    for (bool writes : {true, false}) {
      writingLds = writes;
      for (int count = 4 + pick(24); count > 0; --count)
        construct();
      if (hasInvariants)
        useInvariants(writes ? 0 : 1);
      if (!writes)
        matrix();
      add(pick(4) == 0 ? ";;#ASMSTART|s_waitcnt lgkmcnt(0)|s_barrier|;;#ASMEND"
                       : "s_waitcnt lgkmcnt(0)|s_barrier");
    }
    add("v_add_u32 v4, 16, v4");
    add(testsFirst ? "s_branch .Lloop"
                   : "s_add_i32 s8, s8, -1|s_cmp_gt_i32 s8, 0|s_cbranch_scc1 .Lloop");
    add(".Ldone:");
    if (masked)
      add("s_or_b64 exec, exec, s[14:15]");
  }

  int pick(int count) { return static_cast<int>(random() % count); }
  std::string oneOf(std::initializer_list<const char *> choices) {
    return choices.begin()[pick(int(choices.size()))];
  }

  std::string tuple(char bank, int first, int range, int width) {
    int at = first + width * pick(range / width);
    return width == 1 ? fmt::format("{}{}", bank, at)
                      : fmt::format("{}[{}:{}]", bank, at, at + width - 1);
  }

  /// Fills in `{v}`, `{v2}`, `{a4}`, `{s}` and the like with registers, and `{o}` with an offset.
  void add(std::string text) {
    for (size_t open = text.find('{'); open != std::string::npos; open = text.find('{')) {
      size_t close = text.find('}', open);
      char bank = text[open + 1];
      int width = close > open + 2 ? std::stoi(text.substr(open + 2)) : 1;
      text.replace(open, close - open + 1,
                   bank == 'o'   ? std::to_string(4096 * pick(4))
                   : bank == 'v' ? tuple(bank, FirstData, DataRegisters, width)
                   : bank == 'a' ? tuple(bank, 0, Agprs, width)
                                 : tuple(bank, 20, 8, width));
    }
    body += text + "|";
  }

  void prologue() {
    add("s_load_dwordx4 s[4:7], s[0:1], 0|s_load_dword s8, s[0:1], 16|v_lshlrev_b32 v1, 4, v0|"
        "v_xor_b32 v2, 0x400, v1|v_xor_b32 v3, 16, v1|v_mov_b32 v4, v1|s_load_dwordx4 s[20:23], "
        "s[4:5], 0|"
        "s_load_dwordx4 s[24:27], s[4:5], 16|s_mov_b64 vcc, 0");
    for (int r = 0; r < DataRegisters; r += 4)
      add(fmt::format("global_load_dwordx4 v[{}:{}], v1, s[4:5] offset:{}", FirstData + r,
                      FirstData + r + 3, 100 * r));
    for (int r = 0; r < Agprs; ++r)
      add(fmt::format("v_accvgpr_write_b32 a{}, v{}", r, FirstData + r / 2));
    add("v_mul_lo_u32 v7, v0, v8");
    if (hasInvariants)
      makeInvariants();
    if (spills)
      add("scratch_store_dwordx4 off, {v4}, off|scratch_store_dwordx4 off, {v4}, off offset:16");
  }

  void makeInvariants() {
    add("s_mov_b32 s28, " +
        oneOf({"0x5040100", "0x5040100", "0x1000504", "0x7060100", "0xc040d01"}));
    add("s_mul_i32 s29, {s}, 3|s_mov_b32 s30, {s}|v_mov_b32 v40, {v}|v_mov_b32 v41, {v}");
    add("v_mov_b32 v42, " + oneOf({"0x7fff", "0x7fff", "0x17fff"}));
    add(oneOf(
        {"v_or_b32 v43, 0x80, v3", "v_xor_b32 v43, {v}, v3", "v_lshl_add_u32 v43, v2, 1, s30"}));
    add(oneOf(
        {"v_add_u32 v44, 12, v43", "v_mul_lo_u32 v44, v7, s29",
         "v_mov_b32 v44, 1|s_bitcmp1_b32 s8, 0|s_cbranch_scc1 .Lodd|v_mov_b32 v44, 2|.Lodd:"}));
  }

  /// What `unshift`, `fuse`, `scalarize`, `rematerialize` and `copy-counters` look for, in each of
  /// the loop's two parts.
  void useInvariants(int part) {
    std::string offset = fmt::format("v{}", 40 + part);
    std::string step = "v_add_u32 " + offset + ", s29, " + offset + "|";
    std::string use = oneOf({"v_add_lshl_u32 v5, s30, ", "v_add_lshl_u32 v5, v3, "}) + offset +
                      oneOf({", 0|", ", 1|", ", 2|"});
    add((stepsFirst ? step + use : use + step) + "v_xor_b32 v8, v5, v8");
    add(fmt::format("v_mad_u32_u24 v9, v9, 3, v{}", 43 + part));
    add("v_add3_u32 v10, v10, s8, v9");
    add("v_xor_b32 v6, {v}, v0|v_lshrrev_b32 v5, 16, v6|v_cmp_lt_u32 vcc, {v}, {v}|" +
        oneOf({"v_cndmask_b32 v5, v42, v5, vcc|", "v_cndmask_b32 v5, v5, v42, vcc|", ""}) +
        "v_lshrrev_b32 v6, " + oneOf({"16", "16", "8"}) + ", {v}|v_perm_b32 {v}, v5, v6, s28");
    if (part == 0 && pick(3) == 0)
      selectByTestedMask();
    if (part == 1)
      scaleCounter();
    if (part == 0)
      selectHalves();
    else if (cdna3)
      add("v_xor_b32 v12, {v}, v0|v_ashrrev_i32 v13, " + oneOf({"31", "31", "30"}) +
          ", v12|v_lshl_add_u64 v[14:15], v[12:13], " + oneOf({"1", "2", "4"}) +
          ", {v2}|v_mov_b32 v13, v14");
  }

  /// What `regroup` looks for.
  void scaleCounter() {
    add(oneOf({"v_add_u32 v5, s8, v43|", "v_lshl_add_u32 v5, s8, 3, v44|"}) +
        oneOf({"v_mul_lo_u32 v6, v5, s29|", "v_sub_u32 v6, v42, v5|",
               "v_add3_u32 v6, v5, s30, v3|"}) +
        oneOf({"v_add_lshl_u32 v6, v6, v2, 2|", "v_xor_b32 v9, v5, v9|", ""}) +
        "v_xor_b32 v10, v6, v10");
  }

  /// What `decide` looks for.
  void selectByTestedMask() {
    add("s_bitcmp1_b32 s8, 0|s_cselect_b64 s[18:19], " + oneOf({"-1, 0", "0, -1", "5, 0"}) + "|" +
        oneOf({"s_andn2_b64", "s_and_b64"}) +
        " vcc, exec, s[18:19]|s_cbranch_vccz .Ltested|ds_write_b32 v1, {v}|.Ltested:|"
        "v_cndmask_b32 {v}, {v}, {v}, s[18:19]");
  }

  /// What `halves` looks for.
  void selectHalves() {
    for (const char *half : {"v5", "v6"})
      add(fmt::format("v_xor_b32 {0}, {{v}}, v0|v_lshrrev_b32 {0}, 16, {0}|"
                      "v_cmp_lt_u32 vcc, {{v}}, {{v}}|v_cndmask_b32 {0}, v42, {0}, vcc",
                      half));
    add("v_perm_b32 v5, " + oneOf({"v5, v6", "v6, v5"}) + ", s28|v_xor_b32 v11, v5, v11");
    add("v_mov_b32 v6, " + oneOf({"0x7fff0000", "0x7fff0001"}) +
        "|v_and_b32 v5, 0xffff0000, {v}|v_cndmask_b32 v5, v6, v5, vcc|v_add_u32 v11, v5, v11");
  }

  void epilogue() {
    for (int r = 40; hasInvariants && r <= 44; ++r)
      if (pick(4) == 0)
        add(fmt::format("v_xor_b32 v7, v{}, v7", r));
    for (int n = 0, count = 6 + pick(30); n < count; ++n) {
      int kind = pick(6);
      add(kind == 0  ? "v_mov_b32 v5, {s}"
          : kind < 3 ? "v_accvgpr_read_b32 v5, {a}"
                     : "v_mov_b32 v5, {v}");
      add(fmt::format("v_add_u32 v6, {}, v1|global_store_dword v6, v5, s[6:7]", 4096 * (n + 1)));
    }
    if (spills && pick(2) == 0)
      add("scratch_load_dword v5, off, off offset:20|v_xor_b32 v7, v5, v7");
    add("v_add_u32 v6, 0x26000, v1|global_store_dword v6, v7, s[6:7]|s_endpgm");
  }

  void matrix() {
    bool wide = pick(4) == 0;
    std::string result = tuple('a', 0, Agprs, wide ? 16 : 4);
    std::string name =
        cdna3 ? (wide ? "32x32x16_i8" : "16x16x32_i8") : (wide ? "32x32x8i8" : "16x16x16i8");
    add(fmt::format("v_mfma_i32_{0} {1}, {2}, {2}, {3}", name, result, cdna3 ? "{v2}" : "{v}",
                    pick(4) != 0 ? result
                    : wide       ? "{a16}"
                                 : "{a4}"));
  }

  void spill() {
    add(oneOf({"scratch_load_dword {v}, off, off offset:4",
               "scratch_load_dwordx2 {v2}, off, off offset:8",
               "scratch_store_dword off, {v}, off offset:20",
               "scratch_load_dword {v}, off, off offset:20",
               ("scratch_store_dwordx2 off, {v2}, off offset:24|v_mov_b32 {v}, 1|"
                "scratch_load_dwordx2 {v2}, off, off offset:24")}));
  }

  void arithmetic() {
    if (cdna3 && pick(6) == 0)
      return add(oneOf({"v_pk_mul_f32 {v2}, {v2}, {v2} op_sel_hi:[1,0]",
                        "v_pk_add_f32 {v2}, {v2}, {v2} op_sel:[1,0] neg_lo:[0,1]",
                        "v_pk_fma_f32 {v2}, {v2}, 0.5, {v2} op_sel_hi:[1,0,1] neg_hi:[1,0,0]"}));
    if (pick(2) == 0)
      return add(oneOf({"v_add_u32 {v}, {v}, {v}", "v_xor_b32 {v}, {s}, {v}", "v_mov_b32 {v}, {v}",
                        "v_mov_b32 {v}, 7", "v_mad_u32_u24 {v}, {v}, {v}, {v}",
                        "v_accvgpr_read_b32 {v}, {a}", "v_accvgpr_write_b32 {a}, {v}",
                        "v_lshl_add_u32 {v}, v1, 3, v2", "v_add_u32 {v}, 0, v3"}));
    add(oneOf({"v_fmac_f32 {v}, {v}, {v}",
               "v_dot2c_f32_f16 {v}, {v}, {v}",
               "v_fma_f32 {v}, -{v}, {v}, {v}",
               ("v_add_u32_sdwa {v}, {v}, {v} dst_sel:BYTE_1 dst_unused:UNUSED_PRESERVE "
                "src0_sel:WORD_1 src1_sel:DWORD"),
               "v_add_u32_dpp {v}, {v}, {v} row_shr:1 row_mask:0x5 bank_mask:0xf",
               "v_fma_mixhi_f16 {v}, {v}, {v}, {v}",
               "v_swap_b32 {v}, {v}",
               "v_lshlrev_b64 {v2}, {v}, {v2}",
               "v_add_co_u32 {v}, vcc, {v}, {v}",
               "v_addc_co_u32 {v}, vcc, {v}, {v}, vcc",
               "v_rcp_f32 {v}, {v}",
               "v_cmp_lt_u32 vcc, {v}, {v}",
               "v_cndmask_b32 {v}, {v}, {v}, vcc",
               "v_readlane_b32 {s}, {v}, 5",
               "v_writelane_b32 {v}, {s}, 9",
               "v_readfirstlane_b32 {s}, v4",
               "s_add_u32 {s}, {s}, {s}",
               "s_addc_u32 {s}, {s}, {s}",
               "s_cmov_b32 {s}, {s}",
               "s_addk_i32 {s}, 0x33",
               "s_bitset1_b32 {s}, 3",
               "s_cselect_b32 {s}, {s}, {s}",
               "v_mad_u64_u32 {v2}, vcc, {v}, {v}, {v2}"}));
  }

  void access() {
    if (pick(2) == 0)
      add(writingLds
              ? oneOf({"ds_write_b128 v1, {v4} offset:{o}", "ds_write_b32 v1, {v} offset:{o}",
                       "ds_read_b64 {v2}, v3 offset:{o}", "ds_write2_b32 v1, {v}, {v} offset1:2"})
              : oneOf({"ds_read_b128 {v4}, v2 offset:{o}", "ds_read_b32 {v}, v3 offset:{o}",
                       "ds_read_u16_d16_hi {v}, v2 offset:{o}", "ds_bpermute_b32 {v}, v3, {v}"}));
    else if (storesToo && pick(3) == 0)
      add(oneOf(
          {"global_store_dwordx4 v1, {v4}, s[6:7]", "global_load_dword {v}, v1, s[6:7] offset:4"}));
    else
      add(oneOf({"global_load_dwordx4 {v4}, v4, s[4:5]",
                 "global_load_dword {v}, v4, s[4:5] offset:64",
                 "global_load_dwordx2 {v2}, v4, s[4:5] offset:8",
                 cdna3 ? "global_load_dwordx4 {v4}, v4, s[4:5] sc0 nt"
                       : "global_load_dwordx4 {v4}, v4, s[4:5] slc",
                 "global_load_short_d16 {v}, v4, s[4:5]", "s_load_dword {s}, s[4:5], 0x40"}));
  }

  void guarded() {
    std::string label = fmt::format(".Lskip{}", body.size());
    int kind = pick(3);
    add(kind == 0 ? "s_bitcmp1_b32 s8, 0|s_cbranch_scc1 " + label
                  : oneOf({"v_cmp_lt_u32 vcc, {v}, {v}|s_and_saveexec_b64 s[12:13], vcc",
                           "s_mov_b64 s[12:13], exec|v_cmpx_gt_u32 vcc, 0x50, v0"}));
    if (kind == 1)
      add("s_cbranch_execz " + label);
    for (int count = 1 + pick(4); count > 0; --count)
      pick(2) == 0 ? access() : arithmetic();
    add(label + (kind == 0 ? ":" : ":|s_or_b64 exec, exec, s[12:13]"));
  }

  /// The shape that `enclose` takes. The trips go both ways.
  void skip() {
    std::string label = fmt::format(".Lskip{}", body.size());
    add(oneOf({"s_bitcmp1_b32 s8, 0|s_cbranch_scc1 ", "s_bitcmp1_b32 s8, 1|s_cbranch_scc0 ",
               "s_and_b32 s16, s8, 1|v_cmp_gt_u32 vcc, s16, v0|s_cbranch_vccz ",
               "v_cmp_eq_u32 vcc, s8, v0|s_cbranch_vccnz "}) +
        label);
    for (int count = 1 + pick(5); count > 0; --count)
      arithmetic();
    add(label + ":");
  }

  /// The shape that `flatten` takes apart. Some waves have no lane on.
  void guardedLoad() {
    std::string label = fmt::format(".Lskip{}", body.size());
    std::string loaded = oneOf({"v5", "v6", "v20"});
    add(oneOf({"v_cmp_lt_u32 vcc, {v}, {v}", "v_cmp_gt_u32 vcc, 0x50, v0"}) +
        "|s_and_saveexec_b64 s[12:13], vcc|s_cbranch_execz " + label);
    add("global_load_dword " + loaded + ", v4, s[4:5] offset:32");
    for (int count = 1 + pick(2); count > 0; --count)
      add(oneOf({"v_mov_b32 {v}, ", "v_lshrrev_b32 {v}, 16, ", "v_add_u32 {v}, {v}, "}) + loaded);
    add(label + ":|s_or_b64 exec, exec, s[12:13]|s_cmp_gt_i32 s8, 1");
  }

  /// A 64-bit sum, whose high word is mostly overwritten before anything reads it.
  void wideSum() {
    int low = FirstData + 2 * pick(DataRegisters / 2);
    add(fmt::format("v_lshl_add_u64 v[{}:{}], {{v2}}, 0, {{v2}}", low, low + 1));
    if (pick(4) != 0)
      add(fmt::format("v_xor_b32 v{}, v0, v{}", low + 1, low));
  }

  /// What `narrow`, `fold`, `merge` and `pack` look for, or a loop inside the loop.
  void idiom() {
    std::string label = fmt::format(".Linner{}", body.size());
    if (cdna3 && pick(3) == 0)
      wideSum();
    else if (pick(8) == 0)
      add("s_and_b32 s16, s8, 1|" + label +
          ":|v_add_u32 {v}, {v}, {v}|s_sub_u32 s16, s16, 1|s_cbranch_scc0 " + label);
    else
      add(oneOf({"v_add_u32 v5, 8, v3|ds_read_b32 {v}, v5|ds_read_b32 {v}, v5 offset:4",
                 "v_mul_f32 v5, {v}, {v}|v_mul_f32 v6, {v}, {v}|v_xad_u32 {v}, v5, v6, {v}",
                 ("v_xor_b32 v5, {v}, v0|v_xor_b32 v6, {v}, v1|v_add_f32 v5, 2.0, v5|"
                  "v_add_f32 v6, 2.0, v6|v_xad_u32 {v}, v5, v6, {v}")}));
  }

  void construct() {
    if (pick(24) == 0)
      return idiom();
    int kind = pick(40);
    if (kind < guards)
      guarded();
    else if (kind < guardedLoads)
      guardedLoad();
    else if (kind == 39 && skips)
      skip();
    else if (kind < 12)
      matrix();
    else if (kind < 16 && spills)
      spill();
    else if (kind < 26)
      access();
    else
      arithmetic();
  }

  std::mt19937 random;
  bool hasInvariants, stepsFirst, losesLanes;
  std::string body;
  bool cdna3 = false, spills = false, writingLds = false;
  bool storesToo = pick(4) == 0;
  int guards = std::max(0, pick(5) - 2);
  int guardedLoads = guards == 0 && pick(3) == 0 ? 4 : 0;
  bool skips = pick(3) == 0;
};

/// Adds the waits and nops that a compiler would. The judges check the result, so this is not
/// trusted.
std::string mend(std::string text) {
  while (true) {
    Parsed parsed(text);
    const std::vector<Instruction> &code = parsed.analyses.function.code;
    std::map<int, std::string> inserts;
    std::set<int> loads;
    for (const MissingWait &wait : findMissingWaits(
             parsed.analyses.cfg, solveCounters(parsed.analyses.cfg, Counting::Cautious)))
      if (loads.insert(wait.load).second)
        inserts[wait.user] = makeWait(wait.needed).spell();
    if (inserts.empty())
      for (const Hazard &hazard : findHazards(parsed.analyses.cfg, parsed.file.target))
        if (hazard.missing > 0)
          inserts[parsed.analyses.indexOf(hazard.second)] =
              makeNop(std::min(hazard.missing, LongestNop)).spell();
    if (inserts.empty())
      return text;
    std::vector<TextEdit> edits;
    edits.reserve(inserts.size());
    for (const auto &[index, line] : inserts)
      edits.push_back({{code[index].span.begin, code[index].span.begin}, line + "\n"});
    text = applyEdits(text, edits);
  }
}

} // namespace

RandomKernel::RandomKernel(uint32_t seed) {
  Generator generator(seed);
  text = mend(generator.run());
  threads = generator.shape.threads;
}

emulator::Memory RandomKernel::run(const std::string &assembly, int trips,
                                   emulator::Timing timing) const {
  std::vector<uint32_t> input(4096);
  std::ranges::generate(input, std::mt19937(trips));
  emulator::Memory memory;
  emulator::Launch launch{"k", {threads, 1}};
  launch.addPointer(memory.add(input));
  launch.addPointer(memory.add(std::vector<uint32_t>(40'000)));
  launch.addNumbers({trips});
  return emulator::run(emulator::Program(assembly), launch, memory, timing);
}

} // namespace gcnweave::test
