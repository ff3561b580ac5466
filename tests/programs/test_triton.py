import json
import os
import shutil

from support import GEMM, ROOT, SMALL, Case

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

    def test_install_reaches_workers_and_parts_the_caches(self):
        program = ("import gcnweave_triton, os, subprocess, sys; gcnweave_triton.install(); "
                   "print(*(os.environ[name] for name in sys.argv[1:]), file=sys.stderr); "
                   "env = {**os.environ, 'PYTHONPATH': os.pathsep.join(sys.path)}; "
                   f"subprocess.check_call([sys.executable, {str(CLIENT)!r}], env=env)")
        names = ["TORCHINDUCTOR_CACHE_DIR", "VLLM_CACHE_ROOT", "SGLANG_CACHE_DIR"]
        folders = []
        for flags in ["--effort 0", "--effort 1"]:
            woven, printed = self.python("-c", program, *names, GCNWEAVE_FLAGS=flags,
                                         VLLM_CACHE_ROOT="/mine")
            self.assertIn(".Lweave", woven["assembly"])
            folders += printed.split()
        self.assertEqual(len(set(folders)), 6)
        self.assertTrue(folders[1].startswith("/mine/gcnweave-"))

    def test_configurations_are_ranked_with_no_gpu(self):
        result, _ = self.python(ROOT / "tests/programs/triton_ranking.py")
        sizes, times = zip(*result["ahead"])
        self.assertEqual((sizes, result["kept"]), ((128, 32, 16, 64), [128, 32]))
        self.assertEqual(times[-1], 1e9)
        self.assertAlmostEqual(result["best"], times[0], delta=0.01)
        self.assertGreater(times[0], 2 * 4096**3 / 1307e6)  # An MI300X at its peak.

    def test_a_folder_does_not_hide_a_program(self):
        self.write("serve/notes", "")
        self.write("bin/serve", "#!/bin/sh\necho '[1]'").chmod(0o755)
        self.assertEqual(self.python("-m", "gcnweave_triton", "serve",
                                     PATH=f"{self.folder}/bin")[0], [1])

    def test_a_build_that_knows_the_path_of_hipcc(self):
        self.write("rocm/bin/hipcc", '#!/bin/sh\nexec clang-22 -x hip "$@"').chmod(0o755)
        self.write("rocm/include/own.h", SMALL)
        build = self.write("build.sh", """#!/bin/sh -e
            for compiler in "$ROCM_HOME/bin/hipcc" hipcc; do
              "$compiler" -O3 -nogpulib -nogpuinc -DSTEPS=4 --offload-arch=gfx90a -c \\
                "$ROCM_HOME/include/own.h" -o "$(basename "$ROCM_HOME")${#compiler}.o"
            done; echo "[\\"$AITER_JIT_DIR\\"]" """)
        jit, _ = self.python("-m", "gcnweave_triton", "--hip", "sh", "-e", build, ROCM_HOME="rocm",
                             GCNWEAVE_FLAGS="--waves 1", GCNWEAVE_SUMMARY="all.jsonl")
        self.assertIn("/gcnweave-", jit[0])
        self.assertIn("2 of 2 functions rewritten", self.weave("summary", "all.jsonl").stdout)
        _, errors = self.python("-m", "gcnweave_triton", "--hip", "sh", ROCM_HOME="no", status=2)
        self.assertIn("set ROCM_HOME", errors)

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
        oversized = ("import gcnweave_triton as hook, json, sys; text = open(sys.argv[1]).read(); "
                     "print(json.dumps(hook._run(text, 'target triple = \"amdgcn-amd-amdhsa\"', "
                     "'k', 1 << 20) == (text, None)))")
        self.assertEqual(self.python("-c", oversized, GEMM, GCNWEAVE_FLAGS="--strict"), (True, ""))


class OldestTriton(Triton):
    PYTHON = "GCNWEAVE_OLD_TRITON_PYTHON"
    test_a_build_that_knows_the_path_of_hipcc = test_a_folder_does_not_hide_a_program = None
    test_install_reaches_workers_and_parts_the_caches = None
    test_configurations_are_ranked_with_no_gpu = None
    test_one_cache_serves_every_setting = test_the_dump_shows_the_dynamic_lds = None
