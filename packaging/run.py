"""Starts the game, or with `test` the tests, from a checkout. It needs only Python 3.11 or newer.

    python packaging/run.py [ARGUMENTS OF alsos]
    python packaging/run.py test [ARGUMENTS OF pytest]

The first run installs what is needed into .venv; later ones only after the project has changed.
On Debian and Ubuntu it also installs the system packages that are missing, through sudo.
"""

import hashlib
import os
import re
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Alsós needs Python 3.11 or newer.")

ROOT = Path(__file__).resolve().parent.parent
sys.path.append(str(ROOT))

import system_packages  # noqa: E402

VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def fingerprint() -> str:
    """Of what an installation is built from and with: a compiler that comes later is used."""
    sources = (".pyx", ".pxd", ".h")
    compiled = sorted(p for p in (ROOT / "alsos_qt").rglob("*") if p.suffix in sources)
    contents = (path.read_bytes() for path in (ROOT / "pyproject.toml", *compiled))
    tools = repr(system_packages.missing_build_tools()).encode()
    return hashlib.sha256(b"".join([*contents, tools])).hexdigest()


def stamped(name: str) -> str | None:
    return (VENV / name).read_text("utf-8") if (VENV / name).exists() else None


def has_this_python() -> bool:
    made_with = re.findall(r"(?m)^version\w* = (\d+\.\d+)", stamped("pyvenv.cfg") or "")
    return PYTHON.exists() and sysconfig.get_python_version() in made_with


def is_set_up(testing: bool) -> bool:
    stamp = "installed-test" if testing else "installed"
    return has_this_python() and stamped(stamp) == fingerprint()


def set_up(testing: bool) -> None:
    print("Setting up .venv; this takes a minute or two.", flush=True)
    if not (has_this_python() and stamped("installed")):
        venv.create(VENV, clear=not has_this_python(), with_pip=True, symlinks=os.name != "nt")
    target = ".[test]" if testing else "."
    subprocess.run([PYTHON, "-m", "pip", "install", "--quiet", "-e", target], cwd=ROOT, check=True)
    for stamp in ("installed", "installed-test") if testing else ("installed",):
        (VENV / stamp).write_text(fingerprint(), "utf-8")


def system_is_ready(arguments: list[str], testing: bool) -> bool:
    environ = dict(os.environ)
    if testing:
        environ["QT_QPA_PLATFORM"] = environ.get("ALSOS_TEST_PLATFORM", "offscreen")
    # What the game can do without was offered at the set-up, and is not asked for again.
    if is_set_up(testing) and all(lack.without for lack in system_packages.lacks(environ)):
        return True
    # A command such as `arena` opens no window, and one that does names what it lacks.
    may_need_no_qt = bool(arguments) and not testing
    return system_packages.provide(environ) or (may_need_no_qt and system_packages.has_venv())


def main(arguments: list[str]) -> int:
    testing = arguments[:1] == ["test"]
    if not system_is_ready(arguments, testing):
        return 1
    try:
        if not is_set_up(testing):
            set_up(testing)
    except subprocess.CalledProcessError:
        sys.exit("The set-up failed; the reason is above.")
    except OSError as error:
        sys.exit(f"The set-up failed: {error}")
    if testing:
        return subprocess.call([PYTHON, "-m", "pytest", "-n", "auto", *arguments[1:]], cwd=ROOT)
    return subprocess.call([PYTHON, "-m", "alsos_qt", *arguments])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
