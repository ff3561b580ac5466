"""Benchmarks on a folder that is not ours. docs/performance.md describes its manifest."""
import resource
import statistics
import subprocess
import tempfile
from pathlib import Path
from typing import Optional

from corpus import Json, Sample, analyze, geometric_mean, last, optimize, samples, table

NEAR_BOUND = 1.15


def kernel_of(sample: Sample, report: Json) -> Json:
    """The one with the hot loop, or else the first."""
    loop = sample.hot_loop(report) if any(k["loops"] for k in report["kernels"]) else None
    kernel: Json = next(k for k in report["kernels"] if loop is None or loop in k["loops"])
    return kernel


def time_for_the_same_work(sample: Sample, path: Path) -> Optional[float]:
    """None if a loop's trips are a guess, which would be other work in each rewrite."""
    launch = analyze(path, sample.launch)["kernels"][0]["launch"]
    return None if any("trips" in x for x in launch["assumed"]) else float(launch["microseconds"])


def processor_seconds() -> float:
    """Of all the programs that have been run."""
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def folder(given: Path, flags: list[str], baseline: Optional[str], text_alone: bool) -> None:
    rows, gains, loops, ahead, runs = [], [], [], [], []
    ours = theirs = 0.0
    with tempfile.TemporaryDirectory() as scratch:
        new, old = Path(scratch, "new.s"), Path(scratch, "old.s")
        for sample in samples(given):
            evidence = [] if text_alone else sample.evidence
            ours -= processor_seconds()
            report, run = optimize(sample.path, new, sample.launch + evidence + flags)
            ours += processor_seconds()
            kernel = kernel_of(sample, report)
            after = kernel.get("after", kernel)["launch"]
            runs.append(run)
            gains.append(kernel["speedup"])
            loops += [sample.hot_loop(report)] if kernel["loops"] else []
            rows.append([sample.name, f"{kernel['launch']['microseconds']:.1f}",
                         f"{gains[-1]:.2f}x",
                         f"{after['microseconds'] / after['limit_microseconds'] - 1:.0%}",
                         f"{loops[-1].get('speedup', 1):.2f}x" if kernel["loops"] else ""])
            if baseline:
                theirs -= processor_seconds()
                subprocess.run([baseline, "opt", sample.path, "-o", old, "-q", "--no-cache",
                                *sample.lds], check=True)
                theirs += processor_seconds()
                then, now = (time_for_the_same_work(sample, x) for x in (old, new))
                ahead += [then / now] if then and now else []
                rows[-1].append(f"{then / now:.2f}x" if then and now else "")
    heads = "Kernel | Microseconds | Speed-up | Then over its limit | Its loop's speed-up"
    table(heads + " | Over the baseline" if baseline else heads, rows)
    print(f"{len(rows)} launches: {geometric_mean(gains):.3f}x modelled.")
    if loops:
        near = sum(last(x)["cycles"] <= last(x)["bound"] * NEAR_BOUND for x in loops)
        print(f"{len(loops)} loops: {geometric_mean(x.get('speedup', 1) for x in loops):.3f}x "
              f"modelled, {near} within 15% of the bound.")
    if ahead:
        print(f"Over the baseline's output, for the {len(ahead)} whose trips are known: "
              f"{geometric_mean(ahead):.3f}x, the least {min(ahead):.3f}x.")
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
