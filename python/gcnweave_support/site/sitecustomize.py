"""Python runs this as it starts, if its folder is on PYTHONPATH. It installs gcnweave's stage once
Triton has been imported, so that a process which never imports Triton pays nothing."""
import importlib.machinery
import importlib.util
import os
import sys
from typing import Any, Optional

HERE = os.path.dirname(os.path.abspath(__file__))


def install() -> None:
    home = os.path.dirname(os.path.dirname(HERE))
    if home not in sys.path:
        sys.path.append(home)
    import gcnweave_triton

    gcnweave_triton.install()


class AfterTriton:

    def find_spec(self, name: str, path: Any,
                  target: Any = None) -> Optional[importlib.machinery.ModuleSpec]:
        if name != "triton":
            return None
        others = (finder.find_spec(name, path, target) for finder in sys.meta_path
                  if finder is not self)
        spec = next((found for found in others if found), None)
        if spec and spec.loader:
            execute = spec.loader.exec_module

            def execute_and_install(module: Any) -> None:
                execute(module)
                install()

            setattr(spec.loader, "exec_module", execute_and_install)
        return spec


def run_the_one_that_this_hides() -> None:
    folders = [folder for folder in sys.path if os.path.abspath(folder) != HERE]
    spec = importlib.machinery.PathFinder.find_spec("sitecustomize", folders)
    if spec and spec.loader:
        spec.loader.exec_module(importlib.util.module_from_spec(spec))


sys.meta_path.insert(0, AfterTriton())
run_the_one_that_this_hides()
