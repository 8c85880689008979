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

from ..sitting import Sitting
from .format import is_recordable, sitting_as_json, write_record

_MOST_LOGS = 20


def report(error: BaseException, sitting: Sitting | None) -> str:
    """The log's text, with the match in which the error came, if there was one."""
    about: dict[str, object] = {
        "version": __version__,
        "system": f"{platform.platform()}, Python {platform.python_version()}",
        "time": time.strftime("%Y-%m-%d %H:%M:%S"),
        "traceback": "".join(format_exception(error)).splitlines(),
    }
    if sitting is None or not sitting.match.deals:
        return json.dumps({"error": about}, indent=1) + "\n"
    if not is_recordable(sitting):  # the deals are kept where no reader takes them for a record
        about["sitting"] = {"people": sitting.people, **sitting_as_json(sitting)}
        return json.dumps({"error": about}, indent=1) + "\n"
    head = json.dumps({"error": about}, indent=1)
    return head.removesuffix("\n}") + ",\n " + write_record(sitting).removeprefix("{")


def write_log(folder: Path, text: str) -> Path | None:
    """Writes a log in the data folder, or else the temporary one. None if neither takes it."""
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
