import json
import os

from support import ROOT, Case


class Triton(Case):
    def compile(self, *arguments, status=0, **env):
        python = os.environ.get("GCNWEAVE_TRITON_PYTHON")
        self.need(python)
        env.update(PYTHONPATH=f"{ROOT}/python:{ROOT}/samples/src",
                   TRITON_CACHE_DIR=str(self.folder / "triton"))
        done = self.call(python, "-B", ROOT / "tests/programs/triton_client.py", *arguments,
                         status=status, env=env)
        return json.loads(done.stdout) if status == 0 else {}, done.stderr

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
            self.write("rules.toml", f"[rule.mfma-interleave]\nenabled = {enabled}\n")
            self.assertEqual(self.compile("--install", GCNWEAVE_FLAGS="--rules rules.toml")[0],
                             expected)
        self.assertEqual(self.compile()[0], plain)

    def test_the_dump_shows_the_dynamic_lds(self):
        woven, _ = self.compile("--install", GCNWEAVE_DUMP_DIR="dump")
        report = json.loads(next(self.folder.glob("dump/*.report.json")).read_text())
        self.assertEqual(report["kernels"][0]["lds_bytes"], woven["shared"])
        self.assertEqual(next(self.folder.glob("dump/*.after.s")).read_text(), woven["assembly"])

    def test_failures(self):
        kept, warnings = self.compile("--install", GCNWEAVE="/no/such/program")
        self.assertIn("gcnweave did not rewrite gemm", warnings)
        self.assertIn("v_mfma", kept["assembly"])
        _, errors = self.compile("--install", status=1, GCNWEAVE_FLAGS="--lds-limit 100")
        self.assertIn("OutOfResources", errors)
