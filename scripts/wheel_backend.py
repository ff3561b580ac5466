"""What `pip install` of the source calls. It gives the wheel that scripts/package.sh builds."""
import shutil
import subprocess
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[1]


def build_wheel(wheel_directory: str, config_settings: Any = None,
                metadata_directory: Any = None) -> str:
    subprocess.run([ROOT / "scripts/package.sh"], check=True)
    wheel = max((ROOT / "dist").glob("*.whl"), key=lambda path: path.stat().st_mtime)
    shutil.copy(wheel, wheel_directory)
    return wheel.name
