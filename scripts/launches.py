"""The launch model against times that AMD measured. docs/model.md describes the tables."""
import csv
import hashlib
import math
import os
import statistics
import subprocess
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Optional

from corpus import PROGRAM, Json, analyze, table
from plot import scatter

Row = dict[str, str]
CARDS = {"256": "mi355x", "304": "mi300x", "80": "mi308x"}
SHORT_LOOP_CYCLES = 10_000
# Each argument of these kernels has a slot of this size.
SLOT_BYTES = 16


@dataclass
class Timed:
    path: Path
    card: str
    grid: str
    arguments: dict[int, int]
    microseconds: float
    trips: str
    footprint: int

    def words(self) -> list[str]:
        return [f"@{slot * SLOT_BYTES}={value % 2**32}" for slot, value in self.arguments.items()]

    def flags(self, by_arguments: bool) -> list[str]:
        flags = ["--gpu", self.card, "--grid", self.grid]
        if by_arguments:
            return flags + [f"--arg={word}" for word in self.words()]
        return flags + ["--trips", self.trips, "--footprint", str(self.footprint)]


class Objects:
    """The code objects of a git repository, as they were at each commit."""

    def __init__(self, repository: Path, folder: Path) -> None:
        self.repository, self.folder = repository, folder
        self.paths: dict[str, Path] = {}

    def path(self, row: Row) -> Path:
        name = f"{row['commit']}:{row['file']}"
        if name not in self.paths:
            code = subprocess.check_output(["git", "-C", self.repository, "show", name])
            digest = hashlib.sha256(code).hexdigest()[:8]
            self.paths[name] = self.folder / f"{Path(row['file']).stem}-{digest}.co"
            self.paths[name].write_bytes(code)
        return self.paths[name]


def gemm_launch(row: Row, path: Path) -> Timed:
    """The arguments are those that the host code of each family passes, by slot."""
    m, n, k, split = (int(row[key]) for key in ("M", "N", "K", "split"))
    x, y, z = map(int, row["grid"].split("x"))
    if "/bf16gemm/" in row["file"]:
        element = 2.0
        arguments = {6: 2 * n, 8: 2 * n, 10: 2 * k, 12: 2 * k, 14: m, 15: n, 16: k, 17: split,
                     18: 1, 20: 0}
    elif "/f4gemm/" in row["file"]:
        element = 0.5 + 1 / 32
        arguments = {5: 0, 8: n, 10: k, 12: k, 14: m, 15: n, 16: k, 19: k // 32, 21: k // 32,
                     23: split.bit_length() - 1}
    else:
        element = 1.0
        arguments = {6: m, 7: n, 8: k, 9: k, 10: k, 11: 2 * n, 12: split, 13: m,
                     14: math.ceil(n / 128), 15: math.ceil(k / 128)}
        # The host drops the slices of K that rounding leaves empty.
        arguments[12] = math.ceil(k / (128 * math.ceil(k / split / 128)))
        x, z = x * arguments[12], 1
    return Timed(path, CARDS[row["cus"]], f"{x},{y},{z}", arguments, float(row["microseconds"]),
                 row["trips"], round((m + n) * k * element + 2 * m * n))


def attention_launch(row: Row, path: Path) -> Timed:
    batch, heads, length = (int(row[key]) for key in ("batch", "heads", "length"))
    head_bytes, tiles = 256, int(row["workgroups"]) // (batch * heads)
    token, sequence = heads * head_bytes, length * heads * head_bytes
    arguments = {6: length, 8: length // tiles * token, 11: 1, 15: 5, 16: 0, 17: length, 18: 128,
                 19: 128, 20: heads}
    for of_token, of_head, of_sequence in [(7, 9, 10), (12, 13, 14), (21, 22, 23), (24, 25, 26)]:
        arguments |= {of_token: token, of_head: head_bytes, of_sequence: sequence}
    return Timed(path, CARDS["256"], f"{tiles},{heads},{batch}", arguments,
                 float(row["microseconds"]), row["trips"], 4 * batch * sequence)


