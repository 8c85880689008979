"""Running other programs, and folders that are filled once and then kept."""

import shlex
import shutil
import subprocess
from collections.abc import Callable, Sequence
from pathlib import Path

from installers.project import BuildError

Word = str | Path


def run(*command: Word, cwd: Path | None = None) -> None:
    _finish(command, cwd, None)


def output(*command: Word, cwd: Path | None = None) -> str:
    """Runs quietly: what the command prints is returned, and shown only if it fails."""
    return _finish(command, cwd, subprocess.PIPE)


def _finish(command: Sequence[Word], cwd: Path | None, stdout: int | None) -> str:
    done = subprocess.run(
        command,
        cwd=cwd,
        stdin=subprocess.DEVNULL,
        stdout=stdout,
        encoding="utf-8",
        errors="replace",
        check=False,
    )
    printed = done.stdout or ""
    if done.returncode:
        raise BuildError(f"exit {done.returncode} from {shlex.join(map(str, command))}\n{printed}")
    return printed


def need(program: str, source: str) -> str:
    found = shutil.which(program)
    if found is None:
        raise BuildError(f"{program} is not on PATH; it comes with {source}")
    return found


def emptied(folder: Path) -> Path:
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder


def cached(folder: Path, recipe: object, fill: Callable[[Path], None]) -> Path:
    """Fills `folder` anew unless an earlier run finished it from the same recipe."""
    stamp = folder.with_name(f"{folder.name}.recipe")
    if not (folder.is_dir() and stamp.is_file() and stamp.read_text("utf-8") == repr(recipe)):
        stamp.unlink(missing_ok=True)
        print(f"Preparing {folder}", flush=True)
        fill(emptied(folder))
        stamp.write_text(repr(recipe), "utf-8")
    return folder
