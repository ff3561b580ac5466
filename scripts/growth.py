"""How time and memory grow with a kernel's size, along each axis that has been quadratic."""
import re
from pathlib import Path
from typing import Callable

from corpus import ROOT, table, timed

GEMM = next(ROOT.glob("samples/*128x128x32-m32-twobuf-buffer*")).read_text()
LOOP, BODY = re.findall(r"(\.LBB0_2:.*?\n(.*?)\ts_cbranch_scc1 .LBB0_2\n)", GEMM, re.S)[0]
OPT = ["opt", "-j1", "--no-cache", "--strict", "-q"]
FIX = ["lint", "--mcpu", "gfx942", "--fix", "-q"]


def kernels(count: int) -> str:
    code = GEMM[:GEMM.index(".amdgpu_metadata")]
    return "".join(re.sub(r"\bgemm\b|\.L\w+", rf"\g<0>_{n}", code) for n in range(count))


def long_loop(count: int) -> str:
    return GEMM.replace(BODY, BODY * count)


def loops(count: int) -> str:
    copies = (f"\ts_mov_b32 s16, 0\n{LOOP}".replace(".LBB0_2", f".Lcopy{n}") for n in range(count))
    return GEMM.replace(LOOP, "".join(copies))


def guarded_stores(count: int) -> str:
    stores = (f"v_cmp_ne_u32 vcc, {n % 64}, v5\ns_and_saveexec_b64 s[10:11], vcc\n"
              f"s_cbranch_execz .Lpast{n}\nbuffer_store_dword v1, v2, s[0:3], 0 offen\n"
              f".Lpast{n}:\ns_mov_b64 exec, s[10:11]\n" for n in range(count))
    return GEMM.replace("\ts_endpgm", "".join(stores) + "\ts_endpgm")


def missing_waits(count: int) -> str:
    return "k:\n" + "global_load_dword v2, v0, s[2:3]\nv_max_f32 v1, v1, v2\n" * count + "s_endpgm"


def measure(folder: Path) -> None:
    axes: list[tuple[str, Callable[[int], str], int, list[str]]] = [
        ("kernels in a file", kernels, 10, OPT),
        ("copies of a loop's body", long_loop, 35, OPT),
        ("loops in a kernel", loops, 20, OPT),
        ("guarded stores", guarded_stores, 500, OPT),
        ("missing waits, for `lint --fix`", missing_waits, 200, FIX)]
    rows = []
    for what, make, count, command in axes:
        runs = []
        for size in (count, 10 * count):
            (folder / "big.s").write_text(make(size))
            runs.append(timed([*command, folder / "big.s", "-o", folder / "out.s"]))
        small, large = runs
        rows.append([f"{count:,} and {10 * count:,} {what}",
                     f"{small.seconds:.2f} and {large.seconds:.2f} s",
                     f"{small.megabytes:.0f} and {large.megabytes:.0f} MB"])
    table("Input | Time | Memory", rows)
