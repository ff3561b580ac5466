"""Bundles, host files and archives, as the programs see them."""
import ctypes
import ctypes.util
import os
import re
import struct
import zlib

from support import GEMM, GEMM_MACROS, GEMM_SOURCE, SMALL, Case

HIP = ["clang-22", "-x", "hip", "-O3", "-nogpulib", "-nogpuinc", "-mcode-object-version=4",
       *GEMM_MACROS, GEMM_SOURCE]
BOTH = ["--offload-arch=gfx90a", "--offload-arch=gfx1030"]


class Binaries(Case):
    def compile(self, output, *flags, steps=4):
        self.call("clang-22", "-x", "hip", "-O3", "-nogpulib", "-nogpuinc", f"-DSTEPS={steps}",
                  *BOTH, self.write("k.hip", SMALL), *flags, "-o", output)

    def rewrite(self, name):
        done = self.weave("opt", name, "--waves", "1", "-o", "fast")
        self.weave("verify", name, "fast")
        return done

    def test_bundles_keep_their_kind_and_their_other_parts(self):
        for flags in [[], ["--offload-compress"]]:
            self.compile("k.bundle", "--cuda-device-only", "-c", *flags)
            done = self.rewrite("k.bundle")
            self.assertRegex(done.stdout, r"scale \(gfx90a\) .*proved")
            self.assertIn("gfx1030 is not a gfx9 target", done.stderr)
            for name in ["k.bundle", "fast"]:
                self.call(
                    "clang-offload-bundler-22", "--unbundle", "--type=o", f"--input={name}",
                    "--targets=hipv4-amdgcn-amd-amdhsa--gfx90a,hipv4-amdgcn-amd-amdhsa--gfx1030",
                    f"--output={name}.90a", f"--output={name}.1030")
            files = {path.name: path.read_bytes() for path in self.folder.glob("*0*")}
            self.assertEqual(files["fast.1030"], files["k.bundle.1030"])
            self.assertNotEqual(files["fast.90a"], files["k.bundle.90a"])
            self.weave("verify", "k.bundle.90a", "fast.90a")

    def test_a_text_bundle(self):
        self.compile("k.s", "--cuda-device-only", "-S", "--gpu-bundle-output")
        self.assertIn("proved", self.rewrite("k.s").stdout)
        loop = self.weave_json("analyze", "k.s")["kernels"][0]["loops"][0]
        self.assertTrue(self.read("k.s").split("\n")[loop["line"] - 1].startswith(loop["label"]))

    def test_host_files_name_the_part_the_kernel_and_the_address(self):
        self.compile("k.o", "-c", "-fPIC")
        self.call("clang-22", "-shared", "k.o", "-o", "libk.so")
        self.call("llvm-ar-22", "rc", "libk.a", "k.o")
        for name, part in [("k.o", "gfx90a"), ("libk.so", "gfx90a"), ("libk.a", "k.o/gfx90a")]:
            kernel, = self.weave_json("analyze", name)["kernels"]
            self.assertEqual((kernel["part"], kernel["name"]), (part, "scale"))
            self.assertGreater(kernel["loops"][0]["address"], kernel["address"])
            self.assertIn("proved", self.rewrite(name).stdout)
            self.weave("opt", name, "--waves", "1", "--extract", part, "-o", "k.hsaco")
            self.assertEqual(self.call("llvm-readelf-22", "--all", "k.hsaco").stderr, "")
        self.assertIn("the file has gfx1030, gfx90a",
                      self.weave("opt", "k.o", "--extract", "x", "-o", "x", status=2).stderr)
        self.assertIn("no code for an AMD GPU", self.weave("lint", "/bin/sh", status=2).stderr)

    def test_the_first_compressed_format_is_not_written(self):
        self.compile("k.bundle", "--cuda-device-only", "-c")
        plain = (self.folder / "k.bundle").read_bytes()
        self.write("old", struct.pack("<4sHHIQ", b"CCOB", 1, 0, len(plain), 0)
                   + zlib.compress(plain))
        self.assertIn("format 1 of compressed bundles is not written", self.rewrite("old").stderr)

    def test_a_preload_header_is_read_alike_in_text_and_in_a_binary(self):
        text = GEMM.read_text()
        body = text.index("\n", text.index("\ngemm:") + 1)
        self.write("k.s", text[:body] + "\ns_trap 2\n.fill 63, 4, 0xbf800000" + text[body:].replace(
            "\t.end_amdhsa_kernel", ".amdhsa_user_sgpr_kernarg_preload_length 1\n.end_amdhsa_kernel"
        ).replace("user_sgpr_count 6", "user_sgpr_count 7"))
        self.weave("assemble", "k.s", "-o", "k.o")
        text, binary = (re.search(r"-> (\d+) modelled cycles.*proved", self.rewrite(name).stdout)[1]
                        for name in ["k.s", "k.o"])
        self.assertEqual(text, binary)

    def test_damage_and_limits(self):
        self.compile("k.bundle", "--cuda-device-only", "-c")
        self.write("cut", (self.folder / "k.bundle").read_bytes()[:6000])
        self.assertIn("runs past its end", self.weave("lint", "cut", status=2).stderr)
        self.write("bomb", b"CCOB" + struct.pack("<HHQQQ", 3, 1, 40, 1 << 40, 0) + bytes(8))
        self.assertIn("[limit]", self.weave("lint", "bomb", status=2).stderr)

    def test_a_real_library(self):
        library = os.environ.get("GCNWEAVE_BINARIES") or self.lacks("librocrand")
        found = self.weave_json("lint", library.split(":")[0], "--mcpu", "gfx90a")["findings"]
        self.assertTrue(any(finding["address"] and finding["kernel"] for finding in found))

    def test_comgr_reads_the_metadata_and_symbols_back(self):
        name = ctypes.util.find_library("amd_comgr") or self.lacks("libamd_comgr")
        self.call(*HIP, "--offload-arch=gfx90a", "--cuda-device-only", "--no-gpu-bundle-output",
                  "-o", "k.hsaco")
        self.weave("opt", "k.hsaco", "-o", "fast", "--report", "r.json")
        self.weave("verify", "k.hsaco", "fast")
        old, new = (Comgr(name, (self.folder / file).read_bytes()) for file in ["k.hsaco", "fast"])
        self.assertEqual(new.kernel_entry(".symbol"), "gemm.kd")
        self.assertGreater(int(new.kernel_entry(".vgpr_count")),
                           int(old.kernel_entry(".vgpr_count")))
        self.assertGreater(new.symbol_size("gemm"), old.symbol_size("gemm"))
        self.assertEqual(new.symbol_size("gemm.kd"), 64)


