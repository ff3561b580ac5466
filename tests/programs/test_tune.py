import json
import os
import socket
import struct
import subprocess
import threading

from support import GEMM_MACROS, GEMM_SOURCE, ROOT, WRAPPER, Case

MODEL = ROOT / "models/pass-order.onnx"
FIRST_MODEL = ROOT / "tests/released/0.1/pass-order.onnx"


class TuneCase(Case):
    def setUp(self):
        super().setUp()
        self.call("clang-22", "-x", "hip", "--cuda-device-only", "--offload-arch=gfx942", "-O3",
                  "-nogpulib", "-nogpuinc", *GEMM_MACROS, "-Xclang", "-disable-llvm-passes", "-S",
                  "-emit-llvm", GEMM_SOURCE, "-o", "k.ll")

    def tune(self, *options):
        return self.weave_json("tune", "k.ll", "--mcpu", "gfx942", *options)

    def refusal(self, *options):
        return self.weave("tune", "k.ll", "--timeout", 3, *options, status=2).stderr


class Search(TuneCase):
    def test_the_result_is_repeatable_no_worse_and_what_opt_gives(self):
        result = self.tune("--budget", 3, "--seed", 3, "--size-weight", 2, "-o", "ours.ll")
        self.assertEqual(result, self.tune("--budget", 3, "--seed", 3, "--size-weight", 2))
        self.assertEqual(result["compiles"], 3)
        self.assertGreaterEqual(result["best"]["reward"], max(0, result["Oz"]["reward"]))
        self.call("opt-22", f"-passes={result['pipeline']}", "-S", "k.ll", "-o", "theirs.ll")
        self.assertEqual(*(self.read(name).count("\n  ") for name in ["ours.ll", "theirs.ll"]))

    def test_unrolling_is_neither_a_free_gain_nor_a_false_loss(self):
        times = []
        for count in (1, 8):
            self.write("u.hip", f"""extern "C" __attribute__((global)) void k(float *p, int n) {{
              float x = p[__builtin_amdgcn_workitem_id_x()];
              _Pragma("unroll {count}") for (int i = 0; i < n; ++i) x = x * x + 1;
              p[__builtin_amdgcn_workitem_id_x()] = x; }}""")
            result = self.weave_json("tune", "u.hip", "--mcpu", "gfx90a", "--budget", 0)
            times.append(result["O3"]["modelled_time"])
        # 1024 FMAs of 4 cycles for 2048 * 16 waves, on 104 * 4 SIMDs at 1700 MHz.
        least = 1024 * 4 * 2048 * 16 / (104 * 4) / 1700
        for time in times:
            self.assertTrue(least <= time < 2.3 * least, times)

    def test_a_choice_of_code_generation_reaches_the_build(self):
        source = [ROOT / "samples/src/everyday.hip", "--mcpu", "gfx942", "--flag=-DRESTRICT="]
        launch = ["--kernel", "route", "--grid", 256, "--arg", "4=8192"]
        result = self.weave_json("tune", *source, *launch, "--budget", 16)
        self.assertGreater(result["O3"]["modelled_time"] / result["best"]["modelled_time"], 1.2)
        result["choices"].append("loads-apart")
        self.write("saved.json", json.dumps(result))
        self.call(WRAPPER, "clang-22", "-x", "hip", "-O3", "-nogpulib", "-nogpuinc", "-DRESTRICT=",
                  "--offload-arch=gfx942", "--cuda-device-only", "-c", source[0], "-o", "built",
                  "--gcnweave-flags=--strict --pass-order saved.json --grid 256 --arg 4=8192")
        built = self.weave_json("analyze", "built", *launch)["kernels"][0]["launch"]["microseconds"]
        self.assertAlmostEqual(built / result["best"]["modelled_time"], 1, delta=0.1)
        self.assertIn("the nearest",
                      self.weave("tune", *source, "--kernel", "rout", status=2).stderr)

    def test_what_may_round_otherwise_is_dropped(self):
        self.write("f.hip", """extern "C" __attribute__((global)) void k(float *p, int n) {
          float x = 0;
          _Pragma("nounroll") for (int i = 0; i < n; ++i) x += p[i * 64] * p[i * 64 + 1];
          p[__builtin_amdgcn_workitem_id_x()] = x; }""")
        exact, loose = (self.weave_json("tune", "f.hip", "--mcpu", "gfx90a", "--budget", 16, flag)
                        for flag in ["--flag=-O3", "--flag=-ffast-math"])
        self.assertEqual((exact["dropped"], loose["dropped"]), (0, 4))

    def test_an_order_that_crashes_or_hangs_is_dropped(self):
        # Enough work that the fastest machine is far from doing it 6,000 times in a second.
        body = "".join(f"p[{i}] = p[p[{i}]] * {i + 3};" for i in range(20))
        self.write("k.hip", f'extern "C" __attribute__((global)) void k(int *p) {{ {body} }}')
        for action in ("trigger-crash-module", ",".join(["default<O3>"] * 6000)):
            self.write("rules.toml", f"[pass-order.actions]\nall-o3 = '{action}'\n")
            result = self.weave_json("tune", "k.hip", "--mcpu", "gfx942", "--budget", 19, "--rules",
                                     "rules.toml", "--timeout", 1)
            self.assertEqual((result["compiles"], result["dropped"]), (19, 1))

    def test_lint_compares_a_pipeline_with_o3_and_with_a_search(self):
        def messages(*options):
            return [f["message"] for f in self.weave_json("lint", "k.ll", *options)["findings"]]
        self.assertEqual(messages() + messages("--llvm-passes", "default<O3>"), [])
        worse, better = messages("--llvm-passes", "always-inline,function(sroa)", "--check",
                                 "pass-order", "--budget", 2)
        self.assertIn("worse than -O3", worse)
        self.assertRegex(better, "this order gives .*: .*default<")
        self.assertIn("no-such-pass",
                      self.weave("lint", "k.ll", "--llvm-passes", "no-such-pass", status=2).stderr)


