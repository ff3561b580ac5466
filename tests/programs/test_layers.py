"""Includes point from later layers to earlier ones, in the order of docs/development.md."""
import re
import unittest

from support import ROOT


class Layers(unittest.TestCase):
    def test_no_folder_includes_a_later_one(self):
        manual = (ROOT / "docs/development.md").read_text()
        rows = re.findall(r"^\| (`src/[^|]*)\|", manual, re.M)
        layers = [name for row in rows for name in re.findall(r"`src/(\w+)/`", row)]
        self.assertCountEqual(layers, [folder.name for folder in (ROOT / "src").iterdir()])
        for rank, layer in enumerate(layers):
            for path in (ROOT / "src" / layer).rglob("*.[ch]*"):
                included = set(re.findall(r'#include "(\w+)/', path.read_text()))
                self.assertFalse(included & set(layers[rank + 1:]), path)
