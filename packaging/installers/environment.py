"""Gets a build the Python packages that it needs, without touching the user's own."""

import subprocess
import sys
import sysconfig
from importlib import metadata
from pathlib import Path

from installers.project import CACHE, BuildError, requirements
from installers.shell import cached, run

# The pinned PySide6 and NumPy have no build for a later one.
NEWEST_PYTHON = (3, 14)


def has(requirement: str) -> bool:
    """Whether a pin is installed."""
    name, version = requirement.split("==")
    try:
        return metadata.version(name) == version
    except metadata.PackageNotFoundError:
        return False


def enter() -> None:
    """Returns if this Python has the pinned packages; else reruns the script in one that has."""
    wanted = requirements()
    folder = CACHE / f"venv-{sysconfig.get_python_version()}"
    if all(map(has, wanted)):
        return
    if sys.version_info[:2] > NEWEST_PYTHON:
        raise BuildError("the pinned packages need Python {}.{} or older".format(*NEWEST_PYTHON))
    if Path(sys.prefix).resolve() == folder:
        raise BuildError(f"{folder} does not have the pinned packages; delete it and build again")
    python = folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")

    def install(folder: Path) -> None:
        run(sys.executable, "-m", "venv", folder)
        run(python, "-m", "pip", "install", "--quiet", "--no-compile", *wanted)

    cached(folder, (sys.base_prefix, wanted), install)
    sys.exit(subprocess.run([python, *sys.argv], check=False).returncode)
