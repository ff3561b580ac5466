import json
import os
import pty
import re
import resource
import subprocess

from support import GCNWEAVE, GEMM, ROOT, Case, sample


class Opt(Case):
    def test_twice_verbose_tells_what_the_search_tried(self):
        self.assertEqual(self.weave("opt", GEMM, "-o", "k.s", "-v").stderr, "")
        log = self.weave("opt", GEMM, "-o", "k.s", "-vv").stderr
        self.assertRegex(log, r"gemm \.LBB0_2: \[rename.*\].*: 0\.\d+ of the time")
        self.assertRegex(log, r": chosen\n")

    def test_files_pipes_and_in_place_agree(self):
        summary = self.weave("opt", GEMM, "-o", "out.s")
        self.assertRegex(summary.stdout, r"gemm \.LBB0_2: \d+ -> \d+ modelled cycles .* proved")
        self.assertEqual(summary.stderr, "")
        piped = self.weave("opt", "-", "-o", "-", input=GEMM.read_text())
        self.assertEqual((piped.stdout, piped.stderr), (self.read("out.s"), summary.stdout))
        copies = [self.write(name, GEMM.read_bytes()) for name in ("a.s", "b c.s")]
        self.weave("opt", "-i", "-q", copies[0], "missing.s", copies[1], status=2)
        self.assertEqual([copy.read_text() for copy in copies], [piped.stdout] * 2)
        self.assertIn("proved", self.weave("verify", GEMM, "out.s").stdout)

    def test_a_failure_keeps_the_earlier_output(self):
        self.write("out.s", "earlier")
        bad = self.write("bad.s", GEMM.read_text().replace("s_barrier", "s_barrel", 1))
        self.assertRegex(self.weave("opt", bad, "-o", "out.s", status=2).stderr,
                         r"bad\.s:\d+:\d+: error: unknown instruction .* \[syntax\]\n.*\n *\^")
        self.weave("opt", GEMM, "-o", "out.s", status=2,
                   preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096)))
        self.assertEqual(self.read("out.s"), "earlier")
        self.assertEqual(list(self.folder.glob("out.s.*")), [])
        self.assertIn("no/out.s", self.weave("opt", GEMM, "-o", "no/out.s", status=2).stderr)

    def test_bad_usage_gets_status_2(self):
        for arguments in ([], ["frobnicate"], ["opt"], ["opt", GEMM, GEMM], ["verify", GEMM],
                          ["opt", GEMM, "--effort", "9"], ["opt", GEMM, "--dynamic-lds", "-1"],
                          ["opt", GEMM, "--passes", "interleave"], ["opt", GEMM, "--mcpu", "x86"],
                          ["opt", GEMM, "--report", "r.pdf"], ["opt", GEMM, "--kernel", "nope"],
                          ["analyze", GEMM, "--format", "sarif"], ["cache", "melt"], ["tune"]):
            with self.subTest(arguments):
                self.assertIn("error:", self.weave(*arguments, status=2).stderr)

    def test_help_version_and_manual_cover_every_command(self):
        self.assertRegex(self.weave("--version").stdout, r"^gcnweave \d+\.\d+\.\d+\n$")
        manual = (ROOT / "docs/gcnweave.1").read_text().replace("\\-", "-")
        for command in ("opt", "analyze", "calibrate", "verify", "lint", "specialize", "tune",
                        "summary", "cache"):
            words = self.weave(command, "--help").stdout.replace(",", " ").split()
            for word in [command, *(w for w in words if w.startswith("--") and "=" not in w)]:
                self.assertIn(word.rstrip(".;:"), manual)
        passes = re.search(r"passes = \[(.*?)\]", (ROOT / "rules/mfma-interleave.toml").read_text(),
                           re.S)[1]
        self.assertIn(", ".join(re.findall(r'"(.+?)"', passes)[:-1]), manual)

    def test_lint_errors_leave_the_kernel_and_fail_only_if_strict(self):
        done = self.weave("opt", GEMM, "--dynamic-lds", 40000, "-o", "out.s")
        self.assertIn("[lds-limit]", done.stderr)
        self.assertIn("lint error lds-limit; mend it, or pass --disable lds-limit", done.stdout)
        self.assertEqual(self.read("out.s"), GEMM.read_text())
        self.weave("opt", GEMM, "--dynamic-lds", 40000, "--strict", status=1)

    def test_verify_names_both_lines_and_the_rule(self):
        good, bad = (ROOT / f"tests/cases/write_sunk_past_barrier.{x}.s" for x in ("good", "bad"))
        self.assertRegex(self.weave("verify", good, bad, status=1).stderr,
                         r"(?s)bad\.s:\d+.*not proved.*\[barrier-order\].*good\.s:\d+")

    def test_cache_is_keyed_by_options_and_survives_damage(self):
        def entries():
            return int(self.weave("cache", "stats").stdout.split("entries: ")[1].split()[0])
        expected = self.weave("opt", GEMM, "--no-cache").stdout
        self.assertEqual(entries(), 0)
        copies = [self.start(GCNWEAVE, "opt", GEMM, "-q", stdout=subprocess.PIPE) for _ in range(6)]
        self.assertEqual([copy.communicate()[0] for copy in copies], [expected] * 6)
        self.assertEqual(entries(), 1)
        next(self.folder.glob("cache/gcnweave/results/*")).write_text("rubbish")
        self.assertEqual(self.weave("opt", GEMM).stdout, expected)
        for rules in ("", "[rule.mfma-interleave]\nenabled = false\n"
                          "[rule.straight-line]\nenabled = false"):
            last = self.weave("opt", GEMM, "--rules", self.write("r.toml", rules)).stdout
        self.assertEqual((last, entries()), (GEMM.read_text(), 3))
        self.weave("cache", "clear")
        self.assertEqual(entries(), 0)


