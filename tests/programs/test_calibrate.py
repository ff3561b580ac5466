"""calibrate fits a card to timed launches."""
import itertools
import json
import subprocess
import tempfile
import unittest
from pathlib import Path

from support import BUILD, ROOT

KERNEL = ROOT / "samples/triton_gemm_f16-nt-64x128x128-w4s2m16_gfx942.s"


def run(*arguments):
    return subprocess.run([BUILD / "bin/gcnweave", *map(str, arguments)],
                          capture_output=True, text=True)


class TimedLaunches(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.table = self.folder / "launches.csv"

    def modelled(self, grid, trips, rules):
        done = run("analyze", KERNEL, "--format", "json", "--grid", grid, "--trips", trips,
                   "--rules", rules)
        return json.loads(done.stdout)["kernels"][0]["launch"]["microseconds"]

    def test_the_fit_finds_the_card_that_made_the_times(self):
        truth, fitted = self.folder / "truth.toml", self.folder / "fitted.toml"
        truth.write_text("[card.mi300x]\nlaunch-ns = 6000\nlatency-ns = 900\n")
        rows = [(grid, trips, self.modelled(grid, trips, truth))
                for grid, trips in itertools.product((1, 900), (1, 4, 50))]
        self.table.write_text("file,grid,trips,microseconds\n" + "".join(
            f"{KERNEL},{grid},{trips},{time}\n" for grid, trips, time in rows))
        self.assertEqual(run("calibrate", self.table, "-o", fitted).returncode, 0)
        self.assertAlmostEqual(self.modelled(300, 9, fitted) / self.modelled(300, 9, truth), 1,
                               delta=0.05)
        # As a spreadsheet in another locale saves it.
        self.table.write_bytes(("\ufeffMicroseconds;File;Grid;Trips\r\n" + "".join(
            f"{time:.4f}".replace(".", ",") + f';"{KERNEL}";{grid};{trips}\r\n'
            for grid, trips, time in rows) + ";;;\r\n").encode())
        self.assertEqual(run("calibrate", self.table).stdout, fitted.read_text())

    def test_a_bad_row_is_named(self):
        for row, complaint in [(f"{KERNEL}\t4\t1,234", "'1,234' is not a plain number"),
                               (f"{KERNEL}\t4\t0", "above 0"), (f"{KERNEL}\t\t5", "no 'grid'"),
                               (f"{KERNEL}\tmany\t5", "--grid takes")]:
            self.table.write_text(f"file\tgrid\tmicroseconds\n{row}\n")
            done = run("calibrate", self.table)
            self.assertEqual(done.returncode, 2)
            self.assertIn("launches.csv:2", done.stderr)
            self.assertIn(complaint, done.stderr)
