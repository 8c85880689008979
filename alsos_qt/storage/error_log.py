"""A log of an unexpected error. It is a record too, so the deal can be replayed from it."""

import json
import os
import platform
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from traceback import format_exception

from alsos_qt import __version__

from .record import write_record
from .sitting import Sitting

_MOST_LOGS = 20


def report(error: BaseException, sitting: Sitting | None) -> str:
    about = {
        "version": __version__,
        "system": f"{platform.platform()}, Python {platform.python_version()}",
        "time": time.strftime("%Y-%m-%d %H:%M:%S"),
        "traceback": "".join(format_exception(error)).splitlines(),
    }
    head = json.dumps({"error": about}, indent=1)
    if sitting is None or not sitting.match.deals:
        return head + "\n"
    return head.removesuffix("\n}") + ",\n " + write_record(sitting).removeprefix("{")


def write_log(folder: Path, text: str) -> Path | None:
    """In the data folder, or else the temporary one. None if neither takes it."""
    prefix = time.strftime("error-%Y-%m-%d-%H%M%S-")
    for place in (folder / "logs", None):
        with suppress(OSError):
            if place:
                place.mkdir(parents=True, exist_ok=True)
                for old in sorted(place.glob("error-*.alsos"), reverse=True)[_MOST_LOGS - 1 :]:
                    old.unlink()
            handle, name = tempfile.mkstemp(".alsos", prefix, place)
            with os.fdopen(handle, "w", encoding="utf-8", errors="replace") as file:
                file.write(text)
            return Path(name)
    return None
