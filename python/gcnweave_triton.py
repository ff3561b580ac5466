"""Rewrites Triton's AMD kernels with gcnweave.

    import gcnweave_triton
    gcnweave_triton.install()

Call it before the first kernel is compiled. With no change to a program, and in its workers too:

    python -m gcnweave_triton app.py ARGUMENT...     # or -m MODULE, or a program on PATH

With --hip ahead of the program, what PyTorch and aiter compile with hipcc is rewritten too.

GCNWEAVE_FLAGS, GCNWEAVE_DUMP_DIR, GCNWEAVE_SUMMARY and GCNWEAVE_DISABLE work as they do for
gcnweave-hipcc, and GCNWEAVE names the program. GCNWEAVE_MEASURE=FILE has the GPU decide.
"""
import base64
import functools
import hashlib
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import sysconfig
import tempfile
import warnings
from pathlib import Path
from typing import Any, Callable, Optional

from gcnweave_support import frameworks, ranking
from gcnweave_support.measure import CHALLENGER, PREDICTION, with_contest

__all__ = ["install", "uninstall", "perf_model", "keep_best", "rank", "CheckError"]

_Stage = Callable[[Any, dict[str, Any]], Any]
_undo: list[Callable[[], None]] = []


class CheckError(RuntimeError):
    """--strict is set, and gcnweave failed."""


def _disabled() -> bool:
    return os.environ.get("GCNWEAVE_DISABLE", "") not in ("", "0")


def _program() -> str:
    """GCNWEAVE, else the copy that was installed or built with this file, else the one on PATH."""
    here = Path(__file__).resolve().parent
    beside = [here / "../../../bin/gcnweave", here / "../build/bin/gcnweave",
              Path(sysconfig.get_path("scripts"), "gcnweave")]
    found = next((str(path.resolve()) for path in beside if path.is_file()), "gcnweave")
    named = os.environ.get("GCNWEAVE") or found
    return shutil.which(named) or named


def _flags() -> list[str]:
    return shlex.split(os.environ.get("GCNWEAVE_FLAGS", ""))


@functools.lru_cache(maxsize=None)
def _digest_of_file(path: str, _size: int, _changed: int) -> str:
    return hashlib.sha256(Path(path).read_bytes()).hexdigest()


def _card_flags(target: str) -> list[str]:
    """A compiled kernel serves every grid and all arguments, so only the card is known of it."""
    # Asking would start the GPU's runtime in a process that only compiles.
    cuda = getattr(sys.modules.get("torch"), "cuda", None)
    if not cuda or not cuda.is_initialized() or "--gpu" in os.environ.get("GCNWEAVE_FLAGS", ""):
        return []
    cards = re.findall(r"mi\d+[ax]?", cuda.get_device_name().lower())
    return [f"--gpu={card}" for card in cards if card in ranking.CARDS.get(target, ())[1:]][:1]


def _settings_key() -> str:
    """Changes with all that can change a rewrite: the program, its flags and their files."""
    parts = [os.environ.get(f"GCNWEAVE_{name}", "") for name in ("FLAGS", "DUMP_DIR", "SUMMARY")]
    parts.append("measured" if os.environ.get("GCNWEAVE_MEASURE") else "always")
    try:
        words = _flags()
    except ValueError:
        words = []
    for path in [__file__, _program(), *(word.split("=", 1)[-1] for word in words)]:
        if os.path.isfile(path):
            status = os.stat(path)
            parts.append(_digest_of_file(path, status.st_size, status.st_mtime_ns))
    return hashlib.sha256(repr(parts).encode()).hexdigest()


def _command(target: str) -> list[str]:
    return [_program(), *_card_flags(target), *_flags()]


