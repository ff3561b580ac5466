"""disassemble and assemble."""
import re

from elf import Elf
from support import SMALL, Case

CALLER = """
__attribute__((device)) int table[4] = {1, 2, 3, 4};
__attribute__((device)) int *pointer = table + 1;
__attribute__((device)) static const float weights[5] = {1, 2.5, 3, 4, 7};
__attribute__((device, noinline)) float weigh(int i) { return weights[i] * table[i]; }
extern "C" GLOBAL void caller(float *out, int i) { *out = weigh(i) + *pointer; }
"""


class Editing(Case):
    def compile(self, output, *flags, target="gfx90a"):
        self.call("clang-22", "-x", "hip", "-O3", "-nogpulib", "-nogpuinc", "-DSTEPS=4", "-fPIC",
                  f"--offload-arch={target}", self.write("k.hip", SMALL + CALLER), *flags, "-o",
                  output)

    def code_object(self, *flags, **options):
        self.compile("k.hsaco", "--cuda-device-only", "--no-gpu-bundle-output", *flags, **options)
        self.weave("disassemble", "k.hsaco", "-o", "k.s")

    def bytes(self, name):
        return (self.folder / name).read_bytes()

    def edit(self, pattern, replacement):
        text, count = re.subn(pattern, replacement, self.read("k.s"), count=1)
        self.assertEqual(count, 1, pattern)
        self.write("k.s", text)

    def test_an_unedited_text_gives_the_same_object(self):
        for target in ["gfx900", "gfx90a:xnack-", "gfx942:sramecc+:xnack+", "gfx950"]:
            self.code_object(target=target)
            self.weave("assemble", "k.s", "--into", "k.hsaco", "-o", "same")
            self.assertEqual(self.bytes("same"), self.bytes("k.hsaco"))
            self.weave("assemble", "k.s", "-o", "anew")
            command = re.search("llvm-mc (.*)", self.read("k.s"))[1].split()
            self.call("llvm-mc-22", *command, "k.s", "-o", "mc.o")
            self.call("ld.lld-22", "-shared", "mc.o", "-o", "linked")
            old = Elf(self.bytes("k.hsaco"))
            for new in Elf(self.bytes("anew")), Elf(self.bytes("linked")):
                self.assertEqual(new.symbol("scale"), old.symbol("scale"))
                self.assertEqual(new.descriptor("caller"), old.descriptor("caller"))
                self.assertEqual(new.sections[".note"], old.sections[".note"])
            self.weave("disassemble", "anew", "-o", "again.s")
            self.assertEqual(*(re.findall(r".*; \+0x.*", self.read(name))
                               for name in ["k.s", "again.s"]))

    def test_verify_tells_a_harmless_edit_from_a_harmful_one(self):
        self.code_object("-g")
        self.edit(r"\tv_mfma", "\ts_nop 1\n" * 100 + "\tv_mfma")
        self.weave("assemble", "k.s", "--into", "k.hsaco", "-o", "longer")
        self.assertEqual(len(Elf(self.bytes("longer")).symbol("scale")),
                         len(Elf(self.bytes("k.hsaco")).symbol("scale")) + 400)
        self.weave("verify", "k.hsaco", "longer")
        self.call("llvm-dwarfdump-22", "--verify", "longer")
        self.edit(r"(v_mov_b32.*), 2\.0 ", r"\1, 4.0 ")
        self.weave("assemble", "k.s", "--into", "k.hsaco", "-o", "wrong")
        self.weave("verify", "k.hsaco", "wrong", status=1)

    def test_descriptors_metadata_and_data_can_be_edited(self):
        self.code_object()
        self.edit(r"group_segment_fixed_size 0", "group_segment_fixed_size 4096")
        self.edit(r"max_flat_workgroup_size: 64", "max_flat_workgroup_size: 1000")
        self.edit(r"\.byte 0x01, 0x00, 0x00, 0x00, 0x02", ".byte 9, 0, 0, 0, 2")
        self.weave("assemble", "k.s", "--into", "k.hsaco", "-o", "edited")
        new = Elf(self.bytes("edited"))
        self.assertEqual(new.descriptor("scale")[:4], (4096).to_bytes(4, "little"))
        self.assertIn(b"workgroup_size\xcd\x03\xe8", new.sections[".note"])
        self.assertEqual(new.symbol("table")[0], 9)

    def test_an_edit_goes_back_into_its_library(self):
        self.compile("libk.so", "-shared", "-no-hip-rt", "--offload-arch=gfx942")
        self.assertIn("--part: gfx90a, gfx942",
                      self.weave("disassemble", "libk.so", status=2).stderr)
        self.weave("disassemble", "libk.so", "--mcpu", "gfx90a", "--kernel", "scale", "-o", "k.s")
        self.edit(r"\tv_mfma", "\ts_nop 1\n" * 2000 + "\tv_mfma")
        self.weave("assemble", "k.s", "--into", "libk.so", "-o", "new.so")
        self.weave("verify", "libk.so", "new.so")
        text = self.weave("disassemble", "new.so", "--part", "gfx90a").stdout
        self.assertGreaterEqual(text.count("s_nop 1 "), 2000)

    def test_what_an_edit_breaks_is_said(self):
        self.code_object()
        self.edit(r"\ts_waitcnt lgkmcnt\(0\).*\n(?=(.*\n){0,3}\ts_cmp)", "")
        into = ["--into", "k.hsaco", "-o", "out"]
        self.assertIn("[missing-wait]", self.weave("assemble", "k.s", *into, "--strict",
                                                   status=1).stderr)
        self.assertFalse((self.folder / "out").exists())
        self.edit(r"\n\t.p2align 8\n\t.type caller", "\n.type more,@function\nmore: s_endpgm\\g<0>")
        self.assertIn("the text has the function 'more'",
                      self.weave("assemble", "k.s", *into, status=2).stderr)
        self.edit(r"\tv_mfma", "\tv_nonsense\n\tv_mfma")
        self.assertRegex(self.weave("assemble", "k.s", *into, status=2).stderr, r"k.s:\d+:2: error")
        self.weave("disassemble", "k.s", status=2)

    def test_code_that_counts_its_own_bytes_may_not_move(self):
        self.write("a.s", ".type f,@function\nf: s_call_b64 s[0:1], 1\ns_nop 0\ns_endpgm\n")
        self.weave("assemble", "a.s", "--mcpu", "gfx942", "-o", "a.o")
        self.weave("disassemble", "a.o", "-o", "k.s")
        self.edit(r"s_nop 0", "s_nop 1")
        self.weave("assemble", "k.s", "--into", "a.o", "-o", "b.o")
        self.edit(r"\ts_endpgm", "\ts_nop 0\n\ts_endpgm")
        self.assertIn("must keep their offsets",
                      self.weave("assemble", "k.s", "-o", "b.o", status=2).stderr)
