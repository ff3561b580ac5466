"""Runs an autotuned GEMM through Triton's own autotuner, on a driver that only pretends.

The arguments are the times that it gives plain and rewritten code. It prints the last launch.
"""
import json
import sys
import types

import gcnweave_triton
import triton
from triton.backends.compiler import GPUTarget
from triton_kernels import gemm

launched, benchmarks = [], []


class Tensor:
    dtype = "float16"

    def data_ptr(self):
        return 0

    def ptr_range(self):
        return 1 << 20


class Driver:
    def __init__(self):
        self.utils = self

    def get_current_device(self):
        return 0

    def get_current_stream(self, device):
        return 0

    def get_current_target(self):
        return GPUTarget("hip", "gfx908", 64)

    def get_device_properties(self, device):
        return {"max_shared_mem": 65536}

    def load_binary(self, name, binary, shared, device):
        return (1, 1, 0, 0, 1024)[:4 if triton.__version__ < "3.4" else 5]

    def launcher_cls(self, source, metadata):
        return lambda *arguments: launched.append(hasattr(metadata, "gcnweave_speedup"))

    def get_benchmarker(self):
        def benchmark(call, quantiles):
            call()
            benchmarks.append(launched[-1])
            return [float(sys.argv[2 if launched[-1] else 1])] * len(quantiles)
        return benchmark


sys.modules.setdefault("torch", types.ModuleType("torch"))  # Imported, but not used.
triton.runtime.driver.set_active(Driver())
gcnweave_triton.install(measure="pairs.jsonl")
tuned = triton.autotune([triton.Config(dict(BM=128, BN=128, BK=32), num_stages=2)], key=["K"])(gemm)
for _ in range(2):
    tuned[(1,)](Tensor(), Tensor(), Tensor(), 1024, 1024, 4096, NT=True, TAIL=False)
print(json.dumps({"rewritten": launched[-1], "benchmarks": benchmarks}))