class Pipes(TuneCase):
    def peer(self, *replies):
        """Answers with these payloads and hangs up. None is silence."""
        requests = []
        for suffix in ("in", "out"):
            (self.folder / f"p.{suffix}").unlink(missing_ok=True)
            os.mkfifo(self.folder / f"p.{suffix}")

        def serve():
            with open(self.folder / "p.in", "wb", 0) as out, \
                    open(self.folder / "p.out", "rb") as io:
                for reply in replies:
                    requests.append(io.read(struct.unpack("<Q", io.read(8))[0]))
                    if reply is None:
                        io.read()
                        return
                    out.write(struct.pack("<Q", len(reply)) + reply)
        threading.Thread(target=serve, daemon=True).start()
        return requests

    def test_both_formats_carry_the_same_embedding(self):
        as_json = self.peer(b'{"out":1}', b'{"out":-1}')
        self.assertEqual(self.tune("--policy", "pipe:p")["advised"], ["all-oz"])
        as_bytes = self.peer(struct.pack("<i", 1), struct.pack("<i", -1))
        self.assertEqual(self.tune("--policy", "pipe:p", "--pipe-format", "bytes")["advised"],
                         ["all-oz"])
        embedding = json.loads(as_json[1])["embedding"]
        self.assertEqual(as_bytes[1], b'{"features":[{"name":"embedding","type":"float","port":0,'
                         b'"shape":[%d]}]}\n' % len(embedding)
                         + struct.pack(f"<{len(embedding)}f", *embedding) + b"\n")

    def test_a_bad_peer_gets_a_clear_error(self):
        self.assertIn("is not there", self.refusal("--policy", "pipe:p"))
        for replies, message in (([None], "did not answer within 3 s"),
                                 ([b"{"], "did not answer {"),
                                 ([b'{"out":2}'], "has gone away"),
                                 ([b'{"out":999}'], "out of range")):
            self.peer(*replies)
            self.assertIn(message, self.refusal("--policy", "pipe:p"))


class Models(TuneCase):
    def setUp(self):
        self.python = os.environ.get("GCNWEAVE_POLICY_PYTHON")
        self.need(self.python)
        super().setUp()

    def serve(self, model, *options):
        server = self.start(self.python, "-B", ROOT / "scripts/tune/serve.py", model, *options,
                            stdout=subprocess.PIPE)
        return server.stdout.readline().split()[-1]

    def test_every_way_gives_the_same_actions(self):
        for version, model in [(1, FIRST_MODEL), (2, MODEL)]:
            def advised(policy, *options):
                return self.tune("--budget", version, "--policy", policy, "--policy-format",
                                 version, *options)["advised"]
            expected = advised(f"onnx:{model}")
            self.assertGreaterEqual(len(set(expected)), version)
            for form in ("json", "bytes"):
                policy = self.serve(model, "--pipe", f"{form}{version}", "--pipe-format", form)
                self.assertEqual(advised(policy, "--pipe-format", form), expected)
            policy = self.serve(model, "--grpc", 0)
            self.assertRegex(policy, r"^grpc:127\.0\.0\.1:")
            self.assertEqual(advised(policy), expected)

    def test_a_bad_model_and_a_silent_server(self):
        self.assertIn("cannot load the model", self.refusal("--policy", "onnx:k.ll"))
        # In protobuf the last value of a field counts, and field 5 is the model's version.
        (self.folder / "later.onnx").write_bytes(MODEL.read_bytes() + b"\x28\x03")
        self.assertIn("version", self.refusal("--policy", "onnx:later.onnx"))
        self.write("rules.toml", "[pass-order.actions]\none-more = 'verify'\n")
        self.assertIn("does not fit",
                      self.refusal("--policy", f"onnx:{FIRST_MODEL}", "--rules", "rules.toml"))
        with socket.create_server(("127.0.0.1", 0)) as silent:
            self.assertIn("did not answer within 3 s",
                          self.refusal("--policy", f"grpc:{silent.getsockname()[1]}"))