def read_table(path: Path) -> list[Row]:
    with open(path, newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def write_manifest(path: Path, launches: list[Timed]) -> None:
    with open(path, "w", newline="") as file:
        out = csv.writer(file, delimiter="\t")
        out.writerow(["file", "grid", "args", "microseconds"])
        out.writerows([x.path, x.grid, " ".join(x.words()), x.microseconds] for x in launches)


def spread(errors: list[float]) -> list[object]:
    sizes = sorted(abs(error) for error in errors)
    return [len(sizes), f"{statistics.median(sizes):.1%}", f"{sizes[len(sizes) * 9 // 10]:.1%}",
            f"{statistics.median(errors):+.1%}"]


def regime_of(kernel: Json) -> str:
    """As the tables' authors divide them: by the hottest loop, and not by the launch."""
    launch = kernel["launch"]
    in_loops = sum(x["share"] for x in launch["regions"] if x["kind"] == "loop")
    if in_loops * launch["wave_cycles"] * math.ceil(launch["rounds"]) < SHORT_LOOP_CYCLES:
        return "Short loops"
    bound_by = kernel["loops"][0]["bound_by"]
    return "Bound by the matrix unit" if bound_by == "matrix unit" else "Bound by memory"


def compare(title: str, launches: list[Timed],
            by_arguments: bool) -> list[tuple[str, float, float]]:
    def kernel_of(launch: Timed) -> Json:
        flags = [*launch.flags(by_arguments), "-j1"]
        kernel: Json = analyze(launch.path, flags)["kernels"][0]
        return kernel

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        kernels = list(pool.map(kernel_of, launches))
    groups: dict[str, list[float]] = {"All": []}
    for launch, kernel in zip(launches, kernels):
        for group in ("All", regime_of(kernel), launch.card):
            groups.setdefault(group, []).append(
                kernel["launch"]["microseconds"] / launch.microseconds - 1)
    table(f"{title} | Rows | Median error | 90th percentile | Bias",
          ([group, *spread(errors)] for group, errors in sorted(groups.items())))
    over = sum(kernel["launch"]["limit_microseconds"] > launch.microseconds
               for launch, kernel in zip(launches, kernels))
    print(f"The limit is over the measured time in {over} of {len(launches)} rows.\n")
    return [(launch.card, launch.microseconds, kernel["launch"]["microseconds"])
            for launch, kernel in zip(launches, kernels)]


def refit(launches: list[Timed], folder: Path) -> None:
    rows = []
    for card in sorted({launch.card for launch in launches}):
        write_manifest(folder / "launches.tsv", [x for x in launches if x.card == card])
        subprocess.run([PROGRAM, "calibrate", folder / "launches.tsv", "--gpu", card, "-q",
                        "--report", folder / f"{card}.tsv"], check=True)
        rows.append([card, *spread([float(x["left_out"]) / float(x["measured"]) - 1
                                    for x in read_table(folder / f"{card}.tsv")])])
    print()
    table("Each kernel left out of the fit | Rows | Median error | 90th percentile | Bias", rows)


def measure(tables: Path, repository: Path, folder: Path, stride: int, fit: bool,
            plot: Optional[Path]) -> None:
    objects = Objects(repository, folder)
    gemms = [gemm_launch(row, objects.path(row))
             for row in read_table(tables / "aiter_gemm.tsv")[::stride]]
    attention = [attention_launch(row, objects.path(row))
                 for row in read_table(tables / "aiter_attention.tsv")]
    if fit:
        return refit(gemms, folder)
    points = compare("GEMMs, from their arguments", gemms, True)
    compare("Every tenth, from trips and footprint", gemms[::10], False)
    unseen = compare("Attention", attention, True)
    if plot:
        plot.write_text(scatter(points + [("attention", x, y) for _, x, y in unseen]))
