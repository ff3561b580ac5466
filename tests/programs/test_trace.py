"""Thread traces, made up here in the format of rocprofv3."""
import csv
import io
import tomllib

from support import Case

HEADS = ["CodeObj", "Vaddr", "Instruction", "Hitcount", "Latency", "Stall", "Idle", "Source"]
TRIPS = 1000
MFMA = "v_mfma_f32_16x16x16_f16 a[0:3], v[4:5], v[6:7], a[0:3]"
# Bytes, text, hits, and cycles of latency and of idling for each hit.
PROGRAM = [(4, "s_cbranch_scc1 3", 1, 4, 0),
           (12, None, 0, 0, 0),
           (8, "global_load_dwordx4 v[4:7], v0, s[0:1]", TRIPS, 4, 20),
           (4, "s_waitcnt vmcnt(0)", TRIPS, 940, 0),
           (8, MFMA, TRIPS, 4, 0),
           (4, "s_barrier", 2 * TRIPS, 2, 0),
           (4, "s_cbranch_scc0 65529", TRIPS, 4, 0),
           (4, "s_endpgm", 1, 4, 0)]
MEASURED = 976
ASSEMBLY = f""".amdgcn_target "amdgcn-amd-amdhsa--gfx942"
.globl k
k:
  s_cbranch_scc1 top
  s_nop 0
  s_nop 0
  s_nop 0
top:
  global_load_dwordx4 v[4:7], v0, s[0:1]
  s_waitcnt vmcnt(0)
  {MFMA}
  s_barrier
  s_cbranch_scc0 top
  s_endpgm
"""


def rows(program=PROGRAM):
    address = 4096
    yield [2, address, "; k", 0, 0, 0, 0, ""]
    for size, text, hits, latency, idle in program:
        if text:
            yield [2, address, text, hits, hits * latency, 0, hits * idle, "k.py:7"]
        address += size


def table(records=None, heads=HEADS, **dialect):
    text = io.StringIO()
    csv.writer(text, **{"lineterminator": "\n", **dialect}).writerows([heads, *(records or rows())])
    return text.getvalue()


class Traces(Case):
    def loop(self, *arguments):
        return self.weave_json("analyze", *arguments, "--mcpu", "gfx942")["kernels"][0]["loops"][0]

    def test_a_trace_alone(self):
        self.write("t.csv", table())
        loop = self.loop("t.csv")
        self.assertEqual((loop["measured_cycles"], loop["line"], loop["waves"]), (MEASURED, 4, 1))
        self.assertEqual([x["measured_cycles"] for x in loop["measured"]], [24, 940, 4, 4, 4])
        self.assertAlmostEqual(sum(x["cycles"] for x in loop["measured"]), loop["cycles"], delta=1)
        for view in ("text", "html"):
            shown = self.weave("analyze", "t.csv", "--mcpu", "gfx942", "--format", view).stdout
            self.assertIn(str(MEASURED), shown)
        self.assertIn("--mcpu", self.weave("analyze", "t.csv", status=2).stderr)

    def test_a_trace_beside_its_assembly(self):
        self.write("t.csv", table())
        self.write("k.s", ASSEMBLY)
        loop = self.loop("k.s", "--trace", "t.csv")
        self.assertEqual((loop["label"], loop["measured_cycles"]), ("top", MEASURED))
        self.write("other.s", ASSEMBLY.replace("v[4:5], v[6:7]", "v[6:7], v[4:5]"))
        error = self.weave("analyze", "other.s", "--trace", "t.csv", status=2).stderr
        self.assertIn("other.s:11:", error)
        self.assertIn(MFMA, error)
        self.weave("analyze", "k.s", "--trace", "t.csv", "-o", "t.csv", status=2)

    def test_the_nops_of_an_alignment_run_too(self):
        padded = [(4, "s_cbranch_scc1 3", 1, 4, 0), *[(4, "s_nop 0", 1, 4, 0)] * 3, *PROGRAM[2:]]
        self.write("t.csv", table(list(rows(padded))))
        self.write("k.s", ASSEMBLY.replace("  s_nop 0\n" * 3, ".p2align 4\n"))
        self.assertEqual(self.loop("k.s", "--trace", "t.csv")["measured_cycles"], MEASURED)

    def test_a_spreadsheet_changes_nothing(self):
        grouped = [[f"{x:,}" if isinstance(x, int) else x for x in row] for row in rows()]
        for name, text in {
                "bom and crlf": "\ufeff" + table(lineterminator="\r\n") + ",,,,,,,\r\n",
                "semicolons": "sep=;\n" + table(delimiter=";"),
                "tabs, all quoted": table(delimiter="\t", quoting=csv.QUOTE_ALL),
                "a title": "My run\n\n" + table().replace(" v", "\u00a0v"),
                "groups of digits": table(grouped),
                "sorted by latency": table(sorted(rows(), key=lambda row: -row[4])),
                "other columns": table([row[::-1] for row in rows()],
                                       [head.lower() for head in HEADS[::-1]])}.items():
            with self.subTest(name):
                self.write("t.csv", text)
                self.assertEqual(self.loop("t.csv")["measured_cycles"], MEASURED)

    def test_damage_is_named(self):
        for old, new in [("940000", "9.4"), ("4120", "4.1E+03"), ("s_barrier", "s_barier"),
                         ("4120", "4112"), ("s_waitcnt", '"s_waitcnt')]:
            with self.subTest(new):
                self.write("t.csv", table().replace(old, new))
                error = self.weave("analyze", "t.csv", "--mcpu", "gfx942", status=2).stderr
                self.assertRegex(error, r"t\.csv:\d+.*\[trace\]")

    def test_calibrate_finds_the_latency(self):
        self.write("t.csv", table())
        self.assertLess(self.loop("t.csv")["cycles"], 0.8 * MEASURED)
        self.weave("calibrate", "t.csv", "--mcpu", "gfx942", "-o", "r.toml")
        self.assertEqual(tomllib.loads(self.read("r.toml"))["version"], 1)
        fitted = self.loop("t.csv", "--rules", "r.toml")
        self.assertAlmostEqual(fitted["cycles"], MEASURED, delta=10)
