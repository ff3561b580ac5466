// Text as people hold it: listings, raw words, far jumps, and files of the wrong kind.
#include "support/loops.h"

namespace gcnweave::test {
namespace {

Request forGfx942() {
  Request request;
  request.mcpu = "gfx942";
  return request;
}

std::string errorFor(const std::string &name, const std::string &text) {
  try {
    optimize({name, text}, Config(forGfx942()));
  } catch (const InputError &error) {
    return error.what();
  }
  return "no error";
}

TEST(Dialects, ReadsAListingWithOrWithoutItsHeader) {
  std::string header = lines("k.hsaco:\tfile format elf64-amdgpu||Disassembly of section "
                             ".text:||0000000000001600 <k(int)>:|");
  std::string body = lines(
      "s_mov_b32 s0, 4 // 000000001600: BE800084|s_sub_u32 s0, s0, 1 // 000000001604: 80808100|"
      "s_cbranch_scc0 65534 // 000000001608: BF84FFFE <k+0x4>|s_endpgm|s_nop 0|");
  for (const std::string &text : {header + body, body}) {
    Parsed parsed(text, "gfx942");
    ASSERT_EQ(parsed.analyses.loops.size(), 1);
    EXPECT_EQ(parsed.analyses.nameOf(parsed.analyses.loops[0]), "+0x4");
    EXPECT_THAT(parsed.analyses.function.whyFixed, HasSubstr("give opt the code object"));
  }
  Parsed two(header + body + lines("0000000000001700 <other>:|s_setpc_b64 s[30:31]"), "gfx942");
  ASSERT_EQ(two.file.functions.size(), 2);
  EXPECT_EQ(two.file.functions[0].name, "k(int)");
  EXPECT_EQ(two.file.functions[1].obstacle, "");
  EXPECT_THAT(proofFailures(body, replaced(body, "65534", "65533"), "gfx942"),
              ElementsAre("unsupported"));
}

TEST(Dialects, LintReadsRawWords) {
  // ds_read_b32 v1, v0, across two lines; s_waitcnt lgkmcnt(0); v_mov_b32 v2, v1; s_endpgm.
  std::string read = ".long 0xd86c0000|.long 0x01000000|", wait = ".long 0xbf8cc07f|",
              use = ".long 0x7e040301, 0xbf810000";
  EXPECT_THAT(lintText(kernel(read + wait + use)), IsEmpty());
  EXPECT_THAT(lintText(kernel(read + use)), ElementsAre("error missing-wait"));
  EXPECT_THAT(lintText(kernel(".long 0xffffffff, 0xffffffff")), ElementsAre("warning not-checked"));
  EXPECT_THAT(lintText(kernel(".fill 4, 4, 0xbf810000")), ElementsAre("warning not-checked"));
  EXPECT_THAT(lintText(kernel("s_endpgm|v_mov_b32 v1, 0|s_endpgm")),
              ElementsAre("warning not-checked"));
  EXPECT_THAT(lintText("; nothing\n", forGfx942()), ElementsAre("warning not-checked"));
  EXPECT_EQ(Parsed(kernel("s_endpgm|table:|.long 0x7e040301")).analyses.function.code.size(), 1);
}

TEST(Dialects, ReadsDemangledLabelsAndLaterDirectives) {
  Parsed parsed(
      lines("scale(float*, int): ; @scale(float*, int)|.cfi_startproc|.cfi_llvm_register_pair 16, "
            "62, 32, 63, 32|"
            "s_endpgm|.cfi_endproc|.amdgpu_info k|.amdgpu_flags 1|.end_amdgpu_info|.prefalign 4|"
            "void fill<4>(int&):|s_endpgm"),
      "gfx942");
  ASSERT_EQ(parsed.file.functions.size(), 2);
  EXPECT_EQ(parsed.file.functions[0].name, "scale(float*, int)");
  EXPECT_EQ(parsed.file.functions[1].name, "void fill<4>(int&)");
  for (const char *id : {"amdgpu9.0a-amd-amdhsa", "amdgpu9.0a-amd-amdhsa-unknown-gfx90a:xnack-"})
    EXPECT_EQ(Parsed(".amdgcn_target \"" + std::string(id) + "\"\ns_endpgm\n").file.target.arch,
              Arch::Gfx90a);
}

TEST(Dialects, FarJumpsAreBranches) {
  std::string start = "s_getpc_b64 s[10:11]|", jump = "s_setpc_b64 s[10:11]|";
  std::string llvm =
      start +
      ".Lpc:|s_add_u32 s10, s10, (out-.Lpc)&4294967295|s_addc_u32 s11, s11, (out-.Lpc)>>32|" + jump;
  std::string distance = start + "s_add_i32 s12, out, 4|",
              forward = "s_add_u32 s10, s10, s12|s_addc_u32 s11, s11, 0|" + jump;
  std::string backward =
      "s_abs_i32 s12, s12|s_sub_u32 s10, s10, s12|s_subb_u32 s11, s11, 0|" + jump;
  std::string either =
      distance + "s_cmp_ge_i32 s12, 0|s_cbranch_scc1 up|" + backward + "up:|" + forward;
  auto with = [](const std::string &far, const std::string &after = "") {
    std::string loop = replaced(serialReads(), "s_endpgm", "out:|" + after + "s_endpgm");
    return kernel("s_cmp_eq_u32 s2, 0|s_cbranch_scc0 near|" + far + "near:|" + loop, Roomy);
  };
  for (const std::string &far : {llvm, distance + forward, either}) {
    Optimized result = optimizeText(with(far));
    EXPECT_TRUE(firstLoop(result).after) << firstLoop(result).reason;
    EXPECT_THAT(
        proofFailures(with(far), replaced(result.assembly, "out:", "s_endpgm\nout:\ns_barrier")),
        Not(IsEmpty()));
  }
  EXPECT_THAT(Parsed(with(distance + backward)).analyses.function.obstacle,
              HasSubstr("computed address"));
  std::string leak = "v_mov_b32 v1, s12|ds_write_b32 v0, v1|";
  EXPECT_THAT(firstLoop(optimizeText(with(distance + forward, leak))).reason,
              HasSubstr("is read after a far jump"));
}

TEST(Dialects, NamesTheWrongKindOfFile) {
  EXPECT_THAT(errorFor("a.s", lines(".text|main:|pushq %rbp|retq")), HasSubstr("x86 assembly"));
  EXPECT_THAT(errorFor("a.ll", "define amdgpu_kernel void @k() {\n"),
              HasSubstr("LLVM IR; compile it"));
  EXPECT_THAT(errorFor("a.hip", "__global__ void k() {}\n"), HasSubstr("gcnweave-hipcc"));
  EXPECT_THAT(errorFor("a.s", lines(".rept 3000|.rept 3000|s_nop 0|.endr|.endr")),
              HasSubstr("a.s:1:1: error: the file expands"));
}

} // namespace
} // namespace gcnweave::test
