#include "formats/assembly/foreign_text.h"

#include "support/text.h"

namespace gcnweave {
namespace {

/// A file gives itself away early.
constexpr int LinesRead = 400;

constexpr std::string_view
    HostCode = "this is x86 assembly, the host's side of a build; compile with "
               "--cuda-device-only -S to get the GPU's",
    LlvmIr = "this is LLVM IR; compile it with llc -mtriple=amdgcn-amd-amdhsa first, or give it to "
             "lint or tune under a name that ends in .ll or .bc",
    Mlir = "this is MLIR; give gcnweave the assembly that its compiler makes of it, or lint it "
           "under a name that ends in .mlir",
    Hip = "this is HIP or C++ source; build it with gcnweave-hipcc, or compile it with "
          "--cuda-device-only -S first",
    Ptx = "this is PTX, for NVIDIA's GPUs; gcnweave reads code for AMD's gfx9";

/// Only what no line of AMD assembly can be.
std::string_view kindOfLine(std::string_view line) {
  if (startsWithAny(line, {"target triple =", "target datalayout =", "source_filename ="}) ||
      (line.starts_with("define ") && contains(line, " @")))
    return LlvmIr;
  if (startsWithAny(line, {"module {", "module attributes", "func.func ", "tt.func ", "gpu.module ",
                           "\"builtin.module\""}))
    return Mlir;
  if (startsWithAny(line, {"__global__ ", "__device__ ", "extern \"C\" ", "template <", "template<",
                           "#include <hip/"}))
    return Hip;
  if (line.starts_with(".target sm_"))
    return Ptx;
  bool isX86 = line.starts_with(".intel_syntax") || line == "retq" ||
               (startsWithAny(line, {"push", "mov", "lea", "sub", "xor"}) &&
                containsAny(line, {" %r", "\t%r", " %e", "\t%e"}));
  return isX86 ? HostCode : std::string_view();
}

} // namespace

void rejectForeignText(const Source &source) {
  if (source.text().starts_with("BC\xC0\xDE"))
    throw InputError("input", std::string(LlvmIr), {source.name()});
  rejectBinary(source);
  // Assembly may quote its source in a comment.
  if (containsAny(source.text(), {".amdgcn_target", ".amdhsa_kernel", "s_endpgm", "s_waitcnt "}) &&
      !endsWithAny(source.name(), {".hip", ".cu", ".cpp", ".ll", ".llir", ".mlir"}))
    return;
  for (int line = 1; line <= std::min(source.lineCount(), LinesRead); ++line)
    if (std::string_view kind = kindOfLine(trim(source.lineText(line))); !kind.empty())
      throw InputError("input", std::string(kind), {source.name(), line});
}

} // namespace gcnweave
