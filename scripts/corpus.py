"""The samples, and what the benchmarks need to know of each."""
import csv
import json
import math
import os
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
    def launch(self) -> list[str]:
        return ["--dynamic-lds", self.row["dynamic_lds_bytes"]]

    def hot_loop(self, report: Json) -> Json:
        kernel = next(k for k in report["kernels"] if k["name"] == self.row["hot_kernel"])
        loop: Json = next(x for x in kernel["loops"] if x["label"] == self.row["hot_loop"])
        return loop


def samples() -> list[Sample]:
    with open(ROOT / "samples/MANIFEST.tsv", newline="") as manifest:
        return [Sample(ROOT / "samples" / row["file"], row)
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


def geometric_mean(values: Iterable[float]) -> float:
    logs = [math.log(value) for value in values]
    return math.exp(sum(logs) / len(logs))
