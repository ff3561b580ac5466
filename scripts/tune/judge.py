#!/usr/bin/env python3
"""Compares the policies of tune on kernel families that the model was not trained on."""
import argparse
import json
import statistics
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
TILE = "BM=128 BN=128 WM=2 WN=2"
GEMM = "--grid 32,32 --arg 3=4096 --arg 4=4096"
GEMV = "--arg 4=8192 --arg 5=8192"
ROWS = "--grid 256 --arg 4=8192"
WGRAD = "--grid 9,1,64 " + " ".join(f"--arg {place}={value}" for place, value in enumerate(
    [32, 56, 56, 128, 128, 3, 56, 56, 1, 1, 49], start=3))
# The source, the kernel, the target, the macros and the launch.
KERNELS = [
    ("gemm.hip", "gemm", "gfx908", f"TYPE=f32 MI=32 BK=16 LOOP=twobuf {TILE}", GEMM),
    ("gemm.hip", "gemm", "gfx90a", f"TYPE=f16 MI=32 BK=32 LOOP=guarded {TILE}", GEMM),
    ("gemm.hip", "gemm", "gfx942", f"TYPE=f16 MI=16 BK=32 LOOP=single BUFFER=1 {TILE}", GEMM),
    ("gemm_direct.hip", "gemm", "gfx950", f"TYPE=bf16 MI=16 BK=64 {TILE}", GEMM),
    ("wgrad.hip", "wgrad_padded", "gfx90a", "TYPE=bf16 MI=32 BM=128 BN=128", WGRAD),
    ("wgrad.hip", "wgrad_valid", "gfx942", "TYPE=f16 MI=16 BM=128 BN=128", WGRAD),
    ("gemv_q4.hip", "gemv_rows", "gfx908", "ROWS=2 COLS=4", f"--grid 1024 {GEMV}"),
    ("gemv_q4.hip", "gemv_columns", "gfx942", "ROWS=4 COLS=4", f"--grid 32 {GEMV}"),
    *(("everyday.hip", kernel, "gfx942", "RESTRICT=__restrict", ROWS)
      for kernel in ["axpy", "rms_norm", "quantize", "rope", "swiglu", "decayed_scan", "gather",
                     "route"])]
SEEDS = 5
Result = dict[str, Any]


def tune(kernel: tuple[str, str, str, str, str], policy: str, budget: int, seed: int) -> Result:
    source, name, mcpu, macros, launch = kernel
    result: Result = json.loads(subprocess.check_output(
        [str(ROOT / "build/bin/gcnweave"), "tune", str(ROOT / "samples/src" / source), "--mcpu",
         mcpu, "--kernel", name, *launch.split(), "--format", "json", "--policy", policy,
         "--budget", str(budget), "--seed", str(seed),
         *(f"--flag=-D{macro}" for macro in macros.split())]))
    return result


def ratio(result: Result, key: str) -> float:
    return float(result["O3"][key] / result["best"][key])


def show(name: str, results: list[Result]) -> None:
    speedups = [ratio(result, "modelled_time") for result in results]
    size = 1 / statistics.geometric_mean(ratio(result, "size") for result in results) - 1
    print(f"| {name} | {statistics.geometric_mean(speedups):.3f}x | {min(speedups):.3f}x | "
          f"{size:+.0%} | {statistics.mean(r['best']['reward'] for r in results):+.4f} |",
          flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", nargs="?", default=str(ROOT / "models/pass-order.onnx"))
    parser.add_argument("--answers", type=Path, help="write every answer to this file, as JSON")
    parser.add_argument("--compiles", type=int, default=12, help="for the model, and for chance")
    options = parser.parse_args()
    few = options.compiles
    print("| Policy | Modelled launch | Least | Size | Reward |\n|---|---|---|---|---|")
    with ThreadPoolExecutor(2) as pool:
        def each(policy: str, budget: int, seed: int = 1) -> list[Result]:
            return list(pool.map(lambda kernel: tune(kernel, policy, budget, seed), KERNELS))

        show("Search, 40 compiles", searched := each("search", 40))
        show(f"The model, {few}", learned := each(f"onnx:{options.model}", few))
        drawn = [each("random", few, seed) for seed in range(1, SEEDS + 1)]
        show(f"Random choices, {few}, over {SEEDS} seeds", sum(drawn, []))
    leads = [own["best"]["reward"] - statistics.mean(each["best"]["reward"] for each in chance)
             for own, *chance in zip(learned, *drawn)]
    print(f"Of {len(leads)} kernels, the model is ahead of chance on "
          f"{sum(lead > 1e-4 for lead in leads)}, and behind on "
          f"{sum(lead < -1e-4 for lead in leads)}.")
    if options.answers:
        options.answers.write_text(json.dumps(
            {"kernels": KERNELS, "search": searched, "model": learned, "random": drawn}))


if __name__ == "__main__":
    main()
