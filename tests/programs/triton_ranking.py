"""Ranks the configurations of a GEMM ahead of time, and through the autotuner."""
import json
import sys
import types

import gcnweave_triton
import triton
from pretend_gpu import Driver, Tensor
from triton_kernels import gemm

SIZES = dict(M=4096, N=4096, K=4096)
CONFIGS = [triton.Config(dict(BM=size, BN=size, BK=depth), num_warps=4, num_stages=2)
           for size, depth in [(16, 32), (64, 512), (128, 32), (32, 32)]]


def grid(values):
    return (triton.cdiv(values["M"], values["BM"]) * triton.cdiv(values["N"], values["BN"]),)


def tuned():
    return triton.autotune(CONFIGS, key=["K"])(
        triton.heuristics({"TAIL": lambda values: values["K"] % values["BK"] != 0})(gemm))


sys.modules.setdefault("torch", types.ModuleType("torch"))
ahead = gcnweave_triton.rank(tuned(), dict(A="*fp16", B="*fp16", C="*fp16", NT=True, **SIZES), grid,
                             "mi300x", show=False)
triton.runtime.driver.set_active(Driver("gfx942"))
pruned = gcnweave_triton.keep_best(2)(tuned())
pruned.nargs = dict(A=Tensor(), B=Tensor(), C=Tensor(), **SIZES)
print(json.dumps({
    "ahead": [[config.kwargs["BM"], min(time, 1e9)] for time, config in ahead],
    "kept": [config.kwargs["BM"]
             for config in pruned.prune_configs(dict(NT=True, grid=grid, warmup=False))],
    "best": 1000 * pruned.perf_model(**pruned.nargs, NT=True, grid=grid, **ahead[0][1].all_kwargs())
}))
