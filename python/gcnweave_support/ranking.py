"""The modelled launch of each configuration of a Triton kernel, with no GPU to run it."""
import json
import math
import subprocess
import tempfile
from pathlib import Path
from typing import Any, Callable, Iterable

# By target. The first is its default.
CARDS = {"gfx908": ("mi100",), "gfx90a": ("mi210", "mi250x"),
         "gfx942": ("mi300x", "mi300a", "mi308x", "mi325x"), "gfx950": ("mi355x", "mi350x")}
# What Triton assumes of a tensor's address, and notes of an integer.
ALIGNMENT = 16
# Gives the program and the user's flags, for a target.
Command = Callable[[str], list[str]]


def _unwrap(kernel: Any, values: dict[str, Any]) -> tuple[Any, dict[str, Any]]:
    """The function inside any autotuner and heuristics, and the values that the latter add."""
    from triton.runtime.jit import JITFunction

    while not isinstance(kernel, JITFunction):
        for name, heuristic in getattr(kernel, "values", {}).items():
            values = {**values, name: heuristic(values)}
        kernel = kernel.fn
    defaults = {each.name: each.default for each in kernel.params if each.has_default}
    return kernel, {**defaults, **values}


def _argument_flags(signature: dict[str, Any], values: dict[str, Any]) -> Iterable[str]:
    passed = [(name, kind) for name, kind in signature.items() if kind != "constexpr"]
    for position, (name, kind) in enumerate(passed):
        # These take several places, so the later positions are not known.
        if not isinstance(kind, str) or kind.startswith("tensordesc"):
            return
        if kind[0] in "iu" and isinstance(values[name], int):
            yield f"--arg={position}={int(values[name])}"


def _microseconds(command: Command, compiled: Any, grid: Any, values: dict[str, Any]) -> float:
    """Infinite if it needs more LDS than the card has."""
    sizes = grid(values) if callable(grid) else grid
    program, *flags = command(compiled.metadata.target.arch)
    with tempfile.TemporaryDirectory(prefix="gcnweave-") as folder:
        report = Path(folder, "report.json")
        # With no passes, opt only times the code as it is.
        done = subprocess.run(
            [program, "opt", "-", "-o", "/dev/null", "--report", str(report), *flags, "--passes",
             "", f"--dynamic-lds={compiled.metadata.shared}",
             f"--grid={','.join(str(max(int(size), 1)) for size in sizes)}",
             *_argument_flags(compiled.src.signature, values)],
            input=compiled.asm["amdgcn"], capture_output=True, text=True)
        if not report.exists():
            raise OSError(done.stderr)
        outcome = json.loads(report.read_text())
    if any(finding["check"] == "lds-limit" and finding["severity"] == "error"
           for finding in outcome["findings"]):
        return math.inf
    return float(next(kernel["launch"]["microseconds"] for kernel in outcome["kernels"]
                      if "launch" in kernel))


def _unless_refused(estimate: Callable[[], float]) -> float:
    """The autotuner passes over the same configurations."""
    from triton.compiler.errors import CompileTimeAssertionFailure
    from triton.runtime.errors import OutOfResources

    try:
        return estimate()
    except (OutOfResources, CompileTimeAssertionFailure):
        return math.inf


def time_on_device(command: Command, kernel: Any, given: dict[str, Any]) -> float:
    """`given` is what the autotuner hands a model: arguments, options and the grid, by name."""
    function, values = _unwrap(kernel, given)
    grid = values.pop("grid")
    values.pop("warmup", None)
    return _unless_refused(
        lambda: _microseconds(command, function.warmup(grid=grid, **values), grid, values))


def _source_of(function: Any, values: dict[str, Any]) -> Any:
    """Specialized as a launch with aligned tensors of under 2 GiB would be."""
    from triton.compiler import ASTSource

    signature, constants, hints = {}, {}, {}
    for place, parameter in enumerate(function.params):
        name, value = parameter.name, values[parameter.name]
        specializes = isinstance(value, int) and not parameter.do_not_specialize
        if isinstance(value, bool) and not parameter.is_constexpr:
            signature[name] = "i1"
        elif parameter.is_constexpr or value is None or (specializes and value == 1):
            signature[name], constants[name] = "constexpr", value
        elif isinstance(value, str):
            signature[name] = value
            hints[(place,)] = [["tt.divisibility", ALIGNMENT], ["tt.pointer_range", 32]]
        elif isinstance(value, int):
            signature[name] = "i32" if -2**31 <= value < 2**31 else "i64"
            if specializes and value % ALIGNMENT == 0:
                hints[(place,)] = [["tt.divisibility", ALIGNMENT]]
        else:
            signature[name] = "fp32"
    return ASTSource(function, signature, constants, hints)


def time_ahead(command: Command, kernel: Any, given: dict[str, Any], grid: Any, gpu: str) -> float:
    import triton
    from triton.backends.compiler import GPUTarget

    target = next((target for target, cards in CARDS.items() if gpu in cards), None)
    if not target:
        raise ValueError(f"gpu is one of {', '.join(sum(CARDS.values(), ()))}, and not {gpu!r}")
    function, values = _unwrap(kernel, given)
    if missing := [name for name in function.arg_names if name not in values]:
        raise ValueError(f"there is no value for {', '.join(missing)}")
    options = {name: value for name, value in values.items() if name not in function.arg_names}
    return _unless_refused(lambda: _microseconds(
        lambda arch: [*command(arch), f"--gpu={gpu}"],
        triton.compile(_source_of(function, values), GPUTarget("hip", target, 64), options), grid,
        values))
