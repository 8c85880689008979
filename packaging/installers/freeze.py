"""Stages a copy of the checkout, compiles the solver there and runs PyInstaller on it."""

import shutil
import sys
from pathlib import Path

from installers import icons, wine
from installers.project import CACHE, CHECKOUT, RUNTIME, BuildError
from installers.shell import Word, emptied, output, run

_SOURCES = ["alsos_qt", "resources", "packaging", "pyproject.toml", "README.md", "LICENSE"]
_LEFTOVERS = shutil.ignore_patterns("__pycache__", "*.so", "*.pyd", "*.c")


def here() -> Path:
    """Freezes for this system, and returns the stage; the program is in its dist/."""
    stage = _stage(CACHE / "stage")
    # The project's own build, so that the compiler's options are the wheel's.
    setup = "import setuptools; setuptools.setup()"
    output(sys.executable, "-c", setup, "build_ext", "--inplace", cwd=stage)
    _move_resources(stage)
    run(sys.executable, *_pyinstaller(stage), cwd=stage)
    return _checked(stage)


def under_wine() -> Path:
    stage = _stage(wine.SHARED / "stage")
    for source in (stage / "alsos_qt").rglob("*.pyx"):
        run(sys.executable, "-m", "cython", "-3", source)
        wine.compile_extension(source.with_suffix(".c"))
    _move_resources(stage)
    wine.run_python(*_pyinstaller(stage))
    return _checked(stage)


def _stage(folder: Path) -> Path:
    emptied(folder)
    for name in _SOURCES:
        if (CHECKOUT / name).is_dir():
            shutil.copytree(CHECKOUT / name, folder / name, ignore=_LEFTOVERS)
        else:
            shutil.copy(CHECKOUT / name, folder)
    icons.draw(folder / "resources/icons/alsos.svg", emptied(folder / "icons"))
    return folder


def _move_resources(stage: Path) -> None:
    (stage / "resources").rename(stage / "alsos_qt/resources")


def _pyinstaller(stage: Path) -> list[Word]:
    folders: list[Word] = ["--workpath", stage / "build", "--distpath", stage / "dist"]
    return ["-m", "PyInstaller", "--log-level=WARN", *folders, stage / "packaging/alsos.spec"]


def _checked(stage: Path) -> Path:
    """The game runs without its solver, only weaker, so a lost one would go unnoticed."""
    frozen = stage / "dist/alsos" / RUNTIME
    for source in (stage / "alsos_qt").rglob("*.pyx"):
        module = source.relative_to(stage)
        if not any((frozen / module.parent).glob(f"{module.stem}.*")):
            raise BuildError(f"{module} was not compiled into the program")
    return stage
