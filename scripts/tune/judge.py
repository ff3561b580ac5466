#!/usr/bin/env python3
"""Compares pass-order policies on kernel families that the model was not trained on."""
import argparse
import json
import statistics
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
TILE = "BM=128 BN=128 WM=2 WN=2"
KERNELS = [
    ("gemm.hip", "gfx908", f"TYPE=f32 MI=32 BK=16 LOOP=twobuf {TILE}"),
    ("gemm.hip", "gfx90a", f"TYPE=f16 MI=32 BK=32 LOOP=guarded {TILE}"),
    ("gemm.hip", "gfx942", f"TYPE=f16 MI=16 BK=32 LOOP=single BUFFER=1 {TILE}"),
    ("gemm_direct.hip", "gfx950", f"TYPE=bf16 MI=16 BK=64 {TILE}"),
    ("wgrad.hip", "gfx90a", "TYPE=bf16 MI=32 BM=128 BN=128"),
    ("wgrad.hip", "gfx942", "TYPE=f16 MI=16 BM=128 BN=128"),
    ("gemv_q4.hip", "gfx908", "ROWS=2 COLS=4"),
    ("gemv_q4.hip", "gfx942", "ROWS=4 COLS=4"),
]
Result = dict[str, Any]


def tune(kernel: tuple[str, str, str], policy: str, budget: int) -> Result:
    source, mcpu, macros = kernel
    result: Result = json.loads(subprocess.check_output(
        [str(ROOT / "build/bin/gcnweave"), "tune", str(ROOT / "samples/src" / source), "--mcpu",
         mcpu, "--format", "json", "--policy", policy, "--budget", str(budget),
         *(f"--flag=-D{macro}" for macro in macros.split())]))
    return result


def show(name: str, results: list[Result], which: str = "best") -> None:
    def change(key: str) -> float:
        return statistics.geometric_mean(r[which][key] / r["O3"][key] for r in results) - 1
    compiles = statistics.mean(r["compiles"] for r in results) if which == "best" else 0
    print(f"| {name} | {compiles:.0f} | {change('size'):+.1%} | {change('modelled_time'):+.1%} | "
          f"{statistics.mean(r[which]['reward'] for r in results):+.3f} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", nargs="?", default=str(ROOT / "models/pass-order.onnx"))
    model = parser.parse_args().model
    print("| Policy | Compiles | Size | Modelled time | Reward |\n|---|---|---|---|---|")
    with ThreadPoolExecutor(2) as pool:
        def each(policy: str, budgets: list[int]) -> list[Result]:
            return list(pool.map(tune, KERNELS, [policy] * len(KERNELS), budgets))
        learned = each(f"onnx:{model}", [40] * len(KERNELS))
        same = [result["compiles"] for result in learned]
        show("-Oz", learned, "Oz")
        show("The better of -O3 and -Oz", each("search", [0] * len(KERNELS)))
        show("The model", learned)
        show("Random orders", each("random", same))
        show("Search", each("search", same))
        show("Search, with the default budget", each("search", [40] * len(KERNELS)))


if __name__ == "__main__":
    main()
