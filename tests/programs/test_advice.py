"""Following a piece of advice in the source gains what it said, for the launch."""
import json

from support import ROOT, Case

SOURCE = ROOT / "tests/programs/advice.hip"
LAUNCH = ["--grid", "9728", "--arg", "2=256", "--footprint", "100000000"]


class Advice(Case):
    def compile(self, name, *flags):
        for ending, more in [("s", []), ("ll", ["-emit-llvm"])]:
            self.call("clang-22", "-x", "hip", "-O3", "-nogpulib", "-nogpuinc", "-S", SOURCE,
                      "--offload-arch=gfx942", "--cuda-device-only", *flags, *more, "-o",
                      f"{name}.{ending}")

    def setUp(self):
        super().setUp()
        self.compile("before")
        self.compile("after", "-DFOLLOWED")

    def analyze(self, name, kernel, *launch):
        return self.weave_json("analyze", f"{name}.s", "--kernel", kernel,
                               *(launch or LAUNCH))["kernels"][0]

    def rewrite(self, name, kernel):
        self.weave("opt", f"{name}.s", "--ir", f"{name}.ll", "--kernel", kernel, *LAUNCH, "-o",
                   "out.s", "--report", "r.json")
        return json.loads(self.read("r.json"))["kernels"][0]

    def advice(self, kernel):
        items = kernel["loops"][0]["advice"]
        gains = [item["launch_speedup"] for item in items]
        self.assertEqual(gains, sorted(gains, reverse=True))
        return {item["id"]: item for item in items}

    def expect(self, advice, words, old, new):
        self.assertIn(words, advice["message"])
        gain = old["launch"]["microseconds"] / new["launch"]["microseconds"]
        self.assertGreater(gain, 1.1, words)
        self.assertAlmostEqual(gain / advice["launch_speedup"], 1, delta=0.25, msg=words)

    def test_changes_to_the_source(self):
        for kernel, kind, words in [("padded", "occupancy", "waves_per_eu"),
                                    ("much_lds", "occupancy", "16384 bytes of LDS fewer"),
                                    ("conflicts", "bank-conflict", "rows of 64 bytes to 68"),
                                    ("shallow", "prefetch", "num_stages"),
                                    ("spills", "spills", "__launch_bounds__(256, 4)")]:
            with self.subTest(kernel):
                old = self.analyze("before", kernel)
                self.expect(self.advice(old)[kind], words, old, self.analyze("after", kernel))

    def test_a_rewrite_and_a_promise(self):
        old = self.analyze("before", "padded")
        self.expect(self.advice(old)["rewrite"], "opt", old,
                    self.rewrite("before", "padded")["after"])
        old, new = self.rewrite("before", "aliased"), self.rewrite("after", "aliased")
        self.expect(self.advice(old)["distinct-arguments"], "__restrict__", old.get("after", old),
                    new["after"])

    def test_an_unrolled_loop_does_all_the_work_of_the_old_one(self):
        kernel = self.rewrite("after", "aliased")
        self.assertGreater(kernel["loops"][0]["unrolled"], 1)
        self.assertAlmostEqual(kernel["after"]["launch"]["roofline"]["operations"]
                               / (9728 * 4 * 256 * 16 * 2 * 32 * 32 * 8), 1, delta=0.01)

    def test_what_cannot_help_is_not_said(self):
        self.assertNotIn("occupancy", self.advice(self.analyze("before", "padded", "--grid", "64")))
        self.assertNotIn("prefetch", self.advice(self.analyze("before", "stores")))
        self.assertIn("swizzled already",
                      self.advice(self.analyze("before", "swizzled"))["bank-conflict"]["message"])
