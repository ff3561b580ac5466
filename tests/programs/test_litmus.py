"""Release and acquire survive `opt`. GCNWEAVE_LITMUS_PROGRAM names another gcnweave to try."""
import os
import re

import litmus
from support import GCNWEAVE, ROOT, Case

PROGRAM = os.environ.get("GCNWEAVE_LITMUS_PROGRAM", GCNWEAVE)


class Litmus(Case):
    def check(self, compiler, *targets):
        self.need(compiler)
        tests = litmus.suite()
        self.write("suite.hip", litmus.PRELUDE + "\n".join(test.source for test in tests))
        for target in targets:
            with self.subTest(target):
                self.call(compiler, "-x", "hip", "--cuda-device-only", "-nogpulib", "-nogpuinc",
                          "-O3", f"--offload-arch={target}", "-S", "suite.hip", "-o", "before.s")
                # LLVM leaves some hazards open where paths join, which is no reason to skip a test.
                done = self.call(PROGRAM, "opt", "before.s", "-o", "after.s", "--waves", "1",
                                 "--effort", "0", "--no-cache", "--disable", "missing-nop")
                found = litmus.violations(tests, self.read("before.s"), self.read("after.s"))
                self.assertEqual(len(found), 0, found[:5])
                self.assertEqual(done.stderr, "")
                self.assertGreater(len(re.findall("proved$", done.stdout, re.M)), len(tests) / 4,
                                   "a loop that is left alone shows nothing")

    def test_clang_15(self):
        self.check("clang-15", "gfx908", "gfx90a", "gfx940")

    def test_clang_19(self):
        self.check("clang-19", "gfx908", "gfx90a", "gfx942")

    def test_clang_22(self):
        self.check("clang-22", "gfx908", "gfx90a", "gfx942", "gfx950")

    def test_a_flag_stays_behind_its_data_whatever_its_use_or_width(self):
        # A number of trips at which the launch gains.
        for name, trips in (("index", "2"), ("folded", "2"), ("float", "64"), ("wide", "4")):
            source = ROOT / f"tests/cases/proof/flag_{name}.s"
            self.call(PROGRAM, "opt", source, "-o", "after.s", "--strict", "--trips", trips)
            self.assertIn(".Lweave", self.read("after.s"))
            kernel = litmus.kernels_of(self.read("after.s"))["k"]
            issued, _ = litmus.margins(kernel, "global_store_dword", r"ds_write_b\d+", "s_barrier")
            self.assertEqual(issued, 1, name)

    def test_a_load_is_complete_at_the_barrier_before_its_buffer_is_freed(self):
        source = ROOT / "tests/cases/proof/read_then_signal.s"
        self.call(PROGRAM, "opt", source, "-o", "after.s", "--strict")
        kernel = litmus.kernels_of(self.read("after.s"))["k"]
        self.assertEqual(litmus.margins(kernel, "global_load_dwordx4", "s_barrier")[1], 1)

    def test_the_check_sees_a_swap_and_a_lost_wait(self):
        test = litmus.Litmus("k", "", [(litmus.FLAG_LOAD, litmus.DATA_LOAD)])
        flag, wait, data = "ds_read_u16 v1, v0", "s_waitcnt lgkmcnt(0)", "global_load_dword v2"

        def loop(*lines):
            return "\n".join(["k:", ".Ltop:", *lines, "s_cbranch_scc1 .Ltop", ".Lfunc_end0:"])
        right = loop(flag, wait, data)
        self.assertEqual(litmus.violations([test], right, right), [])
        for wrong in loop(data, flag, wait), loop(flag, data, wait):
            self.assertEqual(len(litmus.violations([test], right, wrong)), 1)
