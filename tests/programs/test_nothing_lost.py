"""No input is overwritten, no output is stale, and no failure passes in silence."""
import json
import os
import shutil
import stat
import struct
import subprocess

from support import GCNWEAVE, GEMM, Case

UNWAITED = "global_load_dword v1, v0, s[0:1]\nv_add_f32 v3, v1, v2{}\n"
TEMPLATE = """// gcnweave: version 1
// gcnweave: kernel fill
// gcnweave: dynamic N
// gcnweave: grid N
// gcnweave: block 64
#include "config.h"
#if __has_include("local.h")
#define EXTRA 5
#elif !defined(EXTRA)
#define EXTRA 0
#endif
extern "C" __attribute__((global)) void fill(int *x) {
  *x = FACTOR + EXTRA +
#embed "a byte"
  ;
}
"""


class Templates(Case):
    def setUp(self):
        super().setUp()
        self.write("k.hip", TEMPLATE)
        self.write("in c/config.h", "#define FACTOR 0x2000\n")
        self.write("a byte", b"\0")
        self.write("flags", "")

    def specialize(self, output="k.s", *flags, **options):
        self.weave("specialize", "k.hip", "--mcpu", "gfx942", "--shape", "N=1", "--emit", "asm",
                   "--flag=-Iin c", "--flag=@flags", "--compiler", "clang-22", "-o", output, *flags,
                   **options)

    def test_a_hit_means_that_the_compiler_would_see_the_same(self):
        for entries, (name, content, value) in enumerate(
                (("unrelated", "", "0x2000"), ("config.h", "#define FACTOR 0x3000\n", "0x3000"),
                 ("flags", "-DEXTRA=1", "0x3001"), ("a byte", b"\x10", "0x3011"),
                 ("local.h", "", "0x3015")), 1):
            self.write(name, content)
            for _ in range(2):
                self.specialize()
                self.assertIn(value, self.read("k.s"))
                self.assertIn(f"entries: {entries}\n", self.weave("cache", "stats").stdout)

    def test_nothing_that_the_compiler_reads_is_overwritten(self):
        for name in ("in c/config.h", "a byte", "flags", "k.hip"):
            before = self.read(name)
            for flags in ([], ["--no-cache"]):
                self.specialize(name, *flags, status=2)
            self.assertEqual(self.read(name), before)


class Inputs(Case):
    def lint(self, *arguments, status):
        return self.weave("lint", "--mcpu", "gfx942", *arguments, status=status)

    def test_tritons_metadata_and_the_ir_are_inputs(self):
        shutil.copy(GEMM, self.folder / "k.amdgcn")
        metadata = self.write("k.json", '{"name": "gemm", "shared": 0, "num_warps": 4}').read_text()
        self.weave("opt", "k.amdgcn", "-o", "o.s", "--report", "k.json", status=2)
        self.weave("analyze", "k.amdgcn", "-o", "k.json", status=2)
        self.assertEqual(self.read("k.json"), metadata)
        self.weave("opt", "k.amdgcn", "--ir", self.write("k.ll", "; ModuleID\n"), "-o", "k.ll",
                   status=2)
        (self.folder / "k.json").unlink()
        for _ in range(2):
            self.weave("opt", "k.amdgcn", "-o", "o.s", "--report", "k.json")

    def test_a_baseline_is_renewed_in_place(self):
        for name in ("kept.s", "mended.s", "elsewhere.s", "new.s"):
            self.write(name, UNWAITED.format(""))
        self.lint("kept.s", "mended.s", "elsewhere.s", "-o", "known.json", status=1)
        self.write("mended.s", "s_endpgm\n")
        renew = ["kept.s", "mended.s", "new.s", "--baseline", "known.json", "-o", "known.json"]
        self.lint(*renew, "--format", "sarif", status=2)
        self.lint(*renew, status=1)
        findings = json.loads(self.read("known.json"))["findings"]
        self.assertEqual(sorted(x["file"] for x in findings if x["severity"] == "error"),
                         ["elsewhere.s", "kept.s", "new.s"])
        self.lint(*renew, status=0)

    def test_a_comment_silences_only_what_it_names(self):
        for words, status in (("", 0), (" -- it is early", 0), (" (missing-wait)", 0),
                              (": bank-conflict, missing-wait", 0), (" (bank-conflict)", 1),
                              (" bank-conflict", 1), ("[bank-conflict]", 1), (" mising-wait", 1),
                              ("-next-line", 1), ("(bank-conflict) not missing-wait", 1)):
            with self.subTest(words):
                self.lint(self.write("k.s", UNWAITED.format(" ; gcnweave: ignore" + words)),
                          status=status)

    def test_a_cut_line_costs_a_summary_only_that_record(self):
        for name in ("a/k.s", "b/k.s", "c/k.s"):
            self.weave("opt", "-i", self.write(name, GEMM.read_text()), "--summary", "all")
            if name == "b/k.s":
                self.write("all", self.read("all")[:-20])
        done = self.weave("summary", "all")
        self.assertIn("all:2: warning", done.stderr)
        self.assertRegex(done.stdout, r"(?s)2 of 2.*a/k.s.*c/k.s")
        self.weave("summary", "a/k.s", status=2)

    def test_a_trace_number_is_read_if_it_has_one_meaning(self):
        def cycles(latency, idle="0", status=0):
            self.write("t.csv", "Vaddr;Instruction;Hitcount;Latency;Idle\n"
                       f"0;v_mov_b32 v0, 0;100;{latency};0\n4;s_cbranch_scc1 65534;100;0;{idle}\n")
            done = self.weave("analyze", "t.csv", "--mcpu", "gfx942", "--format", "json",
                              status=status)
            return done.stderr or json.loads(done.stdout)["kernels"][0]["loops"][0][
                "measured_cycles"]
        for cell in ("4E+03", "4,0e3", "4 000", "4000.000", "4,000.00", "4'000"):
            self.assertEqual(cycles(cell), cycles("4000"), cell)
        self.assertEqual(cycles("4.000", "1.200"), cycles("4000", "1200"))
        self.assertEqual(cycles("400.000", "0.000"), cycles("400"))
        self.assertIn("may be 4 or 4000", cycles("4.000", status=2))
        self.assertIn("not a whole number", cycles("4.5", status=2))


