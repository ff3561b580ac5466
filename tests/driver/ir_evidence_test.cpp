#include "driver/binaries/verify_parts.h"
#include "driver/evidence/ir_evidence.h"
#include "report/views.h"
#include "support/files.h"
#include "support/loops.h"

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
  return findBarriersOnlyKernels({"k.ll", text}).contains("k");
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
  EXPECT_THROW(findBarriersOnlyKernels({"k.s", kernel("s_endpgm")}), InputError);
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
