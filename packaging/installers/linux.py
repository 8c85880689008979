"""The frozen Linux program, as a folder and as a portable archive."""

import platform
import shutil
from pathlib import Path

from installers.project import DIST, PACKAGING, RUNTIME, VERSION
from installers.shell import emptied, need, run


def finished(stage: Path) -> Path:
    """The program's folder, without debugging symbols."""
    program = stage / "dist/alsos"
    runtime = program / RUNTIME
    # Only what was compiled with this Python: strip damages libraries that a wheel has patched.
    patterns = ["libpython*", "python3*/lib-dynload/*.so", "alsos_qt/**/*.so"]
    libraries = [path for pattern in patterns for path in runtime.glob(pattern)]
    run(need("strip", "binutils"), "--strip-unneeded", *libraries)
    return program


def folder(program: Path) -> Path:
    return copy(program, DIST / "alsos")


def portable(program: Path) -> Path:
    name = f"alsos-{VERSION}"
    work = emptied(program.parent / "portable")
    copy(program, work / name)
    shutil.copy(PACKAGING / "linux/README.txt", work / name)
    archive = DIST / f"{name}-linux-{platform.machine()}.tar.xz"
    anyones = ["--owner=0", "--group=0", "--numeric-owner", "--mode=a+rX,go-w"]
    run("tar", "--create", "--xz", "--sort=name", *anyones, "--file", archive, name, cwd=work)
    return archive


def copy(program: Path, target: Path) -> Path:
    shutil.copytree(program, emptied(target), symlinks=True, dirs_exist_ok=True)
    return target
