"""Debug and unwind information stays true through a rewrite."""
import collections
import re

from support import GEMM_MACROS, GEMM_SOURCE, Case

OTHER = """
extern "C" __attribute__((global)) void other(float *x, int n) {
  for (int i = 0; i < n; ++i)
    x[0] = x[0] * x[1];
}
"""
# What a rewrite of this kernel moves and copies, but does not make.
MOVED = ("v_mfma", "ds_read", "ds_write", "global_load", "global_store", "s_barrier")


class DebugInformation(Case):
    def compile(self, *flags):
        self.write("k.hip", f'#include "{GEMM_SOURCE}"\n{OTHER}')
        self.call("clang-22", "-x", "hip", "-O3", "-nogpulib", "-nogpuinc", *GEMM_MACROS, "k.hip",
                  "--offload-arch=gfx90a", "--cuda-device-only", "-S", *flags, "-o", "k.s")

    def assemble(self, name):
        version = "4" if ".debug_ranges" in self.read(f"{name}.s") else "5"
        self.call("llvm-mc-22", "-triple=amdgcn-amd-amdhsa", "-mcpu=gfx90a", "-filetype=obj",
                  f"-dwarf-version={version}", f"{name}.s", "-o", f"{name}.o")
        self.link(name)

    def link(self, name, *flags):
        self.call("ld.lld-22", "-shared", "--build-id", "--eh-frame-hdr", *flags, f"{name}.o", "-o",
                  f"{name}.hsaco")

    def rewrite(self, old, new):
        done = self.weave("opt", old, "--kernel", "gemm", "--effort", 1, "-o", new)
        self.assertEqual(done.stderr, "")
        self.assertIn("proved", done.stdout)
        self.weave("verify", old, new)

    def instructions(self, name, kernel):
        """Each one's address and mnemonic."""
        text = self.call("llvm-objdump-22", f"--disassemble-symbols={kernel}", name).stdout
        return [(int(address, 16), mnemonic)
                for mnemonic, address in re.findall(r"^\t(\w+).*// (\w+):", text, re.M)]

    def places(self, name, kernel):
        """Each instruction's mnemonic, its line, and the calls that it was inlined through."""
        addresses, mnemonics = zip(*self.instructions(name, kernel))
        text = self.call("llvm-symbolizer-22", "--obj", name,
                         input="\n".join(map(hex, addresses))).stdout
        frames = [block.split("\n") for block in text.strip().split("\n\n")]
        return [(mnemonic, frame[1], frame[::2]) for mnemonic, frame in zip(mnemonics, frames)]

    def variables(self, name, kernel):
        """Where those of a function are, without the addresses."""
        text = self.call("llvm-dwarfdump-22", f"--name={kernel}", "--show-children", name).stdout
        ranges = re.findall(r"\[0x(\w+), 0x(\w+)\): (.*)", text)
        return ([(int(end, 16) - int(begin, 16), place) for begin, end, place in ranges
                 if begin != end] + re.findall(r"DW_AT_location\s+\((DW_OP_b?reg.*)", text))

    def check(self, old, new):
        self.assertIn("No errors", self.call("llvm-dwarfdump-22", "--verify", new).stdout)
        self.assertEqual(self.places(old, "other"), self.places(new, "other"))
        self.assertEqual(self.variables(old, "other"), self.variables(new, "other"))
        self.assertTrue(self.variables(old, "gemm") and self.variables(old, "other"))
        self.assertEqual(self.variables(new, "gemm"), [])
        before, after = (collections.Counter((mnemonic, line) for mnemonic, line, _
                                             in self.places(name, "gemm")
                                             if mnemonic.startswith(MOVED)) for name in (old, new))
        self.assertEqual(set(before), set(after))
        self.assertEqual(before - after, collections.Counter())

    def test_linked_and_relocatable_objects_of_both_versions(self):
        for version in ["-gdwarf-4", "-gdwarf-5"]:
            self.compile("-g", version)
            self.assemble("k")
            self.rewrite("k.hsaco", "fast.hsaco")
            self.check("k.hsaco", "fast.hsaco")
            calls = {(line, *inlined) for _, line, inlined in self.places("k.hsaco", "gemm")}
            for _, line, inlined in self.places("fast.hsaco", "gemm"):
                self.assertTrue(any(call[0] == line and set(inlined) <= set(call)
                                    for call in calls))
            self.rewrite("k.o", "later.o")
            self.link("later")
            self.check("k.hsaco", "later.hsaco")

    def test_compressed_sections(self):
        self.compile("-g")
        self.assemble("k")
        self.link("k", "--compress-debug-sections=zlib")
        self.rewrite("k.hsaco", "fast.hsaco")
        self.check("k.hsaco", "fast.hsaco")

    def test_assembly_forgets_where_the_variables_of_a_rewritten_function_are(self):
        for version in ["-gdwarf-4", "-gdwarf-5"]:
            self.compile("-g", version)
            self.rewrite("k.s", "fast.s")
            self.assemble("k")
            self.assemble("fast")
            self.check("k.hsaco", "fast.hsaco")

    def test_frame_entries_follow_and_the_build_id_changes(self):
        self.compile("-g")
        self.write("k.s", self.read("k.s").replace(".cfi_sections ", ".cfi_sections .eh_frame, "))
        self.assemble("k")
        self.rewrite("k.hsaco", "fast.hsaco")
        self.rewrite("k.o", "later.o")
        self.link("later")
        for name in ["fast.hsaco", "later.hsaco"]:
            symbols = self.call("llvm-nm-22", "-nS", name).stdout
            functions = [(int(start, 16), int(start, 16) + int(size, 16))
                         for start, size in re.findall(r"(\w+) (\w+) T", symbols)]
            frames = re.findall(r"FDE .* pc=(\w+)\.\.\.(\w+)",
                                self.call("llvm-dwarfdump-22", "--eh-frame", name).stdout)
            self.assertEqual([(int(a, 16), int(b, 16)) for a, b in frames], functions * 2)
            starts = re.findall(r"initial_location: (\w+)",
                                self.call("llvm-readelf-22", "--unwind", name).stdout)
            self.assertEqual([int(start, 16) for start in starts], [f[0] for f in functions] * 2)
        old, new = (re.search("Build ID: (.*)", self.call("llvm-readelf-22", "-n", name).stdout)[1]
                    for name in ["k.hsaco", "fast.hsaco"])
        self.assertNotEqual(old, new)

    def test_a_damaged_table_of_lists_is_no_crash(self):
        self.compile("-g")
        self.write("k.s", re.sub(r".*; DW_AT_loclists_base\n(?=\t.byte\t\d+ +; Abbrev)",
                                 ".long 1 << 20\n", self.read("k.s")))
        self.assemble("k")
        self.assertIn("[debug-information]",
                      self.weave("opt", "k.hsaco", "--effort", 0, "-o", "same").stderr)

    def test_what_cannot_be_kept_leaves_the_object_as_it_was(self):
        self.compile("-g")
        self.write("k.s", self.read("k.s") + '.section .debug_novel,"",@progbits\n.quad gemm\n')
        self.assemble("k")
        done = self.weave("opt", "k.hsaco", "--effort", 1, "-o", "same")
        self.assertIn("does not know .debug_novel", done.stderr)
        self.assertEqual(*((self.folder / name).read_bytes() for name in ["k.hsaco", "same"]))
