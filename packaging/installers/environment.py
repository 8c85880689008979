"""Gets a build the Python packages that it needs, without touching the user's own."""

import subprocess
import sys
import sysconfig
from importlib import metadata
from pathlib import Path

from installers.project import CACHE, requirements
from installers.shell import cached, run


def has(requirement: str) -> bool:
    """Whether a pin is installed. Ranges pass: requirements.txt pins each of them too."""
    name, pinned, version = requirement.partition("==")
    try:
        return not pinned or metadata.version(name) == version
    except metadata.PackageNotFoundError:
        return False


def enter() -> None:
    """Returns if this Python has the pinned packages; else reruns the script in one that has."""
    wanted = requirements()
    folder = CACHE / f"venv-{sysconfig.get_python_version()}"
    if all(map(has, wanted)) or Path(sys.prefix).resolve() == folder:
        return
    python = folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")

    def install(folder: Path) -> None:
        run(sys.executable, "-m", "venv", folder)
        run(python, "-m", "pip", "install", "--quiet", "--no-compile", *wanted)

    cached(folder, (sys.base_prefix, wanted), install)
    sys.exit(subprocess.run([python, *sys.argv], check=False).returncode)