class Outputs(Case):
    def setUp(self):
        super().setUp()
        self.kernel = self.write("k.s", GEMM.read_text())
        self.rewritten = self.weave("opt", "k.s").stdout

    def test_stdout_under_another_name_is_stdout(self):
        for name in ("/dev/stdout", "/dev/fd/1"):
            self.assertEqual(self.weave("opt", "k.s", "-o", name).stdout, self.rewritten)
            with open(self.write("log", "earlier\n"), "a") as log:
                self.start(GCNWEAVE, "opt", "k.s", "-qo", name, stdout=log).wait()
            self.assertEqual(self.read("log"), "earlier\n" + self.rewritten)

    def test_a_full_stdout_is_an_error(self):
        for arguments in (["opt", "k.s", "-o", "o.s"], ["verify", "k.s", "k.s"], ["cache", "stats"],
                          ["--help"], ["lint", "k.s"]):
            with self.subTest(arguments), open("/dev/full", "w") as full:
                self.assertEqual(
                    self.start(GCNWEAVE, *arguments, stdout=full, stderr=subprocess.DEVNULL).wait(),
                    2)

    def test_any_name_can_be_written(self):
        (self.folder / "a%2Fb").mkdir()
        (self.folder / "dangling").symlink_to("a%2Fb/target.s")
        for name in ("a%2Fb/100%.s", "k" * 253 + ".s", "dangling"):
            self.weave("opt", "k.s", "-o", name)
            self.assertEqual(self.read(name), self.rewritten)
        self.assertEqual(self.read("a%2Fb/target.s"), self.rewritten)

    def test_the_name_chooses_the_format_of_findings(self):
        self.weave("lint", "k.s", "-o", "findings.sarif")
        self.assertEqual(json.loads(self.read("findings.sarif"))["version"], "2.1.0")

    def test_access_is_neither_widened_nor_narrowed(self):
        anyone = 2**32 - 1
        entries = [(1, 7, anyone), (2, 6, 1234), (4, 0, anyone), (16, 6, anyone), (32, 0, anyone)]
        acl = struct.pack("<I", 2) + b"".join(struct.pack("<HHI", *entry) for entry in entries)
        os.setxattr(self.kernel, "system.posix_acl_access", acl)
        self.weave("opt", "k.s", "-o", "program")
        self.assertTrue(os.access(self.folder / "program", os.X_OK))
        self.weave("opt", "-i", "k.s")
        self.assertEqual(self.read("k.s"), self.rewritten)
        self.assertEqual(os.getxattr(self.kernel, "system.posix_acl_access"), acl)
        results = self.folder / "cache/gcnweave/results"
        self.assertEqual({stat.S_IMODE(x.stat().st_mode) for x in (results, *results.iterdir())},
                         {0o700, 0o600})

    def test_a_kill_leaves_another_users_file_whole(self):
        if os.getuid() != 0:
            self.skipTest("only root can be two users")
        self.need("strace", "setpriv")
        program = shutil.copy(GCNWEAVE, self.folder)
        self.folder.chmod(0o777)
        self.kernel.chmod(0o666)
        self.call("strace", "-f", "-P", self.kernel, "-e", "inject=write:signal=KILL", "setpriv",
                  "--reuid=1234", "--regid=1234", "--clear-groups", program, "opt", "-i", "k.s",
                  "--no-cache", status=-9)
        self.assertEqual(self.read("k.s"), GEMM.read_text())
        self.assertEqual([x.read_text() for x in self.folder.glob("k.s.tmp*")], [self.rewritten])


class ObjectLinking(Case):
    def test_the_counts_for_the_linker_rise_with_the_descriptor(self):
        record = "\t.amdgpu_info gemm\n.amdgpu_flags 1\n.amdgpu_num_vgpr 1\n.end_amdgpu_info\n"
        self.weave("opt", self.write("k.s", GEMM.read_text() + record), "-o", "o.s", "--strict")
        rewritten = self.read("o.s")
        self.assertNotIn(record, rewritten)
        self.weave("verify", "k.s", "o.s")
        stale = self.write("stale.s", rewritten[:rewritten.index("\t.amdgpu_info")] + record)
        self.assertIn("must be at least", self.weave("verify", "k.s", stale, status=1).stderr)
        self.weave("verify", "k.s", self.write("other.s", rewritten.replace("flags 1", "flags 0")),
                   status=1)