def _run(assembly: str, ir: str, name: str, shared: int) -> tuple[str, Optional[float]]:
    """Also gives the modelled gain of the hottest loop that was rewritten, or of the launch."""
    target = re.search(r"\.amdgcn_target.*--(gfx\w+)", assembly)
    program, *flags = _command(target[1] if target else "")
    if summary := os.environ.get("GCNWEAVE_SUMMARY"):
        flags += ["--summary", summary]
    # The configurations of a kernel share its name.
    name = f"{name[:150]}-{hashlib.sha256(assembly.encode()).hexdigest()[:8]}"
    with tempfile.TemporaryDirectory(prefix="gcnweave-") as folder:
        output, report = Path(folder, "after.s"), Path(folder, "report.json")
        Path(folder, "kernel.ll").write_text(ir)
        command = [program, "opt", "-", "--stdin-name", f"{name}.s", "-o", str(output),
                   "--ir", f"{folder}/kernel.ll", "--dynamic-lds", str(shared),
                   "--report", str(report), *flags]
        dump = os.environ.get("GCNWEAVE_DUMP_DIR")
        stem = f"{dump}/{name}"
        if dump:
            os.makedirs(dump, exist_ok=True)
            Path(f"{stem}.before.s").write_text(assembly)
            command += ["--report", f"{stem}.report.json", "--report", f"{stem}.report.html"]
        done = subprocess.run(command, input=assembly, capture_output=True, text=True)
        outcome = json.loads(report.read_text()) if report.exists() else {}
        for finding in outcome.get("findings", []):
            if finding["check"] != "lds-limit" or finding["severity"] != "error":
                continue
            # Past the card's own limit, Triton refuses the kernel by itself, at its launch.
            if not any(flag.startswith("--lds-limit") for flag in flags):
                return assembly, None
            raise _out_of_shared_memory(finding["bytes"], finding["limit"])
        if done.returncode != 0 and "--strict" in flags:
            raise CheckError(done.stderr)
        if done.returncode != 0:
            raise OSError(done.stderr or f"gcnweave ended with status {done.returncode}")
        if done.stderr:
            warnings.warn(done.stderr)
        if "-v" in flags or "--verbose" in flags:
            print(done.stdout, end="")
        if dump:
            shutil.copyfile(output, f"{stem}.after.s")
        gains = (loop["speedup"] for kernel in outcome["kernels"] for loop in kernel["loops"]
                 if loop["rewritten"])
        of_launch = (kernel.get("speedup") for kernel in outcome["kernels"] if "after" in kernel)
        return output.read_text(), next(gains, None) or next(of_launch, None)


def _out_of_shared_memory(needed: int, limit: int) -> Exception:
    """The autotuner skips a configuration that raises OutOfResources, and stops at all else."""
    from triton.runtime.errors import OutOfResources

    refusal: Exception = OutOfResources(needed, limit, "shared memory")
    return refusal


def _followed_by_rewrite(make_amdgcn: _Stage) -> _Stage:
    def stage(source: Any, metadata: dict[str, Any]) -> str:
        assembly: str = make_amdgcn(source, metadata)
        try:
            assembly, metadata[PREDICTION] = _run(assembly, str(source), metadata["name"],
                                                  metadata["shared"])
        except (OSError, ValueError) as error:
            warnings.warn(f"gcnweave did not rewrite {metadata['name']}: {error}")
        return assembly

    return stage


def _with_challenger(make_amdgcn: _Stage, make_hsaco: _Stage) -> _Stage:
    """The compiler's code stays the kernel, and the rewrite goes into its metadata."""
    def stage(source: Any, metadata: dict[str, Any]) -> str:
        plain: str = make_amdgcn(source, metadata)
        rewritten = _followed_by_rewrite(lambda *_: plain)(source, metadata)
        if metadata.get(PREDICTION) is not None:
            metadata[CHALLENGER] = base64.b64encode(make_hsaco(rewritten, metadata)).decode()
        return plain

    return stage


def _replace(owner: type, name: str, make: Callable[[Any], Any]) -> None:
    """Puts what `make` gives for the old method in its place."""
    old = getattr(owner, name)
    setattr(owner, name, make(old))
    _undo.append(lambda: setattr(owner, name, old))


def _export(variables: dict[str, str]) -> None:
    for name, value in variables.items():
        old = os.environ.get(name)
        _undo.append(functools.partial(_restore, name, old))
        os.environ[name] = value


def _restore(variable: str, value: Optional[str]) -> None:
    if value is None:
        os.environ.pop(variable, None)
    else:
        os.environ[variable] = value


def _reach_workers() -> None:
    _export(frameworks.variables_for_triton(_settings_key()))
    # PyTorch reads the variable when it is imported.
    config: Any = sys.modules.get("torch.compiler.config")
    if hasattr(config, "cache_key_tag"):
        _undo.append(functools.partial(setattr, config, "cache_key_tag", config.cache_key_tag))
        config.cache_key_tag = os.environ.get("TORCH_COMPILE_CACHE_KEY_TAG", "")
    # Inductor gives its workers this process's sys.path in place of PYTHONPATH.
    if frameworks.SITE not in sys.path:
        sys.path.insert(0, frameworks.SITE)
        _undo.append(lambda: sys.path.remove(frameworks.SITE))


