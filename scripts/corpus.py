"""The samples, and what the benchmarks need to know of each."""
import csv
import json
import math
import os
import shlex
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Iterable, Sequence

ROOT = Path(__file__).resolve().parent.parent
PROGRAM = os.environ.get("GCNWEAVE", str(ROOT / "build/bin/gcnweave"))
Json = dict[str, Any]


@dataclass
class Sample:
    path: Path
    row: dict[str, str]

    @property
    def name(self) -> str:
        return self.path.stem

    @property
    def lds(self) -> list[str]:
        return ["--dynamic-lds", self.row.get("dynamic_lds_bytes") or "0"]

    @property
    def launch(self) -> list[str]:
        return self.lds + shlex.split(self.row.get("flags") or "")

    @property
    def evidence(self) -> list[str]:
        """The IR beside it, which a build through the wrapper or Triton would pass on."""
        ir = self.path.with_suffix(".ll")
        return ["--ir", str(ir)] if ir.exists() else []

    def hot_loop(self, report: Json) -> Json:
        """The one that the manifest names, or else the one with most MFMAs."""
        loop: Json = max((x for k in report["kernels"] for x in k["loops"]
                          if self.row.get("hot_kernel") in (None, "", k["name"])
                          and self.row.get("hot_loop") in (None, "", x["label"])),
                         key=lambda x: int(x["mfmas"]))
        return loop


def samples(folder: Path = ROOT / "samples") -> list[Sample]:
    with open(folder / "MANIFEST.tsv", newline="") as manifest:
        return [Sample(folder / row["file"], row)
                for row in csv.DictReader(manifest, delimiter="\t")]


@dataclass
class Run:
    seconds: float
    megabytes: float


def timed(arguments: Sequence[object]) -> Run:
    began = time.perf_counter()
    child = subprocess.Popen([PROGRAM, *map(str, arguments)], stdout=subprocess.DEVNULL,
                             stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    child.returncode = os.waitstatus_to_exitcode(status)
    if child.returncode != 0:
        raise SystemExit(f"status {child.returncode}: gcnweave {' '.join(map(str, arguments))}")
    return Run(time.perf_counter() - began, usage.ru_maxrss / 1024)


def optimize(source: Path, output: Path, flags: Sequence[str]) -> tuple[Json, Run]:
    report = output.with_suffix(".json")
    run = timed(["opt", source, "-o", output, "--report", report, "--strict", "--no-cache", *flags])
    return json.loads(report.read_text()), run


def analyze(source: Path, flags: Sequence[str]) -> Json:
    report: Json = json.loads(subprocess.check_output(
        [PROGRAM, "analyze", str(source), "--format", "json", *flags]))
    return report


def table(heads: str, rows: Iterable[Sequence[object]]) -> None:
    print(f"| {heads} |\n|{'---|' * (heads.count('|') + 1)}")
    for row in rows:
        print("| " + " | ".join(f"{x:.0f}" if isinstance(x, float) else str(x) for x in row) + " |")
    print()


def last(loop: Json) -> Json:
    """Its timing in the end, for one of the original's iterations."""
    def for_one(timing: Json) -> Json:
        return {**timing, **{key: timing[key] / loop.get("unrolled", 1)
                             for key in ("cycles", "bound")}}
    timing = loop.get("after", loop)
    return {**for_one(timing), "one_wave": for_one(timing["one_wave"])}


def geometric_mean(values: Iterable[float]) -> float:
    logs = [math.log(value) for value in values]
    return math.exp(sum(logs) / len(logs))
