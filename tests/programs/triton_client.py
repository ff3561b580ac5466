"""Compiles a GEMM ahead of time, as a user with gcnweave_triton would, and describes the result."""
import json
import sys

import gcnweave_triton
import triton
from triton.backends.compiler import GPUTarget
from triton_kernels import gemm

if "--install" in sys.argv:
    gcnweave_triton.install()
constants = dict(BM=128, BN=128, BK=32, NT=True, TAIL=False)
signature = dict(A="*fp16", B="*fp16", C="*fp16", M="i32", N="i32", K="i32",
                 **dict.fromkeys(constants, "constexpr"))
hints = {(i,): [["tt.divisibility", 16]] for i in range(6)}
built = triton.compile(triton.compiler.ASTSource(gemm, signature, constants, hints),
                       GPUTarget("hip", "gfx908", 64), dict(num_warps=4, num_stages=2))
with open("kernel.hsaco", "wb") as file:
    file.write(built.asm["hsaco"])
print(json.dumps({"assembly": built.asm["amdgcn"], "shared": built.metadata.shared}))