def install(measure: Optional[str] = None) -> None:
    """Adds the stage, also in processes that start later. A hook that was set before keeps
    running, ahead of ours.

    With `measure`, or GCNWEAVE_MEASURE, a kernel and its rewrite take turns on the program's own
    launches until the faster is known, and each pair of times is added to the file of that name.
    """
    if _undo:
        return
    from triton.backends import backends

    if "amd" not in backends:
        warnings.warn("gcnweave does nothing, since this Triton has no back end for AMD")
        return
    backend = backends["amd"].compiler
    log: str = measure or os.environ.get("GCNWEAVE_MEASURE") or ""
    if measure:
        _export({"GCNWEAVE_MEASURE": measure})
    if not _disabled():
        _reach_workers()

    def with_stage(add_stages: Any) -> Any:
        def add(self: Any, stages: dict[str, _Stage], *others: Any, **named: Any) -> None:
            add_stages(self, stages, *others, **named)
            if "amdgcn" in stages and not _disabled():
                stages["amdgcn"] = (_with_challenger(stages["amdgcn"], stages["hsaco"]) if log
                                    else _followed_by_rewrite(stages["amdgcn"]))
        return add

    # Triton's cache key takes in the back end's hash.
    def with_settings(old: Any) -> Any:
        def digest(self: Any) -> str:
            card = "".join(flag for target in ranking.CARDS for flag in _card_flags(target))
            ours = "" if _disabled() else f"-gcnweave-{_settings_key()}{card}"
            return f"{old(self)}{ours}"
        return digest

    _replace(backend, "add_stages", with_stage)
    _replace(backend, "hash", with_settings)
    if log and not _disabled():
        from triton.compiler.compiler import CompiledKernel

        _replace(CompiledKernel, "_init_handles", lambda old: with_contest(old, log))


def uninstall() -> None:
    """Puts Triton back as it was."""
    while _undo:
        _undo.pop()()


def perf_model(kernel: Any) -> Callable[..., float]:
    """For triton.autotune's prune_configs_by: the modelled milliseconds of a configuration.

    It compiles each one, and so times the rewritten code if the stage is installed.
    """
    return lambda **given: ranking.time_on_device(_command, kernel, given) / 1000


def keep_best(count: int) -> Callable[[Any], Any]:
    """Goes above @triton.autotune, which then times only so many: the best in the model."""
    def prune(autotuner: Any) -> Any:
        autotuner.perf_model = perf_model(autotuner.fn)
        autotuner.configs_top_k = count
        return autotuner
    return prune


def rank(autotuner: Any, arguments: dict[str, Any], grid: Any, gpu: str,
         show: bool = True) -> list[tuple[float, Any]]:
    """Each configuration behind its modelled microseconds on a card, the best first. Needs no GPU.

    `arguments` has them all by name, with a type such as "*fp16" for each tensor.
    """
    times = [(ranking.time_ahead(_command, autotuner, {**arguments, **config.all_kwargs()}, grid,
                                 gpu), config) for config in autotuner.configs]
    times.sort(key=lambda pair: pair[0])
    for microseconds, config in times if show else []:
        print(f"{microseconds:10.1f} modelled us  {config}")
    return times


def _main(arguments: list[str]) -> None:
    """Starts a program in which every Python process installs the stage when it imports Triton."""
    covers_hip = arguments[:1] == ["--hip"]
    arguments = arguments[covers_hip:]
    if not arguments or arguments[0] in ("-h", "--help"):
        print(__doc__, file=sys.stdout if arguments else sys.stderr)
        sys.exit(0 if arguments else 2)
    if not _disabled():
        os.environ.update(frameworks.variables_for_triton(_settings_key()))
    if covers_hip and not _disabled():
        try:
            os.environ.update(frameworks.variables_for_hip(_settings_key(), f"{_program()}-hipcc"))
        except OSError as error:
            print(f"gcnweave_triton: {error}", file=sys.stderr)
            sys.exit(2)
    program = None if os.path.isfile(arguments[0]) else shutil.which(arguments[0])
    command = [program, *arguments[1:]] if program else [sys.executable, *arguments]
    os.execv(command[0], command)


if __name__ == "__main__":
    _main(sys.argv[1:])
