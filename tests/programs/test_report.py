import os
import re
import shutil
import time

from support import GEMM, Case, sample

FLAGS = ("--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking "
         "--disable-component-update --disable-sync --window-size=1366,800").split()


class PageCase(Case):
    def open(self, source, *options):
        self.weave("opt", source, "-o", "out.s", "--report", "r.html", *options)
        self.browse()

    def browse(self):
        if hasattr(self, "browser"):
            return self.browser.get((self.folder / "r.html").as_uri())
        self.need("chromium", "chromedriver")
        try:
            from selenium import webdriver
            from selenium.webdriver.chrome.service import Service
        except ImportError:
            self.lacks("selenium")
        settings = webdriver.ChromeOptions()
        settings.binary_location = shutil.which("chromium")
        settings.set_capability("goog:loggingPrefs", {"browser": "ALL"})
        for flag in FLAGS + ["--no-sandbox"] * (os.geteuid() == 0):
            settings.add_argument(flag)
        self.keys, self.actions = webdriver.Keys, webdriver.ActionChains
        self.browser = webdriver.Chrome(service=Service(shutil.which("chromedriver")),
                                        options=settings)
        self.addCleanup(self.browser.quit)
        self.addCleanup(lambda: self.assertEqual(self.browser.get_log("browser"), []))
        self.browser.get((self.folder / "r.html").as_uri())

    def all(self, selector):
        return self.browser.find_elements("css selector", selector)

    def one(self, selector):
        node = self.browser.find_element("css selector", selector)
        # The driver would leave a row under the explanation, which stays at the window's foot.
        if re.fullmatch(r"#listing-\w+-\d+", selector):
            self.browser.execute_script("arguments[0].scrollIntoView({block: 'center'})", node)
        return node

    def selected(self):
        return self.browser.execute_script("""return [...document.querySelectorAll(
            '[aria-selected=true] .text')].map((node) => node.textContent)""")

    def picture(self):
        return self.browser.execute_script("return document.querySelector('canvas').toDataURL()")

    def reload(self, once_address_has):
        for _ in range(100):
            if once_address_has not in self.browser.current_url:
                time.sleep(0.05)
        self.browser.refresh()

    def is_in_view(self, selector):
        return self.browser.execute_script("""const node = document.querySelector(arguments[0]);
            const box = node.getBoundingClientRect();
            return node.contains(document.elementFromPoint(box.left + 20, box.top + box.height / 2))
            """, selector)


