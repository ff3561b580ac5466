"""Rewrites Triton's AMD kernels with gcnweave.

    import gcnweave_triton
    gcnweave_triton.install()

Call it before the first kernel is compiled. GCNWEAVE_FLAGS, GCNWEAVE_DUMP_DIR and GCNWEAVE_DISABLE
work as they do for gcnweave-hipcc, and GCNWEAVE names the program.
"""
import functools
import hashlib
import json
import os
import shlex
import shutil
import subprocess
import tempfile
import warnings
from pathlib import Path
from typing import Any, Callable, Optional

__all__ = ["install", "uninstall", "CheckError"]

_Stage = Callable[[Any, dict[str, Any]], Any]
_undo: Optional[Callable[[], None]] = None


class CheckError(RuntimeError):
    """--strict is set, and gcnweave failed."""


def _disabled() -> bool:
    return os.environ.get("GCNWEAVE_DISABLE", "") not in ("", "0")


def _program() -> str:
    """GCNWEAVE, else the copy that was installed or built with this file, else the one on PATH."""
    here = Path(__file__).resolve().parent
    beside = [here / "../../../bin/gcnweave", here / "../build/bin/gcnweave"]
    found = next((str(path.resolve()) for path in beside if path.is_file()), "gcnweave")
    named = os.environ.get("GCNWEAVE") or found
    return shutil.which(named) or named


def _flags() -> list[str]:
    return shlex.split(os.environ.get("GCNWEAVE_FLAGS", ""))


@functools.lru_cache(maxsize=None)
def _digest_of_file(path: str, _size: int, _changed: int) -> str:
    return hashlib.sha256(Path(path).read_bytes()).hexdigest()


def _settings_key() -> str:
    """Changes with all that can change a rewrite: the program, its flags and their files."""
    parts = [os.environ.get("GCNWEAVE_FLAGS", ""), os.environ.get("GCNWEAVE_DUMP_DIR", "")]
    try:
        words = _flags()
    except ValueError:
        words = []
    for path in [__file__, _program(), *(word.split("=", 1)[-1] for word in words)]:
        if os.path.isfile(path):
            status = os.stat(path)
            parts.append(_digest_of_file(path, status.st_size, status.st_mtime_ns))
    return hashlib.sha256(repr(parts).encode()).hexdigest()


def _run(assembly: str, name: str, shared: int) -> str:
    flags = _flags()
    with tempfile.TemporaryDirectory(prefix="gcnweave-") as folder:
        output, report = Path(folder, "after.s"), Path(folder, "report.json")
        command = [_program(), "opt", "-", "--stdin-name", f"{name}.s", "-o", str(output),
                   "--dynamic-lds", str(shared), "--report", str(report), *flags]
        dump = os.environ.get("GCNWEAVE_DUMP_DIR")
        stem = f"{dump}/{name[:150]}-{hashlib.sha256(assembly.encode()).hexdigest()[:8]}"
        if dump:
            os.makedirs(dump, exist_ok=True)
            Path(f"{stem}.before.s").write_text(assembly)
            command += ["--report", f"{stem}.report.json", "--report", f"{stem}.report.html"]
        done = subprocess.run(command, input=assembly, capture_output=True, text=True)
        for finding in json.loads(report.read_text())["findings"] if report.exists() else []:
            if finding["check"] == "lds-limit" and finding["severity"] == "error":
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
        return output.read_text()


def _out_of_shared_memory(needed: int, limit: int) -> Exception:
    """The autotuner skips a configuration that raises OutOfResources, and stops at all else."""
    from triton.runtime.errors import OutOfResources

    refusal: Exception = OutOfResources(needed, limit, "shared memory")
    return refusal


def _followed_by_rewrite(make_amdgcn: _Stage) -> _Stage:
    def stage(source: Any, metadata: dict[str, Any]) -> str:
        assembly: str = make_amdgcn(source, metadata)
        try:
            return _run(assembly, metadata["name"], metadata["shared"])
        except (OSError, ValueError) as error:
            warnings.warn(f"gcnweave did not rewrite {metadata['name']}: {error}")
            return assembly

    return stage


def install() -> None:
    """Adds the stage. A hook that was set before keeps running, ahead of ours."""
    global _undo
    if _undo is not None:
        return
    from triton import knobs
    from triton.backends import backends

    backend = backends["amd"].compiler
    earlier_hook, earlier_hash = knobs.runtime.add_stages_inspection_hook, backend.hash

    def hook(*arguments: Any) -> Any:
        result = earlier_hook(*arguments) if earlier_hook else None
        if not arguments:  # Releases after 3.6 ask the hook for its part of the cache key.
            return result or ("", "")
        stages = arguments[1]
        if "amdgcn" in stages and not _disabled():
            stages["amdgcn"] = _followed_by_rewrite(stages["amdgcn"])
        return result

    # Triton 3.6 leaves hooks out of its cache key, but takes in the back end's hash.
    def hash_with_settings(self: Any) -> str:
        return str(earlier_hash(self)) + ("" if _disabled() else f"-gcnweave-{_settings_key()}")

    def undo() -> None:
        knobs.runtime.add_stages_inspection_hook, backend.hash = earlier_hook, earlier_hash

    knobs.runtime.add_stages_inspection_hook, backend.hash = hook, hash_with_settings
    _undo = undo


def uninstall() -> None:
    """Puts Triton back as it was."""
    global _undo
    if _undo is not None:
        _undo()
    _undo = None
