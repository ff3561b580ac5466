"""The page's launch, its explanations, and each kind of input that it is made for."""
import re

from support import GEMM, ROOT, sample
from test_report import PageCase
from test_trace import table


class Kinds(PageCase):
    def analyze(self, source, *options):
        self.weave("analyze", source, "-o", "r.html", *options)
        self.browse()

    def explain(self, test):
        """What the page says of the first row of the first side that passes a test."""
        self.browser.execute_script(f"goTo(sides[0], sides[0].rows.findIndex((row) => {test}))")
        return self.one("#inspector").text

    def test_the_launch_comes_first_and_its_regions_open(self):
        self.open(GEMM, "--grid", 500)
        self.assertRegex(self.one("#launch").text, r"(?s)µs → .* µs modelled .*limit is .*"
                         r"Transforms: .*pipeline.*prologue.*last round.*Roofline: .* of 181 ")
        before, after = (sum(part.rect["width"] for part in bar.find_elements("xpath", "*")[:-1])
                         for bar in self.all(".launch-bar"))
        speedup = float(self.one("#launch-title .good").text[:-1])
        self.assertAlmostEqual(before / after, speedup, delta=0.03)
        self.browser.find_element("xpath", "//button[starts-with(., 'epilogue')]").click()
        self.assertIn("epilogue", self.one("#loop-name").text)
        self.reload("region")
        for side in ["before", "after"]:
            self.assertIn("s_endpgm", self.one(f"#listing-{side}").get_attribute("textContent"))
        self.one("#loops tr").click()
        self.one("#listing-before-4").click()
        chosen = self.selected()
        self.one("#loops tr").click()
        self.assertEqual(self.selected(), chosen)

    def test_stalls_are_labelled_and_explained(self):
        self.open(GEMM)
        self.assertRegex(self.one("#stalls").text,
                         rf"(?s)Before, in .*{GEMM.name}.*memory wait.*After, in out.s")
        self.assertRegex(self.explain("row.stall === 'barrier'"), "other waves .* longest is line")
        self.assertRegex(self.explain("row.stall === 'matrix unit'"), "waits for this wave's line")
        badges = {badge.value_of_css_property("background-color")
                  for badge in self.all("#legend .cause")}
        self.assertEqual(len(badges), len(self.all("#legend .cause")))
        self.assertIn("issue", self.one("#legend").text)
        self.analyze(GEMM)
        self.assertIn("Held by memory wait", self.one("#loops").text)

    def test_a_link_shows_its_row_and_its_explanation_in_a_small_window(self):
        self.open(sample("attn_bf16-128"), "--effort", "0")
        for size in [(1280, 720), (640, 500)]:
            self.browser.set_window_size(*size)
            for number in range(len(self.all("#stalls .link"))):
                self.all("#stalls .link")[number].send_keys(self.keys.ENTER)
                focused = self.browser.switch_to.active_element
                row = "#" + focused.get_attribute("aria-activedescendant")
                self.assertTrue(self.is_in_view(row) and self.is_in_view("#inspector"), row)
                focused.send_keys(self.keys.ARROW_DOWN)
                self.assertNotEqual("#" + focused.get_attribute("aria-activedescendant"), row)
        focused.send_keys("?")
        self.assertTrue(self.is_in_view("#help"))

    def test_both_halves_of_a_split_instruction(self):
        self.open(sample("attn_f16-128x64x128"), "--effort", 1)
        said = self.explain("row.text.startsWith('v_pk_') && row.counterparts.length === 2 && "
                            "sides[1].rows[row.counterparts[0]].renamed.length > 0")
        self.assertEqual(said.count("one half of it"), 2)
        self.assertIn("renamed v[", said)
        self.assertEqual(len(self.all("#listing-after .related")), 2)

    def test_a_wait_has_the_source_line_of_the_work_behind_it(self):
        self.open(sample("ktail-w4s2m16-g"), "--min-gain", "0", "--waves", 1)
        rows = self.browser.execute_script("return sides[1].rows.map((r) => [r.text, r.source])")
        pairs = [(wait[1], work[1]) for wait, work in zip(rows, rows[1:])
                 if wait[0].startswith("s_waitcnt") and re.match("v_mfma|ds_", work[0])]
        self.assertTrue(pairs)
        self.assertEqual(*zip(*pairs))

    def test_an_unrolled_loop_and_no_loop(self):
        self.call("clang-22", "-x", "hip", "-O3", "-nogpulib", "-nogpuinc", "-S", "-DFOLLOWED",
                  ROOT / "tests/programs/advice.hip", "--offload-arch=gfx942", "--cuda-device-only",
                  "-o", "k.s")
        self.write("r.toml", "[assume]\nbarriers-only = true\ndistinct-arguments = true\n")
        self.open("k.s", "--kernel", "aliased", "--rules", "r.toml")
        self.assertRegex(self.one("#loops").text, r"unrolled \d times")
        self.assertGreater(self.explain("row.text.startsWith('v_mfma')").count("After: line"), 1)
        self.analyze(ROOT / "tests/cases/valu_to_mfma.bad.s")
        self.assertIn("No loops", self.one("#loops").text)
        self.assertIn("v_mfma", self.one(".listing").text)
        self.assertRegex(self.one("#findings").text, "error.*missing-nop")

    def test_a_binary_and_a_trace(self):
        self.weave("assemble", GEMM, "-o", "k.hsaco")
        self.open("k.hsaco")
        self.one("#stalls .link").click()
        self.assertRegex(self.one("#inspector").text, "^Before, 0x")
        self.analyze(self.write("t.csv", table()), "--mcpu", "gfx942")
        self.assertIn("measured", self.one(".listing").text)