class Page(PageCase):
    def test_selecting_finds_an_instruction_everywhere(self):
        self.open(GEMM)
        self.assertRegex(self.one("#loops").text, r"(?s)\d → .*proved")
        self.assertTrue(self.all("#listing-after mark"))
        blank = self.picture()
        self.one("#listing-before-4").click()
        self.assertEqual([text.split()[0] for text in self.selected()], ["buffer_load_dwordx4"] * 2)
        self.assertNotEqual(self.picture(), blank)
        self.one("#listing-before").send_keys(self.keys.ARROW_DOWN * 9)
        self.assertRegex(self.one("#inspector").text,
                         "memory wait. It waited for line .*buffer_load")
        self.assertIn("buffer_load", self.one(".awaited").text)
        canvas = self.one("canvas")
        self.browser.execute_script("arguments[0].scrollIntoView({block: 'center'})", canvas)
        self.actions(self.browser).move_to_element_with_offset(
            canvas, canvas.size["width"] // 12, 28 - canvas.size["height"] // 2).click().perform()
        self.assertEqual([text[:6] for text in self.selected()], ["v_mfma"] * 2)

    def test_zoom_and_theme(self):
        self.open(GEMM)
        fitted = self.one("#timeline-extent").size["width"]
        self.one("#zoom-in").click()
        self.one("#timeline").send_keys("+")
        self.assertGreater(self.one("#timeline-extent").size["width"], 3 * fitted)
        self.one("#timeline").send_keys("0")
        self.assertEqual(self.one("#timeline-extent").size["width"], fitted)
        colour = self.one("body").value_of_css_property("background-color")
        self.one("#theme").click()
        self.assertNotEqual(self.one("body").value_of_css_property("background-color"), colour)

    def test_an_unchanged_kernel_says_why_and_shows_source_lines(self):
        self.open(sample("ktail-w4s2m16-g"), "--min-gain", "50")
        self.assertIn("Left alone: it would gain at most", self.one("#loops").text)
        self.assertEqual(len(self.all(".listing")), 1)
        self.assertRegex(self.one(".listing").text, r"triton_kernels\.py:\d+")

    def test_names_stay_text_and_a_long_listing_can_be_searched(self):
        markup = "</script><img src=x onerror=alert(1)>{{data}}"
        names = [f'"{markup}"', *(f"k{n}" for n in range(300))]
        text = "".join(f".globl {name}\n{name}:\n.L{n}:\n"
                       + "v_mov_b32 v1, v2\n" * (1 if n else 5000)
                       + f"s_cbranch_scc1 .L{n}\ns_endpgm\n" for n, name in enumerate(names))
        self.open(self.write("<b>.s", text), "--mcpu", "gfx942")
        self.assertIn(markup, self.one("#loops td").get_attribute("textContent"))
        self.assertEqual(self.all("img") + self.all("h1 b"), [])
        self.one(".listing").send_keys(self.keys.END)
        self.assertEqual(self.selected(), ["s_cbranch_scc1 .L0"])
        self.assertTrue(self.browser.execute_script("return window.find('s_cbranch_scc1 .L0')"))
        self.one("#filter").send_keys("k42")
        self.one("#loops tr:not([hidden])").send_keys(self.keys.ENTER)
        self.assertEqual(self.one("#loop-name").text, "k42 .L43")
        self.one("#filter").send_keys("x")
        self.assertIn("No kernel's name contains", self.one("#empty").text)

    def test_the_address_keeps_the_view(self):
        self.open(GEMM)
        self.one("#listing-after-9").click()
        self.one("#zoom-in").click()
        chosen, width = self.selected(), self.one("#timeline-extent").size["width"]
        self.actions(self.browser).drag_and_drop_by_offset(self.one("canvas"), -150, 0).perform()
        scrolled = self.one("#timeline").get_property("scrollLeft")
        self.one("#theme").click()
        picture = self.picture()
        self.reload("theme")
        self.assertEqual((self.selected(), self.one("#timeline-extent").size["width"]),
                         (chosen, width))
        self.assertEqual(self.one("#timeline").get_property("scrollLeft"), scrolled)
        self.assertEqual(self.picture(), picture)
        self.assertTrue(self.is_in_view("#listing-after-9"))

    def test_zoom_keeps_the_selection_and_dragging_pans(self):
        self.open(GEMM)
        self.one("#listing-before-4").click()
        self.one("#timeline").send_keys("++++")
        self.assertTrue(self.browser.execute_script("return timeline.isInView(timeline.chosen)"))
        scrolled, chosen = self.one("#timeline").get_property("scrollLeft"), self.selected()
        self.actions(self.browser).drag_and_drop_by_offset(self.one("canvas"), -200, 0).perform()
        self.assertAlmostEqual(
            self.one("#timeline").get_property("scrollLeft"), scrolled + 200, delta=2)
        self.assertEqual(self.selected(), chosen)

    def test_a_wait_leads_to_its_load_and_to_the_same_place_in_the_other_version(self):
        self.open(GEMM)
        self.one("#listing-before-13").click()
        self.assertRegex(self.selected()[0], "^s_waitcnt")
        self.one("#timeline").send_keys("w")
        self.assertRegex(self.selected()[0], "^buffer_load")
        self.one("#listing-before-13").click()
        self.one("#timeline").send_keys(self.keys.ARROW_DOWN)
        self.assertEqual(
            self.one("#listing-before [aria-selected=true]").get_attribute("id"),
            "listing-before-14")
        self.one("#timeline").send_keys("?")
        self.assertIn("Drag to pan", self.one("#help").text)

    def test_it_says_why_what_to_do_and_what_the_rewrite_did(self):
        self.open(sample("attn_bf16-128"), "--effort", "0")
        self.assertRegex(self.one("#account").text, r"memory wait [\d,]+ \([\d,]+ on spills\)")
        self.assertRegex(self.one("#advice").text, r"\d× \w+ .*(waves_per_eu|num_stages)")
        self.assertRegex(
            self.one("#usage").text, r"SGPRs, at least [\d,]+ bytes of LDS .*scratch, 256 threads")
        self.one("#stalls .link").click()
        self.assertRegex(self.one("#inspector").text, "^Before, .* cycles on average")
        tags = self.browser.execute_script(
            "return [...document.querySelectorAll('.change')].map((tag) => tag.textContent)")
        self.assertIn("gone", tags)
        marks = self.browser.execute_script(
            "return [...document.querySelectorAll('mark')].map((m) => [m.textContent, m.title])")
        self.assertTrue(marks and all(
            re.fullmatch(r"[va][][\d:]+", new) and old != f"was {new}" for new, old in marks))
        self.assertIn("fixed by the rewrite", self.one("#findings").text)
        self.one("#findings .link").click()
        self.assertRegex(self.one("#inspector").text, "^Before, line")

    def test_nothing_is_cut_off_in_a_narrow_window(self):
        self.open(sample("ktail-w4s2m16-g"), "--min-gain", "50")
        self.browser.set_window_size(640, 800)
        self.assertIn("at its bound", self.all("#loops td")[2].text)
        self.assertEqual(
            self.browser.execute_script(
                """return [...document.querySelectorAll('html, #summary, .row .text')]
            .filter((node) => node.scrollWidth > node.clientWidth + 1).length"""), 0)
