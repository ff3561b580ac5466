import json
import os
import shutil

from support import ROOT, Case

CLIENT = ROOT / "tests/programs/triton_client.py"


class Triton(Case):
    PYTHON = "GCNWEAVE_TRITON_PYTHON"

    def python(self, *arguments, status=0, **env):
        python = os.environ.get(self.PYTHON)
        self.need(python)
        env = {"PYTHONPATH": f"{ROOT}/python:{ROOT}/samples/src", "PYTHONDONTWRITEBYTECODE": "1",
               "TRITON_CACHE_DIR": str(self.folder / "triton"),
               "TRITON_HIP_LLD_PATH": shutil.which("ld.lld-22"), **env}
        done = self.call(python, *arguments, status=status, env=env)
        return json.loads(done.stdout) if status == 0 else {}, done.stderr

    def compile(self, *arguments, **options):
        return self.python(CLIENT, *arguments, **options)

    def test_the_module_runs_a_program_and_reaches_its_workers(self):
        worker = f"import subprocess, sys; subprocess.check_call([sys.executable, {str(CLIENT)!r}])"
        woven, _ = self.python("-m", "gcnweave_triton", self.write("app.py", worker),
                               GCNWEAVE_SUMMARY="all.jsonl")
        self.assertIn(".Lweave", woven["assembly"])
        self.assertIn("1 of 1 function rewritten", self.weave("summary", "all.jsonl").stdout)

    def test_the_card_is_passed_on(self):
        pretend = ("import sys, types, gcnweave_triton as hook; "
                   "cuda = types.SimpleNamespace(is_initialized=lambda: True, "
                   "get_device_name=lambda: 'AMD Instinct MI308X'); "
                   "sys.modules['torch'] = types.SimpleNamespace(cuda=cuda); "
                   "hook._run(open(sys.argv[1]).read(), 'target triple = \"amdgcn-amd-amdhsa\"', "
                   "'k', 0); print('{}')")
        kernel = ROOT / "samples/triton_gemvq4_f16-128-w4s1_gfx942.s"
        self.python("-c", pretend, kernel, GCNWEAVE_DUMP_DIR="dump")
        report = json.loads(next((self.folder / "dump").glob("*.json")).read_text())
        self.assertEqual(report["kernels"][0]["launch"]["gpu"], "mi308x")

    def measure(self, plain, rewritten, program, cache="triton"):
        return self.python(ROOT / "tests/programs/triton_stand_in.py", plain, rewritten, program,
                           TRITON_CACHE_DIR=str(self.folder / cache))[0]

    def test_measuring_adds_no_launch_and_keeps_the_faster(self):
        for plain, rewritten, program, winner in ((2, 1, "tunes", "r"), (1, 2, "repeats", "p")):
            self.assertEqual(self.measure(plain, rewritten, program, winner),
                             {"launched": "prrp" * 3 + "pp" + winner * 26, "events": 24,
                              "direct": True})
            pair = json.loads(self.read("pairs.jsonl").splitlines()[-1])
            self.assertEqual((pair["plain_ms"], pair["rewritten_ms"], pair["key"]["K"]),
                             (plain, rewritten, 4096))
            self.assertEqual(pair["config"]["BM"], 128)
            self.assertGreater(pair["modelled_loop_speedup"], 1)
            self.assertEqual(self.measure(rewritten, plain, program, winner),
                             {"launched": winner * 40, "events": 0, "direct": True})

    def test_measuring_spares_graphs_and_compares_like_with_like(self):
        self.assertEqual(self.measure(2, 1, "captures"),
                         {"launched": "p" * 40, "events": 0, "direct": False})
        self.assertEqual(self.measure(2, 1, "varies")["launched"][-8:], "r" * 8)

    def mfmas_in_object(self):
        return self.call("llvm-objdump-22", "-d", "kernel.hsaco").stdout.count("v_mfma")

    def test_one_cache_serves_every_setting(self):
        plain, _ = self.compile()
        woven, warnings = self.compile("--install")
        self.assertEqual(warnings, "")
        self.assertNotEqual(woven, plain)
        self.assertEqual(self.mfmas_in_object(), woven["assembly"].count("v_mfma"))
        self.weave("verify", self.write("a.s", plain["assembly"]),
                   self.write("b.s", woven["assembly"]))
        self.assertEqual(self.compile("--install", GCNWEAVE_DISABLE="1")[0], plain)
        for enabled, expected in (("true", woven), ("false", plain)):
            self.write("rules.toml", f"[rule.mfma-interleave]\nenabled = {enabled}\n"
                                     f"[rule.straight-line]\nenabled = {enabled}\n")
            self.assertEqual(self.compile("--install", GCNWEAVE_FLAGS="--rules rules.toml")[0],
                             expected)
        self.assertEqual(self.compile()[0], plain)

    def test_the_dump_shows_the_dynamic_lds(self):
        woven, _ = self.compile("--install", GCNWEAVE_DUMP_DIR="dump")
        report = json.loads(next(self.folder.glob("dump/*.report.json")).read_text())
        self.assertEqual(report["kernels"][0]["lds_bytes"], woven["shared"])
        self.assertEqual(report["kernels"][0]["evidence"], "ir")
        self.assertEqual(next(self.folder.glob("dump/*.after.s")).read_text(), woven["assembly"])

    def test_lint_counts_each_stage_as_triton_does(self):
        plain, _ = self.compile()
        stages = {path.suffix: path for path in self.folder.glob("triton/*/gemm.*")}
        for suffix in (".ttgir", ".llir", ".amdgcn"):
            finding, = (f for f in self.weave_json("lint", stages[suffix], "--lds-limit", 1,
                                                   status=1)["findings"]
                        if f["check"] == "lds-limit")
            self.assertEqual(finding["bytes"], plain["shared"], suffix)
        for suffix in (".ttir", ".llir"):
            alone = self.write("alone" + suffix, stages[suffix].read_text())
            self.assertIn("[not-checked]", self.weave("lint", alone).stderr)

    def test_failures(self):
        kept, warnings = self.compile("--install", GCNWEAVE="/no/such/program")
        self.assertIn("gcnweave did not rewrite gemm", warnings)
        self.assertIn("v_mfma", kept["assembly"])
        _, errors = self.compile("--install", status=1, GCNWEAVE_FLAGS="--lds-limit 100")
        self.assertIn("OutOfResources", errors)


class OldestTriton(Triton):
    PYTHON = "GCNWEAVE_OLD_TRITON_PYTHON"
    test_one_cache_serves_every_setting = test_the_dump_shows_the_dynamic_lds = None
