"""Starts the game, or with `test` the tests, from a checkout. It needs only Python 3.11 or newer.

    python packaging/run.py [ARGUMENTS OF alsos]
    python packaging/run.py test [ARGUMENTS OF pytest]

The first run installs what is needed into .venv; later ones only after the project has changed.
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def fingerprint() -> str:
    """Of what an installation is built from."""
    compiled = sorted(p for p in (ROOT / "alsos_qt").rglob("*") if p.suffix in (".pyx", ".pxi"))
    contents = (path.read_bytes() for path in (ROOT / "pyproject.toml", *compiled))
    return hashlib.sha256(b"".join(contents)).hexdigest()


def set_up(testing: bool) -> None:
    stamp = VENV / ("installed-test" if testing else "installed")
    if stamp.exists() and stamp.read_text() == fingerprint():
        return
    print("Setting up .venv; this takes a minute or two.", flush=True)
    if not (VENV / "installed").exists():
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    target = ".[test]" if testing else "."
    subprocess.run([PYTHON, "-m", "pip", "install", "--quiet", "-e", target], cwd=ROOT, check=True)
    for each in (stamp, VENV / "installed"):
        each.write_text(fingerprint())


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Alsós needs Python 3.11 or newer.")
    testing = arguments[:1] == ["test"]
    try:
        set_up(testing)
    except subprocess.CalledProcessError:
        sys.exit("The set-up failed; the reason is above.")
    if testing:
        return subprocess.call([PYTHON, "-m", "pytest", "-n", "auto", *arguments[1:]], cwd=ROOT)
    return subprocess.call([PYTHON, "-m", "alsos_qt", *arguments])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
