"""The variables that lead PyTorch, Inductor, aiter, vLLM and SGLang through gcnweave."""
import getpass
import hashlib
import os
import re
import shlex
import shutil
import tempfile
from pathlib import Path

SITE = str(Path(__file__).resolve().parent / "site")
_OWN_FOLDER = re.compile(r"gcnweave-[0-9a-f]{16}")


def _cache_home() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")


def _folders_for(key: str, defaults: dict[str, Path]) -> dict[str, str]:
    """These caches hold finished code, and know nothing of gcnweave. So each setting gets a folder
    of its own inside the usual one."""
    variables = {}
    for name, default in defaults.items():
        usual = Path(os.environ.get(name) or default).expanduser().absolute()
        if _OWN_FOLDER.fullmatch(usual.name):
            usual = usual.parent
        variables[name] = str(usual / f"gcnweave-{key[:16]}")
    return variables


def _user() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):  # A container may run under a number that has no name.
        return f"uid_{os.getuid()}"


def _ahead_of(variable: str, folder: str) -> str:
    others = [path for path in os.environ.get(variable, "").split(os.pathsep)
              if path not in ("", folder)]
    return os.pathsep.join([folder, *others])


def variables_for_triton(key: str) -> dict[str, str]:
    """With them, every Python that is started installs the stage when it imports Triton."""
    variables = {"PYTHONPATH": _ahead_of("PYTHONPATH", SITE), "GCNWEAVE_CACHES_FOR": key}
    # A worker must keep the folders that its framework has chosen for it.
    if os.environ.get("GCNWEAVE_CACHES_FOR") == key:
        return variables
    # The tag is for Inductor's remote caches.
    tag = _OWN_FOLDER.sub("", os.environ.get("TORCH_COMPILE_CACHE_KEY_TAG", ""))
    return {**variables, "TORCH_COMPILE_CACHE_KEY_TAG": f"{tag}gcnweave-{key[:16]}",
            **_folders_for(key, {
                "TORCHINDUCTOR_CACHE_DIR": Path(tempfile.gettempdir(), f"torchinductor_{_user()}"),
                "VLLM_CACHE_ROOT": _cache_home() / "vllm",
                "SGLANG_CACHE_DIR": Path.home() / ".cache/sglang"})}


def _find_rocm() -> Path:
    named = os.environ.get("ROCM_HOME") or os.environ.get("ROCM_PATH")
    on_path = shutil.which("hipcc")
    home = Path(named or (Path(on_path).resolve().parents[1] if on_path else "/opt/rocm"))
    if not (home / "bin/hipcc").is_file():
        raise FileNotFoundError(f"there is no bin/hipcc in {home}; set ROCM_HOME")
    return home.absolute()


def _mirror_rocm(rocm: Path, mirror: Path, script: str) -> None:
    """Links to all of ROCm, but with another bin/hipcc. That one alone is also in path/."""
    mirror.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=mirror.parent) as scratch:
        draft = Path(scratch, "rocm")
        (draft / "bin").mkdir(parents=True)
        (draft / "path").mkdir()
        (draft / "bin/hipcc").write_text(script)
        (draft / "bin/hipcc").chmod(0o755)
        (draft / "path/hipcc").symlink_to("../bin/hipcc")
        for entry in [*rocm.iterdir(), *(rocm / "bin").iterdir()]:
            if not (link := draft / entry.relative_to(rocm)).exists():
                link.symlink_to(entry)
        try:
            draft.rename(mirror)
        except OSError:
            if not mirror.is_dir():  # Else another process was quicker.
                raise


def variables_for_hip(key: str, wrapper: str) -> dict[str, str]:
    """PyTorch and aiter run $ROCM_HOME/bin/hipcc, so they get a ROCm in which that is the wrapper.
    Its path differs for each setting, which makes ninja compile again."""
    rocm = _find_rocm()
    command = shlex.join([wrapper, f"--gcnweave-compiler={rocm}/bin/hipcc"])
    script = f'#!/bin/sh\nROCM_HOME={shlex.quote(str(rocm))} exec {command} "$@"\n'
    mirror = _cache_home() / "gcnweave/rocm" / hashlib.sha256((key + script).encode()).hexdigest()
    if not mirror.is_dir():
        _mirror_rocm(rocm, mirror, script)
    return {"ROCM_HOME": str(mirror), "PATH": _ahead_of("PATH", str(mirror / "path")),
            **_folders_for(key, {"TORCH_EXTENSIONS_DIR": _cache_home() / "torch_extensions",
                                 "AITER_JIT_DIR": Path.home() / ".aiter",
                                 "AITER_ROOT_DIR": Path.home() / ".aiter"})}
