import os
import shutil

from support import GEMM, Case, sample

FLAGS = ("--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking "
         "--disable-component-update --disable-sync --window-size=1366,800").split()


class Page(Case):
    def open(self, source, *options):
        self.need("chromium", "chromedriver")
        try:
            from selenium import webdriver
            from selenium.webdriver.chrome.service import Service
        except ImportError:
            self.lacks("selenium")
        self.weave("opt", source, "-o", "out.s", "--report", "r.html", *options)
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
        return self.browser.find_element("css selector", selector)

    def selected(self):
        return self.browser.execute_script("""return [...document.querySelectorAll(
            '[aria-selected=true] .text')].map((node) => node.textContent)""")

    def picture(self):
        return self.browser.execute_script("return document.querySelector('canvas').toDataURL()")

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
        canvas = self.one("canvas")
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
        self.open(sample("ktail-w4s2m16-g"))
        self.assertIn("Left alone: it is at its bound already", self.one("#loops").text)
        self.assertEqual(len(self.all(".listing")), 1)
        self.assertRegex(self.one(".listing").text, r"triton_kernels\.py:\d+")

    def test_names_stay_text_and_large_files_stay_small_in_the_page(self):
        markup = "</script><img src=x onerror=alert(1)>{{data}}"
        names = [f'"{markup}"', *(f"k{n}" for n in range(100))]
        text = "".join(f".globl {name}\n{name}:\n.L{n}:\n"
                       + "v_mov_b32 v1, v2\n" * (1 if n else 5000)
                       + f"s_cbranch_scc1 .L{n}\ns_endpgm\n" for n, name in enumerate(names))
        self.open(self.write("<b>.s", text), "--mcpu", "gfx942")
        self.assertIn(markup, self.one("#loops td").get_attribute("textContent"))
        self.assertEqual(self.all("img") + self.all("h1 b"), [])
        self.one(".listing").send_keys(self.keys.END)
        self.assertEqual(self.selected(), ["s_cbranch_scc1 .L0"])
        self.assertLess(len(self.all(".row")), 200)
        self.one("#filter").send_keys("k42")
        self.one("#loops tr:not([hidden])").send_keys(self.keys.ENTER)
        self.assertEqual(self.one("#loop-name").text, "k42 .L43")
