import json

from support import GEMM, ROOT, Case

WORKGROUP = "#gpu.address_space<workgroup>"

IR = """target triple = "amdgcn-amd-amdhsa"
@direct = addrspace(3) global [30001 x i8] poison, align 16
@called = addrspace(3) global [10000 x float] poison, align 16
@unused = addrspace(3) global [99999 x i8] poison
define void @helper() {
  store i8 0, ptr addrspacecast (ptr addrspace(3) @called to ptr)
  call void @helper()
  ret void
}
define amdgpu_kernel void @both() {
  store i8 0, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @direct, i32 4)
  call void @helper()
  ret void
}
define amdgpu_kernel void @one() {
  call void @helper()
  ret void
}
"""


class Lint(Case):
    def findings(self, path, *options, status=1):
        return self.weave_json("lint", path, *options, status=status)["findings"]

    def mlir(self, *allocations):
        body = "".join(f"  %{i} = memref.alloc{a}\n" for i, a in enumerate(allocations))
        return self.write("k.mlir", f'func.func @k(%n: index) {{\n{body}  "own.op"() : () -> ()\n'
                                    "  return\n}\n")

    def test_ir_counts_what_each_kernel_reaches(self):
        self.call("llvm-as-22", self.write("k.ll", IR), "-o", "k.bc")
        for name in ("k.bc", "k.ll"):
            finding, = self.findings(name)
            self.assertRegex(finding["message"], r"'both' needs 70001 .* 65536; largest: @called")
        self.assertEqual((finding["check"], finding["line"]), ("lds-limit", 10))
        self.assertEqual(self.findings("k.ll", "--mcpu", "gfx950", status=0), [])
        self.assertEqual(len(self.findings("k.ll", "--lds-limit", 39999)), 2)

    def test_mlir_reports_bytes_against_the_limit(self):
        path = self.mlir(f"() : memref<274432xi8, {WORKGROUP}>", "() : memref<999999xi8>")
        finding, = self.findings(path, "--lds-limit", 166912)
        self.assertRegex(finding["message"], "needs 274432 .* limit is 166912")
        self.assertEqual((finding["line"], finding["notes"][0]["line"]), (1, 2))

    def test_mlir_sizes(self):
        for allocation, size in [(f"() : memref<4x2xvector<3xf16>, {WORKGROUP}>", "48"),
                                 (f"() : memref<9xi4, {WORKGROUP}>", "5"),
                                 ("() {alignment = 64} : memref<65xi8, 3>", "128"),
                                 ("() : memref<2xindex, 3>", "16"),
                                 (f"() : memref<{2**62}x{2**62}x{2**62}xf64, 3>", "at least")]:
            with self.subTest(allocation):
                finding, = self.findings(self.mlir(allocation), "--lds-limit", 1)
                self.assertIn(f"needs {size} ", finding["message"])

    def test_mlir_dynamic_size_and_attributions(self):
        finding, = self.findings(self.mlir(f"(%n) : memref<?xf32, {WORKGROUP}>"))
        self.assertEqual((finding["check"], finding["line"]), ("lds-dynamic-size", 2))
        finding, = self.findings(self.write("g.mlir", f"""gpu.module @m {{
  gpu.func @k(%a: memref<9999xf32, {WORKGROUP}>) workgroup(%w: memref<20000xf32, {WORKGROUP}>)
      private(%p: memref<4xf32, #gpu.address_space<private>>) kernel {{ gpu.return }} }}"""))
        self.assertIn("needs 80000 ", finding["message"])

    def test_dumps_are_read_without_their_dialects(self):
        cases = ROOT / "tests/cases/lint"
        for bad in cases.glob("*.bad.mlir"):
            with self.subTest(bad.name):
                self.assertEqual([f["check"] for f in self.findings(bad)], ["lds-limit"])
        for good in cases.glob("*.good.mlir"):
            self.assertEqual(self.findings(good, status=0), [])
        one = (cases / "lds_global.bad.mlir").read_text()
        self.write("two.mlir", one.replace("gfx942", "gfx950") + "// -----\n" + one)
        self.assertEqual([f["line"] for f in self.findings("two.mlir")], [16])

    def test_triton_buffers_count_only_while_they_live(self):
        kind = "!ttg.memdesc<128x160xf16, #shared, #ttg.shared_memory, mutable>"

        def function(*body):
            return self.write("k.ttgir", "tt.func @k() {\n" + "\n".join(body) + "\n}\n")
        first, second = (f"%{name} = ttg.local_alloc : () -> {kind}" for name in "ab")
        view = f"%v = ttg.memdesc_index %a[%i] : {kind} -> {kind}"
        use = "%x = ttg.local_load %v : i32"
        self.assertEqual(self.findings(function(first, view, use, second), status=0), [])
        self.assertEqual(self.findings(function(first, view, second, use))[0]["bytes"], 81920)
        self.findings(function(first, view, "scf.for %i = %l to %h step %s {", use, second, "}"))
        self.assertIn("no error in what could be checked",
                      self.weave("lint", function("%y = ttg.convert_layout %x : i32")).stdout)

    def test_a_baseline_survives_moved_lines(self):
        text = "v_readfirstlane_b32 s0, v1\nglobal_store_dword v0, v1, s[0:1]\n"
        target = ["--mcpu", "gfx942"]
        self.weave("lint", self.write("k.s", text * 5), *target, "--format", "json", "-o",
                   "old.json", status=1)
        self.assertIn("2 more of valu-sgpr-then-memory, 5 in all",
                      self.weave("lint", "k.s", *target, status=1).stderr)
        self.write("k.s", "s_nop 0\n" + text * 5)
        self.assertEqual(self.findings("k.s", *target, "--baseline", "old.json", status=0), [])
        self.write("k.s", text * 6)
        self.assertEqual(len(self.findings("k.s", *target, "--baseline", "old.json")), 1)
        self.weave("lint", "k.s", *target, "--baseline", "k.s", status=2)

    def test_fix_mends_text_and_code_objects(self):
        bad = ROOT / "tests/cases/valu_to_mfma.bad.s"
        self.call("llvm-mc-22", "-triple=amdgcn-amd-amdhsa",
                  "-mcpu=" + self.weave_json("analyze", bad)["target"], "-filetype=obj", bad, "-o",
                  "bad.o")
        for path in [bad, "bad.o"]:
            self.assertIn("made 1 repair, proved",
                          self.weave("lint", path, "--fix", "-o", "good").stderr)
            self.weave("lint", "good")
            self.weave("verify", path, "good")

    def test_a_malformed_file_does_not_stop_the_rest(self):
        bad = [self.write(f"bad.{kind}", "\nthis is wrong\n") for kind in ("s", "ll", "mlir")]
        bad.append(self.write("bad.bc", b"BC\xc0\xde\x00\x01"))
        errors = self.weave("lint", *bad, ROOT / "tests/cases/vgpr_count_low.bad.s", "--mcpu",
                            "gfx942", status=2).stderr
        for place in ("bad.s:2:", "bad.ll:2:", "bad.mlir:2:", "bad.bc:1", "[descriptor]"):
            self.assertIn(place, errors)

    def test_sarif(self):
        path = self.write("a b.s", (ROOT / "tests/cases/valu_to_mfma.bad.s").read_bytes())
        log = json.loads(self.weave("lint", path.name, GEMM, "--format", "sarif", status=1).stdout)
        result = log["runs"][0]["results"][0]
        self.assertEqual((log["version"], result["ruleId"], result["level"]),
                         ("2.1.0", "missing-nop", "error"))
        self.assertEqual(result["locations"][0]["physicalLocation"]["artifactLocation"]["uri"],
                         "a%20b.s")
        self.assertEqual(log["runs"][0]["columnKind"], "unicodeCodePoints")
        self.assertIn("1 wait state short", result["message"]["text"])
        self.assertIn("sarif-2.1.0", log["$schema"])
        rule = log["runs"][0]["tool"]["driver"]["rules"][0]
        self.assertEqual(rule["shortDescription"]["text"],
                         "On some path two instructions are closer than the hardware allows.")
        self.assertLess(len(rule["fullDescription"]["text"]), 1024)
        self.assertIn("v_mfma", rule["help"]["markdown"])
        self.assertNotIn("](", rule["help"]["markdown"])

    def test_each_example_in_the_manual_gets_its_check(self):
        sections = (ROOT / "docs/lint.md").read_text().split("\n### `")[1:]
        self.assertTrue(sections)
        for section in sections:
            check, example = section.split("`")[0], section.split("```")[1].split("\n", 1)[1]
            with self.subTest(check):
                arguments = example.splitlines()[0].split()[2:]
                self.write(arguments[1], example)
                done = self.weave(*arguments, status=int("\nError. " in section))
                self.assertIn(f"[{check}]", done.stderr)
