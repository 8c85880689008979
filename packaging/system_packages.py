"""What a checkout needs of a Linux system and pip cannot bring, and installing it with apt."""

import os
import shlex
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from importlib.machinery import PathFinder
from pathlib import Path

from alsos_qt import system_libraries

_PYTHON = f"python{sysconfig.get_python_version()}"
_SOUND = {"libpulse.so.0": "libpulse0", "libgssapi_krb5.so.2": "libgssapi-krb5-2"}
_FONT_FOLDERS = ("/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts")


@dataclass(frozen=True)
class Lack:
    what: str
    packages: Sequence[str]  # in Debian and Ubuntu
    without: str | None = None  # what is lost, if the game runs all the same


def lacks(environ: Mapping[str, str]) -> list[Lack]:
    """What is missing for a window on the screen that `environ` names."""
    if sys.platform != "linux":
        return []
    found = []
    if not has_venv():
        found.append(Lack("Python's virtual environments", [f"{_PYTHON}-venv"]))
    if libraries := system_libraries.missing(environ):
        found.append(Lack(f"Qt's libraries ({', '.join(libraries)})", [*libraries.values()]))
    if not has_font():
        found.append(Lack("a font", ["fonts-dejavu-core"], "text may not be drawn"))
    if tools := missing_build_tools():
        beginner = "the computer plays only as a beginner"
        found.append(Lack("a C compiler and Python's headers", tools, beginner))
    if sound := system_libraries.unloadable(_SOUND):
        found.append(Lack("the sound libraries", [*sound.values()], "there is no sound"))
    return found


def has_venv() -> bool:
    return PathFinder.find_spec("ensurepip", [sysconfig.get_path("stdlib")]) is not None


def has_font() -> bool:
    return any(any(Path(folder).expanduser().rglob("*.[ot]t[fc]")) for folder in _FONT_FOLDERS)


def missing_build_tools() -> list[str]:
    if sys.platform != "linux":
        return []
    compiler = shlex.split(os.environ.get("CC") or sysconfig.get_config_var("CC"))[0]
    present = {
        "gcc": shutil.which(compiler),
        "libc6-dev": Path("/usr/include/stdio.h").exists(),
        f"{_PYTHON}-dev": Path(sysconfig.get_config_var("INCLUDEPY"), "Python.h").exists(),
    }
    return [package for package, found in present.items() if not found]


def provide(environ: Mapping[str, str]) -> bool:
    """Installs what is missing if it may, and returns whether the game can run."""
    if not (missing := lacks(environ)):
        return True
    _say("This system lacks:", *(f"  - {lack.what}" for lack in missing))
    has_apt = shutil.which("apt-get") is not None
    if has_apt:
        _install(_packages(missing))
        missing = lacks(environ)
    if not missing:
        return True
    if has_apt:
        _say("To install the rest:", f"  sudo apt install {' '.join(_packages(missing))}")
    else:
        _say(f"Install them with its package manager. In Debian: {' '.join(_packages(missing))}")
    if any(lack.without is None for lack in missing):
        return False
    _say(*(f"Going on without {lack.what}: {lack.without}." for lack in missing))
    return True


def _packages(missing: Sequence[Lack]) -> list[str]:
    return [package for lack in missing for package in lack.packages]


def _install(packages: Sequence[str]) -> None:
    attended = sys.stdin is not None and sys.stdin.isatty()
    sudo = []
    if os.geteuid() != 0:
        if shutil.which("sudo") is None:
            _say("Only an administrator can install them, and there is no sudo here.")
            return
        # Without a terminal nobody can type a password.
        sudo = ["sudo"] if attended else ["sudo", "--non-interactive"]
    _say(f"These packages bring them: {' '.join(packages)}")
    how = "with apt, through sudo" if sudo else "with apt"
    if attended and not _agrees(f"Install them {how}?"):
        return
    _say(f"Installing {how}.")
    # One command, for one password. An unrelated source that fails to update must not stop it.
    script = (
        "apt-get update -qq; DEBIAN_FRONTEND=noninteractive"
        ' apt-get install -qq --yes --no-install-recommends --no-remove "$@"'
    )
    if subprocess.call([*sudo, "sh", "-c", script, "sh", *packages]):
        _say("They were not installed; the reason is above.")


def _agrees(question: str) -> bool:
    try:
        return input(f"{question} [Y/n] ").strip().lower() in ("", "y", "yes", "i", "igen")
    except EOFError:
        return False


def _say(*lines: str) -> None:
    print(*lines, sep="\n", file=sys.stderr, flush=True)
