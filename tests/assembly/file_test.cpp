#include "support/loops.h"
#include "support/text.h"

#include <regex>

namespace gcnweave::test {
namespace {

std::string errorFor(const std::string &text, const std::string &mcpu = "gfx942") {
  try {
    AsmFile file({"test.s", text}, mcpu);
  } catch (const InputError &error) {
    return error.what();
  }
  return "no error";
}

TEST(File, ReportsBadInputWithItsLine) {
  EXPECT_THAT(errorFor(lines("s_nop 0|v_bogus v1")),
              HasSubstr("test.s:2:1: error: unknown instruction 'v_bogus'"));
  EXPECT_THAT(errorFor(std::string("s_nop 0\n\0", 9)),
              HasSubstr("test.s:2: error: this is a binary file"));
  EXPECT_THAT(errorFor("s_nop\u00A0 0\n"), HasSubstr("the line has a no-break space"));
  EXPECT_THAT(errorFor("\x1B[32ms_nop 0\n"), HasSubstr("colour codes"));
  for (const char *open : {"s_nop 0 /* cut", "/* cut\ns_nop 0\n", ".ascii \"cut\n"})
    EXPECT_THAT(errorFor(open), ::testing::ContainsRegex("test.s:1:.* the file ends inside"));
  for (const char *bad :
       {"el@z\xFF\x01\t", "z\xFC\xD6;.", "s_nop x@\n", "s_nop x@\ns\"\n", "s_mov_b32 s0, \"\n",
        "x)\"\n\n", "\"a\"\"\"\"", ".irp x, \"/*\"\ns_nop \\x\n.endr"})
    EXPECT_THAT(errorFor(bad), HasSubstr("error: ")) << bad;
  for (const char *whole : {"", "s_nop 0\n.end\nnot read\n", "s_nop 0 ;", "s_nop 0",
                            "s_nop 0 ; no newline", "s_nop 0 /* closed */"})
    EXPECT_EQ(errorFor(whole), "no error") << whole;
  EXPECT_THAT(errorFor(lines(".rept 2000000000|s_nop 0|.endr")), HasSubstr("[limit]"));
  EXPECT_THAT(errorFor(lines(".macro m|m|m|.endm|m")), HasSubstr("error"));
  EXPECT_THAT(errorFor(lines("s_nop 0"), ""), HasSubstr("give one with --mcpu"));
  EXPECT_THAT(errorFor(kernel("s_endpgm"), "gfx90a"), HasSubstr("the file is for gfx942"));
  std::string whole = kernel(serialReads());
  for (const char *cut : {"s_cmp_lg", ".end_amdhsa_kernel", ".vgpr_count"})
    EXPECT_THAT(errorFor(whole.substr(0, whole.find(cut))), HasSubstr("the file ends")) << cut;
}

TEST(File, ReadsWhatOlderToolsWrote) {
  EXPECT_EQ(Parsed(kernel("v_dot4_i32_i8 v1, v2, v3, v1 op_sel:[0,0,0] op_sel_hi:[1,1,1]|s_endpgm",
                          {.cpu = "gfx908+sram-ecc"}))
                .file.target.arch,
            Arch::Gfx908);
  EXPECT_EQ(Parsed(kernel("s_endpgm", {.cpu = "gfx940"})).file.target.arch, Arch::Gfx942);
  EXPECT_EQ(Parsed(kernel("s_endpgm", {.cpu = "gfx906"})).file.target.arch, Arch::Gfx906);
}

TEST(File, GivesTheSameProgramHoweverItIsSpelt) {
  std::string clean = kernel(serialReads(), Roomy), expected = optimizeText(clean).assembly;
  ASSERT_NE(expected, clean);
  auto all = [](const std::string &text, const char *from, const char *to) {
    return std::regex_replace(text, std::regex(from), to);
  };
  using Change = std::function<std::string(const std::string &)>;
  for (const Change &change : std::vector<Change>{
           [&](auto &text) { return all(text, "\n", "\r\n"); },
           [&](auto &text) { return "\xEF\xBB\xBF" + text; },
           [&](auto &text) { return text.substr(0, text.size() - 1); },
           [&](auto &text) { return all(text, "ds_read_b128", "DS_READ_B128"); },
           [&](auto &text) { return all(text, "(offset:1024)", "$1 // \xff\xfe caf\xe9"); },
           [&](auto &text) { return all(text, "(offset:2048)", "$1 /* here */"); }})
    EXPECT_EQ(optimizeText(change(clean)).assembly, change(expected));
}

TEST(File, ExpandsAMacroCallInALoopThatItRewrites) {
  auto with = [](const std::string &more) {
    return kernel(".macro load to|ds_read_b32 \\to, v1|v_add_u32 v1, 16, v1|" + more + ".endm|" +
                      serialReads("load v2 ; kept|"),
                  Roomy);
  };
  Optimized result = optimizeText(with(""));
  ASSERT_TRUE(firstLoop(result).after) << firstLoop(result).reason;
  EXPECT_THAT(result.assembly, Not(HasSubstr("load v2")));
  EXPECT_THAT(result.assembly, HasSubstr("; kept"));
  std::string wrong = result.assembly;
  size_t expansion = wrong.find("v_add_u32", wrong.find(".endm"));
  EXPECT_THAT(proofFailures(with(""), wrong.replace(expansion, 5, "v_sub")), Not(IsEmpty()));
  EXPECT_EQ(firstLoop(optimizeText(with("count = 1|"))).reason,
            "one of its macros has a label or a directive");
}

TEST(File, RewritesHandWrittenFragments) {
  Request request;
  request.mcpu = "gfx942";
  request.waves = 1;
  request.minGain = 1;
  Optimized result = optimizeText(readText("tests/fuzz/seeds/fragment.s"), request);
  EXPECT_FALSE(result.proofFailed);
  ASSERT_TRUE(firstLoop(result).after) << firstLoop(result).reason;
  for (const char *kept :
       {"; a comment", "// another", "two lines */", ".Ltmp0:", ".loc 1 2 0", "#ASMSTART"})
    EXPECT_THAT(result.assembly, HasSubstr(kept));
}

TEST(File, CopiesOtherTargetsThrough) {
  std::string text = lines(".amdgcn_target \"amdgcn-amd-amdhsa--gfx1100\"|s_delay_alu 0");
  Optimized result = optimizeText(text);
  EXPECT_EQ(result.assembly, text);
  EXPECT_THAT(result.diagnostics.at(0).message, HasSubstr("gfx1100 is not a gfx9 target"));
}

} // namespace
} // namespace gcnweave::test
