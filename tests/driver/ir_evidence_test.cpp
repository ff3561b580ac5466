#include "driver/binaries/verify_parts.h"
#include "driver/evidence/ir_evidence.h"
#include "report/views.h"
#include "support/files.h"
#include "support/loops.h"
#include "support/random_kernel.h"

namespace gcnweave::test {
namespace {

bool isBarriersOnly(const std::string &body, const std::string &rest = "") {
  std::string text = "define amdgpu_kernel void @k(ptr %p) #0 {\nentry:\n";
  for (auto statement : std::views::split(body, '|'))
    text += "  " + std::string(statement.begin(), statement.end()) + "\n";
  text += lines("  ret void|}|declare float @llvm.fma.f32(float, float, float) #1|"
                "declare i32 @llvm.amdgcn.ds.append.p3(ptr addrspace(3), i1) #0|"
                "attributes #0 = { nounwind }|attributes #1 = { nounwind memory(none) }|" +
                rest);
  return readIrEvidence({"k.ll", text}).barriersOnly.contains("k");
}

std::string bufferLoad(const std::string &policy) {
  return "%v = call i32 @llvm.amdgcn.raw.ptr.buffer.load.i32(ptr addrspace(8) %r, i32 0, i32 0, "
         "i32 " +
         policy + "), !dbg !7";
}

TEST(IrEvidence, AllowsPlainAccessesAndABarriersOwnFences) {
  for (const std::string &body : std::vector<std::string>{
           "%v = load i32, ptr %p|store i32 %v, ptr %p|%atomic = add i32 %v, 1",
           ("fence syncscope(\"workgroup\") release|tail call void @llvm.amdgcn.s.barrier()|"
            "fence syncscope(\"workgroup\") acquire"),
           "%f = tail call nofpclass(nan) float @llvm.fma.f32(float %a, float %b, float %c)",
           "switch i32 %v, label %a [|  i32 0, label %b|]",
           "%v = call i32 asm \"v_mov_b32 $0, 0\\0A\\09s_nop 1\", \"=v\"()",
           "call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr %q, i64 8, i1 false)", bufferLoad("0"),
           bufferLoad("3")})
    EXPECT_TRUE(isBarriersOnly(body)) << body;
}

TEST(IrEvidence, CountsAllElseAgainstAKernel) {
  for (const std::string &body : std::vector<std::string>{
           "%v = load atomic i32, ptr %p monotonic", "store volatile i32 0, ptr %p",
           "%v = atomicrmw add ptr %p, i32 1 monotonic", "%v = cmpxchg ptr %p, i32 0, i32 1",
           ("fence syncscope(\"workgroup\") release|store i32 1, ptr %p|"
            "call void @llvm.amdgcn.s.barrier()"),
           "fence syncscope(\"agent\") release|call void @llvm.amdgcn.s.barrier()",
           "%v = call i32 asm \"s_nop 0\\0Ads_read_b32 $0, $1\", \"=v,v\"(i32 0)",
           "call void asm sideeffect \"\", \"~{memory}\"()", "call void %p(ptr @llvm.fma.f32)",
           "call void @elsewhere()", "%v = call i32 @llvm.amdgcn.ds.append.p3(ptr %p, i1 false)",
           "call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr %q, i64 8, i1 true)",
           "%v = opcode_of_a_later_llvm ptr %p", bufferLoad("1"), bufferLoad("16"),
           bufferLoad("-2147483648")})
    EXPECT_FALSE(isBarriersOnly(body)) << body;
}

TEST(IrEvidence, FollowsCalls) {
  auto callee = [](const std::string &linkage, const std::string &access) {
    return "define " + linkage + " void @\"a b\"(ptr %p) {|  call void @\"a b\"(ptr %p)|  " +
           access + " i32 0, ptr %p|  ret void|}";
  };
  std::string call = "call fastcc void @\"a b\"(ptr %p)";
  EXPECT_TRUE(isBarriersOnly(call, callee("internal", "store")));
  EXPECT_FALSE(isBarriersOnly(call, callee("internal", "store atomic")));
  EXPECT_FALSE(isBarriersOnly(call, callee("weak", "store")));
  EXPECT_THROW(readIrEvidence({"k.s", kernel("s_endpgm")}), InputError);
}

TEST(IrEvidence, CountsTheArgumentsThatAreNoAlias) {
  auto marked = [](const std::string &header) {
    return readIrEvidence({"k.ll", header + " {\n}\n"}).noAlias["k"];
  };
  EXPECT_THAT(marked("define amdgpu_kernel void @k(ptr addrspace(1) noalias %a, { i32, i32 } %b, "
                     "ptr byref([2 x i32]) captures(address, provenance) %\"c, noalias \", "
                     "ptr noalias noundef %d) !note !{ptr noalias %e}"),
              ElementsAre(0, 3));
  EXPECT_THAT(marked("define amdgpu_kernel void @k(ptr %noalias, ptr %b)"), IsEmpty());
  EXPECT_THAT(marked("define void @k(ptr noalias %a)"), IsEmpty());
  EXPECT_THAT(marked("define weak amdgpu_kernel void @k(ptr noalias %a)"), IsEmpty());
}

TEST(IrEvidence, LetsALoadPassAStoreThroughANoAliasArgument) {
  std::string text = withPointers(kernel(
      "s_load_dwordx4 s[4:7], s[0:1], 0|v_lshlrev_b32 v1, 4, v0|s_waitcnt lgkmcnt(0)|"
      "global_load_dword v2, v1, s[4:5]|s_waitcnt vmcnt(0)|global_store_dword v1, v2, s[6:7]|"
      "global_load_dword v3, v1, s[4:5] offset:4|s_waitcnt vmcnt(0)|"
      "global_store_dword v1, v3, s[6:7] offset:4|s_endpgm"));
  Request request;
  request.grid = "1";
  Config plain(request);
  auto rewrittenWith = [&](const std::string &attribute) {
    std::string ir =
        "define amdgpu_kernel void @k(ptr %x, ptr " + attribute + " %y, i32 %n) {\n}\n";
    return optimize({"k.s", text}, plain.withIr({"k.ll", ir})).assembly;
  };
  EXPECT_EQ(rewrittenWith("noundef"), text);
  std::string freed = rewrittenWith("noalias");
  EXPECT_LT(freed.rfind("global_load"), freed.find("global_store"));
  RandomKernel launcher(1);
  for (emulator::Timing timing : emulator::AllTimings)
    EXPECT_TRUE(launcher.run(freed, 1, timing) == launcher.run(text, 1, {}));
  auto failures = [&](const std::string &after) {
    return verifyContents({"a.s", text}, {"b.s", after}, plain).size();
  };
  EXPECT_EQ(failures(freed), 0);
  EXPECT_GT(failures(replaced(freed, "arguments 1", "arguments 2")), 0);
}

TEST(IrEvidence, FreesWhatTheTextHoldsBackAndIsNotedForVerify) {
  Request request;
  request.kernels = {"gemv_rows"};
  std::string text = readText("samples/clang22_gemvq4_r4c4_gfx942.s");
  Config plain(request);
  Optimized held = optimize({"k.s", text}, plain);
  EXPECT_THAT(summaryText(held.report, false), HasSubstr("promise [assume] barriers-only"));
  EXPECT_THAT(reportJson(held.report), HasSubstr("\"evidence\": \"text\""));

  Optimized freed = optimize(
      {"k.s", text}, plain.withIr({"k.ll", "define amdgpu_kernel void @gemv_rows() {\n}\n"}));
  EXPECT_THAT(reportJson(freed.report), HasSubstr("\"evidence\": \"ir\""));
  EXPECT_LT(firstLoop(freed).latest().alone.cycles, firstLoop(held).latest().alone.cycles);
  auto failures = [&](const std::string &before) {
    return verifyContents({"a.s", before}, {"b.s", freed.assembly}, plain).size();
  };
  EXPECT_EQ(failures(text), 0);
  EXPECT_GT(failures(replaced(text, "\ts_endpgm", "\ts_nop 0\n\ts_endpgm")), 0)
      << "the note is about other code";
}

} // namespace
} // namespace gcnweave::test
