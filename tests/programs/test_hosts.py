"""Programs, libraries and archives whose GPU code grows, and ROCm's .kpack archives."""
import ctypes
import ctypes.util
import struct

from elf import Elf
from support import SMALL, Case

# It stands in for HIP's runtime, and writes the parts that it is given to stdout.
RUNTIME = r"""
#include <stdio.h>
#include <string.h>
void *__hipRegisterFatBinary(const char **record) {
  const char *bundle = record[1], *at = bundle + 32;
  for (long left = *(long *)(bundle + 24), entry[3]; left > 0; --left, at += 24 + entry[2]) {
    memcpy(entry, at, sizeof entry);
    for (long i = 0; i < entry[1]; ++i)
      printf("%02x", (unsigned char)bundle[entry[0] + i]);
  }
  puts("");
  return (void *)record;
}
void __hipRegisterFunction() {}
void __hipUnregisterFatBinary() {}
void __hipPopCallConfiguration() {}
void hipLaunchKernel() {}
"""
MAIN = """extern void *scale, *other;
void *volatile kernels[] = {&scale, &other};
volatile char zeros[100000];
int main() { for (int i = 0; i < sizeof zeros; ++i) if (zeros[i]++) return 1; return !kernels[0]; }
"""


def pack(value):
    """As MessagePack."""
    if isinstance(value, dict):
        return bytes([0x80 | len(value)]) + b"".join(pack(k) + pack(v) for k, v in value.items())
    if isinstance(value, list):
        return bytes([0x90 | len(value)]) + b"".join(map(pack, value))
    if isinstance(value, str):
        return bytes([0xd9, len(value)]) + value.encode()
    return b"\xcf" + struct.pack(">Q", value)