class Comgr:
    """The library with which the ROCm runtime reads a code object."""
    EXECUTABLE, SYMBOL_SIZE = 8, 3

    def __init__(self, library, contents):
        self.library = ctypes.CDLL(library)
        self.data = self.get("create_data", self.EXECUTABLE)
        self.call("set_data", self.data, ctypes.c_size_t(len(contents)), contents)

    def call(self, function, *arguments):
        assert getattr(self.library, "amd_comgr_" + function)(*arguments) == 0, function

    def get(self, function, *arguments):
        result = ctypes.c_uint64()
        self.call(function, *arguments, ctypes.byref(result))
        return result

    def kernel_entry(self, key):
        kernels = self.get("metadata_lookup", self.get("get_data_metadata", self.data),
                           b"amdhsa.kernels")
        node = self.get("metadata_lookup",
                        self.get("index_list_metadata", kernels, ctypes.c_size_t(0)), key.encode())
        text = ctypes.create_string_buffer(256)
        self.call("get_metadata_string", node, ctypes.byref(ctypes.c_size_t(len(text))), text)
        return text.value.decode().split("\0")[0]

    def symbol_size(self, name):
        symbol = self.get("symbol_lookup", self.data, name.encode())
        return self.get("symbol_get_info", symbol, self.SYMBOL_SIZE).value
