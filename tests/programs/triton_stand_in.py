"""Launches a GEMM through Triton, on a driver that only pretends.

The arguments are the times that plain and rewritten code take, and what the program does. It prints
which code each launch ran, and how many events were made.
"""
import json
import sys
import types

import gcnweave_triton
import triton
from pretend_gpu import Driver, Tensor
from triton_kernels import gemm

launched, binaries, events = [], [], []
clock = types.SimpleNamespace(now=0.0)
PLAIN, REWRITTEN, PROGRAM = float(sys.argv[1]), float(sys.argv[2]), sys.argv[3]


class LaunchingDriver(Driver):
    def __init__(self):
        super().__init__("gfx908")
        self.utils = self

    def get_device_properties(self, device):
        return {"max_shared_mem": 65536}

    def load_binary(self, name, binary, shared, device):
        binaries.append(binary)
        assert binary.startswith(b"\x7fELF") and binaries.count(binary) == 1
        function = "plain" if len(binaries) == 1 else "rewritten"
        return (1, function, 0, 0, 1024)[:4 if triton.__version__ < "3.4" else 5]

    def launcher_cls(self, source, metadata):
        def launch(x, y, z, stream, function, *arguments):
            launched.append(function[0])
            clock.now += x * (PLAIN if function == "plain" else REWRITTEN)
        return launch

    def get_device_interface(self):
        return self

    def is_current_stream_capturing(self):
        return PROGRAM == "captures"

    def Event(self, enable_timing):
        events.append(Event())
        return events[-1]

    def get_benchmarker(self):
        return None  # With one configuration, Triton times nothing.


class Event:
    def record(self):
        self.time, self.launches = clock.now, len(launched)

    def query(self):
        return len(launched) > self.launches  # The GPU runs a launch behind.

    def elapsed_time(self, end):
        assert end.query()
        return end.time - self.time


torch = types.ModuleType("torch")
torch.cuda = types.SimpleNamespace(is_initialized=lambda: False)
sys.modules.setdefault("torch", torch)
triton.runtime.driver.set_active(LaunchingDriver())
gcnweave_triton.install(measure="pairs.jsonl")
tile = dict(BM=128, BN=128, BK=32)
kernel, options = gemm, dict(tile, num_stages=2)
if PROGRAM == "tunes":
    kernel, options = triton.autotune([triton.Config(tile, num_stages=2)], key=["K"])(gemm), {}
for i in range(40):
    # The larger grid falls on the rewrite's turns, if shapes are not told apart.
    grid = 100 if PROGRAM == "varies" and i % 4 in (1, 2) else 1
    compiled = kernel[(grid,)](Tensor(), Tensor(), Tensor(), 1024, 1024, 4096, NT=True, TAIL=False,
                               **options)
print(json.dumps({"launched": "".join(launched), "events": len(events),
                  "direct": isinstance(compiled.run, types.FunctionType)}))