class Analyze(Case):
    def test_json_has_the_promised_fields(self):
        kernel = self.weave_json("analyze", GEMM)["kernels"][0]
        self.assertEqual((kernel["name"], kernel["occupancy"], kernel["limited_by"]),
                         ("gemm", 1, "lds"))
        loop = kernel["loops"][0]
        self.assertEqual((loop["label"], loop["bound"]), (".LBB0_2", 16 * 64))
        self.assertIn("s_waitcnt", GEMM.read_text().splitlines()[loop["stalls"][0]["line"] - 1])
        three = self.weave_json("analyze", GEMM, "--waves", 3)["kernels"][0]["loops"][0]
        self.assertEqual(three["bound"], 3 * loop["bound"])

    def test_the_report_of_opt_agrees_with_analyze_of_its_output(self):
        self.weave("opt", sample("m32-twobuf-buffer_gfx950"), "-o", "out.s", "--report", "r.json")
        reported = json.loads(self.read("r.json"))["kernels"][0]["loops"][0]
        again = self.weave_json("analyze", "out.s")["kernels"][0]["loops"][0]
        self.assertEqual((again["label"], again["cycles"]),
                         (reported["label"], reported["after"]["cycles"]))

    def test_trace_has_slices_that_do_not_overlap(self):
        self.weave("opt", GEMM, "-o", "out.s", "--report", "r.trace.json")
        free = {}
        for event in json.loads(self.read("r.trace.json"))["traceEvents"]:
            if event["ph"] == "X":
                self.assertGreaterEqual(event["ts"], free.get((event["pid"], event["tid"]), 0))
                free[event["pid"], event["tid"]] = event["ts"] + event["dur"]
        self.assertEqual(len(free), 14)

    def on_terminal(self, *arguments, **env):
        ours, theirs = pty.openpty()
        self.start(GCNWEAVE, *arguments, stdout=theirs, stderr=theirs,
                   env={"TERM": "xterm", "NO_COLOR": "", **env})
        os.close(theirs)
        shown = b""
        with open(ours, "rb", buffering=0) as terminal:
            try:
                while chunk := terminal.read(4096):
                    shown += chunk
            except OSError:  # This is how a terminal ends.
                pass
        return shown.decode()

    def test_colour_follows_the_terminal(self):
        piped = self.weave("analyze", GEMM, "--timeline").stdout
        self.assertRegex(piped, r"matrix \| +#+")
        self.assertNotIn("\x1b", piped)
        self.assertIn("\x1b[", self.on_terminal("analyze", GEMM))
        self.assertNotIn("\x1b", self.on_terminal("analyze", GEMM, NO_COLOR="1"))

    def test_progress_shows_on_a_terminal_only(self):
        arguments = ["opt", sample("wgrad_f16-256"), "--effort", 5, "-j", 1, "--no-cache",
                     "-o", "out.s"]
        self.assertIn("of 2 functions", self.on_terminal(*arguments))
        self.assertEqual(self.weave(*arguments).stderr, "")


class Specialize(Case):
    def test_one_shape_gives_a_code_object_and_its_geometry(self):
        kernel = self.weave_json("specialize", "gemm", "--mcpu", "gfx942", "--shape",
                                 "M=256,N=4096,K=4096", "-o", "k.hsaco")["kernels"][0]
        self.assertEqual((kernel["grid"], kernel["block"]), ([32, 2, 1], [256, 1, 1]))
        notes = self.call("llvm-readelf-22", "-h", "--notes", "--dyn-syms", "k.hsaco").stdout
        for part in ("DYN", "gemm.kd", "amdgcn-amd-amdhsa--gfx942"):
            self.assertIn(part, notes)

    def test_many_shapes_are_checked_before_any_is_built(self):
        arguments = ["specialize", "decode-gemv", "--mcpu", "gfx90a", "--emit", "asm", "-o", "out",
                     "--shapes", self.write("shapes", "N=8,K=4096 # one\r\n\nN=16, K=7\n")]
        self.assertRegex(self.weave(*arguments, status=2).stderr, r"shapes:3:.*K=7")
        self.assertFalse((self.folder / "out").exists())
        self.write("shapes", "N=8,K=4096 # one\r\n\nN=16, K=8\n")
        self.weave(*arguments)
        self.assertEqual(sorted(os.listdir(self.folder / "out")),
                         ["decode_gemv-N16-K8.s", "decode_gemv-N8-K4096.s"])

    def test_a_template_may_use_the_hip_headers(self):
        self.need("hipcc")
        self.need_system_toolchain()
        self.write("t.hip", "// gcnweave: kernel k\n// gcnweave: dynamic N\n// gcnweave: grid 1\n"
                   "// gcnweave: block N\n#include <hip/hip_runtime.h>\n"
                   'extern "C" __global__ void k(int *p) { p[threadIdx.x] = N; }\n')
        self.weave("specialize", "t.hip", "--mcpu", "gfx90a", "--shape", "N=200", "-o", "k.s",
                   "--emit", "asm")
        self.assertIn("0xc8", self.read("k.s"))
