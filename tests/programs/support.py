"""What the tests of the built programs share."""
import json
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build"
GCNWEAVE, WRAPPER = BUILD / "bin/gcnweave", BUILD / "bin/gcnweave-hipcc"
GEMM_SOURCE = ROOT / "samples/src/gemm.hip"
GEMM_MACROS = "-DTYPE=f16 -DMI=32 -DBM=128 -DBN=128 -DBK=32 -DWM=2 -DWN=2 -DLOOP=twobuf".split()
# It gains with --waves 1, and compiles for the host too.
SMALL = """#define GLOBAL __attribute__((global))
typedef float f4 __attribute__((ext_vector_type(4)));
struct dim3 { unsigned x, y, z; };
extern "C" int hipLaunchKernel(const void *, dim3, dim3, void **, unsigned long, void *);
extern "C" GLOBAL __attribute__((amdgpu_flat_work_group_size(64, 64)))
void scale(const float *__restrict__ in, f4 *out, int n) {
#ifdef __gfx90a__
  f4 sum = {};
  unsigned thread = __builtin_amdgcn_workitem_id_x();
#pragma nounroll
  for (int i = 0; i < n; ++i)
    for (int j = 0; j < STEPS; ++j)
      sum = __builtin_amdgcn_mfma_f32_16x16x4f32(in[(i * STEPS + j) * 64 + thread], 2, sum,
                                                 0, 0, 0);
  out[thread] = sum;
#endif
}
"""


def sample(part):
    return next(ROOT.glob(f"samples/*{part}*.s"))


GEMM = sample("128x128x32-m32-twobuf-buffer")


class Case(unittest.TestCase):
    """Runs in a folder of its own, with a cache and a temporary folder of its own."""

    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        (self.folder / "tmp").mkdir()
        self.environment = {k: v for k, v in os.environ.items() if not k.startswith("GCNWEAVE")}
        self.environment.update(XDG_CACHE_HOME=str(self.folder / "cache"),
                                TMPDIR=str(self.folder / "tmp"))

    def need(self, *programs):
        for program in programs:
            if not program or not shutil.which(program):
                self.lacks(program or "an optional part")

    def need_system_toolchain(self):
        """conda-forge's has a root of its own, without the system's headers and libraries."""
        if "conda" in self.call("clang-22", "-dumpmachine").stdout:
            self.lacks("a clang of the system")

    def lacks(self, what):
        (self.fail if os.environ.get("CI") else self.skipTest)(f"{what} is missing")

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def read(self, name):
        return (self.folder / name).read_text()

    def start(self, *command, env={}, **options):
        process = subprocess.Popen([str(word) for word in command], cwd=self.folder, text=True,
                                   env={**self.environment, **env}, **options)
        self.enterContext(process)
        self.addCleanup(process.kill)
        return process

    def call(self, *command, status=0, env={}, input="", **options):
        done = subprocess.run([str(word) for word in command], cwd=self.folder, input=input,
                              env={**self.environment, **env}, capture_output=True, text=True,
                              errors="replace", **options)
        if status is not None:
            self.assertEqual(done.returncode, status, done.stdout[-2000:] + done.stderr[-3000:])
        return done

    def weave(self, *arguments, **options):
        return self.call(GCNWEAVE, *arguments, **options)

    def weave_json(self, *arguments, **options):
        document = json.loads(self.weave(*arguments, "--format", "json", **options).stdout)
        self.assertEqual(document["schema"], 1)
        return document
