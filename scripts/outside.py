"""Benchmarks on a folder that is not ours. docs/performance.md describes its manifest."""
import resource
import statistics
import subprocess
import tempfile
from pathlib import Path
from typing import Optional

from corpus import Json, Sample, analyze, geometric_mean, last, optimize, samples, table

NEAR_BOUND = 1.15


def time_for_the_same_work(sample: Sample, path: Path, label: str) -> float:
    """Cycles for one MFMA of one workgroup, so that lost occupancy counts."""
    report = analyze(path, sample.launch)
    kernel, loop = max(((k, x) for k in report["kernels"] for x in k["loops"]
                        if x["label"] == label), key=lambda pair: int(pair[1]["mfmas"]))
    return float(loop["cycles"] / max(kernel["workgroups"], 1) / max(loop["mfmas"], 1))


def processor_seconds() -> float:
    """Of all the programs that have been run."""
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def folder(given: Path, flags: list[str], baseline: Optional[str], text_alone: bool) -> None:
    rows, gains, over, ahead, runs = [], [], [], [], []
    ours = theirs = 0.0
    with tempfile.TemporaryDirectory() as scratch:
        new, old = Path(scratch, "new.s"), Path(scratch, "old.s")
        for sample in (s for s in samples(given) if s.row.get("hot_loop") != "-"):
            evidence = [] if text_alone else sample.evidence
            ours -= processor_seconds()
            report, run = optimize(sample.path, new, sample.launch + evidence + flags)
            ours += processor_seconds()
            loop = sample.hot_loop(report)
            runs.append(run)
            gains.append(loop.get("speedup", 1))
            over.append(last(loop)["cycles"] / last(loop)["bound"])
            rows.append([sample.name, loop["cycles"], last(loop)["cycles"], f"{gains[-1]:.2f}x",
                         f"{over[-1] - 1:.0%}"])
            if baseline:
                theirs -= processor_seconds()
                subprocess.run([baseline, "opt", sample.path, "-o", old, "-q", "--no-cache",
                                *sample.launch], check=True)
                theirs += processor_seconds()
                then, now = (time_for_the_same_work(sample, x, loop["label"]) for x in (old, new))
                ahead.append(then / now)
                rows[-1].append(f"{ahead[-1]:.2f}x")
    heads = "Kernel | Before | After | Speed-up | Over its bound"
    table(heads + " | Over the baseline" if ahead else heads, rows)
    print(f"{len(rows)} loops: {geometric_mean(gains):.3f}x modelled, "
          f"{sum(x <= NEAR_BOUND for x in over)} within 15% of the bound.")
    if ahead:
        print(f"Over the baseline's output, in this model: {geometric_mean(ahead):.3f}x, "
              f"the least {min(ahead):.3f}x.")
        print(f"Processor time: {ours:.1f} s, against the baseline's {theirs:.1f} s.")
    times = [run.seconds for run in runs]
    print(f"A file takes {statistics.median(times):.2f} s in the median, at most "
          f"{max(times):.2f} s and {max(run.megabytes for run in runs):.0f} MB.")


def hardware(given: Path, cpu: str) -> None:
    listed = samples(given) if (given / "MANIFEST.tsv").exists() else []
    listed += [Sample(path, {"flags": f"--mcpu {cpu}"}) for path in sorted(given.glob("*.csv"))
               if all(sample.path != path for sample in listed)]
    rows, errors = [], []
    for sample in listed:
        loop: Json = sample.hot_loop(analyze(sample.path, sample.launch))
        measured = float(sample.row.get("measured_cycles") or loop["measured_cycles"])
        errors.append(loop["cycles"] / measured - 1)
        rows.append([sample.path.name, measured, float(loop["cycles"]), f"{errors[-1]:+.1%}"])
    if not rows:
        raise SystemExit(f"{given} has neither a trace nor a MANIFEST.tsv")
    table("File | Hardware | Modelled | Error", rows)
    sizes = [abs(error) for error in errors]
    print(f"Off by {statistics.mean(sizes):.1%} on average, and {max(sizes):.1%} at worst.")
