"""What release 0.1 offered still works, and what it wrote still opens."""
import hashlib
import json
import shutil

from support import GEMM, ROOT, WRAPPER, Case

OLD = ROOT / "tests/released/0.1"


def shape_of(value, path=""):
    """Each key's path, with the kind of its value."""
    if isinstance(value, dict):
        return {item for key, inner in value.items() for item in shape_of(inner, f"{path}.{key}")}
    if isinstance(value, list):
        return {item for inner in value for item in shape_of(inner, path + "[]")}
    return {(path, "number" if type(value) in (int, float) else type(value).__name__)}


class Released(Case):
    def test_every_flag_is_still_taken(self):
        for line in (OLD / "flags.txt").read_text().splitlines():
            command, *flags = line.split()
            offered = self.weave(command, "--help").stdout.replace(",", " ").split()
            self.assertEqual([flag for flag in flags if flag not in offered], [], command)

    def test_json_keeps_its_keys(self):
        self.weave("opt", GEMM, "-o", "k.s", "--report", "opt.json")
        self.weave("lint", ROOT / "tests/cases/valu_to_mfma.bad.s", "--format", "json", "-o",
                   "lint.json", status=1)
        for name in ("opt.json", "lint.json"):
            old, new = (shape_of(json.loads((folder / name).read_text()))
                        for folder in (OLD, self.folder))
            self.assertEqual(old - new, set(), name)

    def test_its_rules_files_still_rewrite(self):
        rules = [word for path in OLD.glob("rules/*.toml") for word in ("--rules", path)]
        self.assertIn("proved", self.weave("opt", GEMM, "-o", "k.s", *rules).stdout)

    def test_its_findings_serve_as_a_baseline(self):
        self.weave("lint", ROOT / "tests/cases/valu_to_mfma.bad.s", "--baseline", OLD / "lint.json")

    def test_its_saved_pass_order_applies(self):
        done = self.call(WRAPPER, "clang-22", "-x", "hip", "-O3", "-nogpulib", "-nogpuinc",
                         "--cuda-device-only", "--offload-arch=gfx942", "-c",
                         ROOT / "tests/fuzz/seed.hip",
                         env={"GCNWEAVE_FLAGS": f"--pass-order {OLD}/pass-order.json"})
        self.assertEqual(done.stderr, "")

    def test_its_cache_entries_are_counted_and_cleared(self):
        shutil.copytree(OLD / "cache", self.folder / "cache/gcnweave/results")
        self.assertIn("entries: 1", self.weave("cache", "stats").stdout)
        self.assertIn("entries: 0", self.weave("cache", "clear").stdout)

    def test_the_templates_and_the_model_that_other_tests_use_are_its_own(self):
        """Before one of these changes, put a copy under released/ and test with that too."""
        for line in (OLD / "unchanged.sha256").read_text().splitlines():
            digest, name = line.split()
            self.assertEqual(hashlib.sha256((ROOT / name).read_bytes()).hexdigest(), digest, name)
