"""Claims that are printed when they hold, and end the proof when they do not."""

import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from installers.project import DIST, VERSION, BuildError

Found = TypeVar("Found")


def check(holds: object, claim: str) -> None:
    if not holds:
        raise BuildError(f"not true: {claim}")
    print(f"  ok  {claim}", flush=True)


def wait_for(
    look: Callable[[], Found | None], what: str, seconds: float = 180, pause: float = 0.3
) -> Found:
    deadline = time.monotonic() + seconds
    while not (found := look()):
        if time.monotonic() > deadline:
            raise BuildError(f"waited {seconds} s in vain for {what}")
        time.sleep(pause)
    return found


def built(ending: str, folder: Path = DIST, version: str = VERSION) -> Path:
    for result in folder.glob(f"alsos?{version}*{ending}"):
        return result
    raise BuildError(f"{folder} has no {ending} of version {version}; run build.py first")


def contents(folder: Path) -> dict[Path, bytes]:
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