class Hosts(Case):
    def compile(self, name, *flags, output=None):
        self.call("clang-22", "-x", "hip", "-O3", "-nogpulib", "-nogpuinc", "-DSTEPS=4", "-fPIC",
                  f"-Dscale={name}", "--offload-arch=gfx90a", self.write(f"{name}.hip", SMALL),
                  "-c", *flags, "-o", output or f"{name}.o")

    def bytes(self, name):
        return (self.folder / name).read_bytes()

    def rewrite(self, old, new):
        done = self.weave("opt", old, "--waves", "1", "-o", new)
        self.assertEqual((done.stderr, done.stdout.count("proved") > 0), ("", True))
        self.weave("verify", old, new)

    def prepare(self):
        """Gives the new parts, as the runtime prints them."""
        self.write("runtime.c", RUNTIME)
        self.write("main.c", MAIN)
        parts = set()
        for name in ["scale", "other"]:
            self.compile(name)
            self.weave("opt", f"{name}.o", "--waves", "1", "--extract", "gfx90a", "-o", "part")
            parts.add(self.bytes("part").hex())
        return parts

    def loaded_by(self, program):
        return set(self.call(f"./{program}", env={"LD_LIBRARY_PATH": "."}).stdout.split())

    def test_a_program_grows_and_can_still_be_stripped(self):
        parts = self.prepare()
        lld = ["--ld-path=ld.lld-22"]
        for flags in [[], ["-no-pie"], lld, [*lld, "-no-pie"]]:
            self.call("clang-22", "main.c", "runtime.c", "scale.o", "other.o", *flags, "-o", "old")
            self.rewrite("old", "new")
            self.assertGreater(len(self.bytes("new")), len(self.bytes("old")))
            self.assertEqual(self.loaded_by("new"), parts)
            self.assertEqual(self.call("llvm-readelf-22", "--all", "new").stderr, "")
            self.call("llvm-strip-22", "new", "-o", "stripped")
            self.assertEqual(self.loaded_by("stripped"), parts)

    def test_libraries_and_objects_grow(self):
        parts = self.prepare()
        self.call("clang-22", "-shared", "scale.o", "other.o", "-o", "old.so")
        self.call("llvm-ar-22", "rc", "old.a", "scale.o", "other.o")
        self.call("ld.lld-22", "-r", "scale.o", "other.o", "-o", "old.o")
        for kind in ["so", "a", "o"]:
            self.rewrite(f"old.{kind}", f"new.{kind}")
            self.call("clang-22", "main.c", "runtime.c", f"./new.{kind}", "-o", "program")
            self.assertEqual(self.loaded_by("program"), parts)
        self.call("llvm-objdump-22", "--offloading", "new.so")
        self.assertEqual({path.read_bytes().hex() for path in self.folder.glob("new.so*gfx90a")},
                         parts)

    def test_verify_sees_a_change_to_the_host_beside_the_move(self):
        self.prepare()
        self.call("clang-22", "main.c", "runtime.c", "scale.o", "other.o", "-no-pie", "-o", "old")
        self.rewrite("old", "new")
        old, new = (Elf(self.bytes(name)).sections[".hipFatBinSegment"] for name in ["old", "new"])
        self.write("stale", self.bytes("new").replace(new, old))
        self.weave("verify", "old", "stale", status=1)

    def test_a_library_whose_records_are_unknown_does_not_grow(self):
        self.compile("scale")
        self.call("clang-22", "-shared", "scale.o", "-o", "k.so")
        self.call("llvm-objcopy-22", "--rename-section=.hipFatBinSegment=.own", "k.so")
        done = self.weave("opt", "k.so", "--waves", "1", "-o", "same")
        self.assertIn("cannot be moved; --extract 'gfx90a'", done.stderr)
        self.assertEqual(self.bytes("same"), self.bytes("k.so"))

    def code_objects(self):
        for name in ["scale", "other"]:
            self.compile(name, "--cuda-device-only", "--no-gpu-bundle-output", output=name)
            self.rewrite(name, f"{name}.fast")
        return [self.bytes("scale"), self.bytes("other")]

    def kernel_pack(self, objects, compresses):
        table = {"format_version": 1, "toc": {
            f"lib/lib{i}.so": {"gfx90a": dict(type="hsaco", ordinal=i, original_size=len(data))}
            for i, data in enumerate(objects)}}
        if compresses:
            zstd = ctypes.CDLL(ctypes.util.find_library("zstd") or self.lacks("libzstd"))
            body = struct.pack("<I", len(objects))
            for data in objects:
                frame = ctypes.create_string_buffer(2 * len(data))
                size = zstd.ZSTD_compress(frame, ctypes.c_size_t(len(frame)), data,
                                          ctypes.c_size_t(len(data)), 3)
                body += struct.pack("<I", size) + frame.raw[:size]
            table.update(compression_scheme="zstd-per-kernel", zstd_offset=64, zstd_size=len(body))
        else:
            body = b"".join(objects)
            table.update(compression_scheme="none", blobs=[
                {"offset": 64 + sum(map(len, objects[:i])), "size": len(data)}
                for i, data in enumerate(objects)])
        return struct.pack("<4sIQ48x", b"KPAK", 1, 64 + len(body)) + body + pack(table)

    def test_kpack_archives(self):
        objects = self.code_objects()
        for compresses in [False, True]:
            archive = self.kernel_pack(objects, compresses)
            self.rewrite(self.write("old.kpack", archive), "new.kpack")
            self.weave("opt", "new.kpack", "--passes", "", "--extract", "lib/lib1.so/gfx90a", "-o",
                       "part")
            self.assertEqual(self.bytes("part"), self.bytes("other.fast"))
            size = len(self.bytes("part"))
            self.assertIn(b"original_size\xcd" + struct.pack(">H", size), self.bytes("new.kpack"))
            for cut in [10, 100, len(archive) - 5]:
                self.assertIn("damaged", self.weave("lint", self.write("cut", archive[:cut]),
                                                    status=2).stderr)

    def test_a_library_names_its_kpack_archive(self):
        self.write("reference", pack({"kpack_search_paths": ["../.kpack/blas.kpack"]}))
        self.call("llvm-objcopy-22", "--add-section=.rocm_kpack_ref=reference", "/bin/sh", "k.so")
        self.assertIn("../.kpack/blas.kpack", self.weave("lint", "k.so", status=2).stderr)

    def test_a_package_of_version_2_has_many_entries(self):
        objects = self.code_objects()
        images = 32 + 2 * 40
        size = images + sum(map(len, objects))
        header = struct.pack("<4sIQQQ", b"\x10\xff\x10\xad", 2, size, 32, 2)
        entries = b"".join(struct.pack("<HHIQQQQ", 1, 4, 0, images, 0, images + i * len(objects[0]),
                                       len(data)) for i, data in enumerate(objects))
        kernels = self.weave_json("analyze", self.write("p", header + entries + b"".join(objects)))
        self.assertEqual([kernel["name"] for kernel in kernels["kernels"]], ["scale", "other"])
