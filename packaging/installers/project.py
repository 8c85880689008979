"""The facts that every installer states, and the folders that a build uses."""

import os
import runpy
from pathlib import Path

PACKAGING = Path(__file__).resolve().parent.parent
CHECKOUT = PACKAGING.parent
DIST = CHECKOUT / "dist"
# Tools and half-made results stay out of the checkout, and are shared by all clones.
CACHE = Path(os.environ.get("ALSOS_BUILD_CACHE") or Path.home() / ".cache/alsos-build").resolve()

NAME = "Alsós"
PUBLISHER = "The Alsós developers"
APP_ID = "org.alsos.Alsos"
MIME_TYPE = "application/x-alsos"
VERSION: str = runpy.run_path(str(CHECKOUT / "alsos_qt/__init__.py"))["__version__"]
# Found as the program finds them, for a staged copy has its resources inside the package.
_resource = runpy.run_path(str(CHECKOUT / "alsos_qt/paths.py"))["resource"]
LANGUAGES: list[str] = sorted(path.stem for path in _resource("translations").glob("*.qm"))
# The folder beside the executable. Uninstalling deletes it whole, so no other program may have
# one of that name, as many have PyInstaller's `_internal`.
RUNTIME = "alsos-runtime"


class BuildError(Exception):
    """Something that the person who builds can mend; shown without a traceback."""


def requirements() -> list[str]:
    """What pip installs for a build: the program's dependencies and the tools, all pinned."""
    lines = (PACKAGING / "requirements.txt").read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line and line[0] != "#"]


def four_numbers(version: str) -> tuple[int, ...]:
    """A version as Windows wants it: 1.2.0rc1 is (1, 2, 0, 0)."""
    release = version[: len(version) - len(version.lstrip("0123456789."))]
    return (*(int(number) for number in release.split(".") if number), 0, 0, 0)[:4]


def check_size(result: Path, megabytes: int) -> None:
    size = result.stat().st_size / 1e6
    if size > megabytes:
        raise BuildError(f"{result.name} is {size:.1f} MB, over the limit of {megabytes} MB")
