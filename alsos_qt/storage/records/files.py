"""Records on disk."""

from math import inf
from pathlib import Path

from ..sitting import Sitting
from .faults import Fault, RecordError
from .format import parse_record
from .loose_json import MOST_BYTES, MOST_MEGABYTES

SUFFIX = ".alsos"
_ANSI = "cp1250"  # Notepad's "ANSI" on a Hungarian machine
_ENCODINGS = ["utf8", "utf16", "utf-16-le", "utf-16-be", "utf32", "utf-32-le", "utf-32-be", _ANSI]


def read_record(path: Path | str) -> Sitting:
    """The sitting in a record's file. Raises RecordError, and nothing else."""
    return parse_record(read_text(path))


def read_text(path: Path | str) -> str:
    """The text of a JSON file from a user. Raises RecordError, and nothing else."""
    try:
        with Path(path).open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except (FileNotFoundError, ValueError):
        raise RecordError(Fault.NO_FILE) from None
    except OSError as error:
        raise RecordError(Fault.UNREADABLE, error.strerror) from None
    return decoded(data)


def decoded(data: bytes) -> str:
    """A file's text, in whichever encoding. One that we do not know can spoil only a name."""
    from charset_normalizer import from_bytes  # the window starts sooner without it

    if len(data) > MOST_BYTES:
        raise RecordError(Fault.TOO_LARGE, MOST_MEGABYTES)
    # Another program may have added a line end or a signature in an encoding of its own.
    if end := data.rfind(b"}") + 1:
        data = data[:end] + bytes(-end % 4)  # the brace is up to four bytes wide
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=inf, preemptive_behaviour=False)
    # The library's best() expects prose, and takes a UTF-8 "Győző" for cp1250. A wrong reading
    # either loses the braces or spells one letter as several.
    texts = (text for text in map(str, readings) if "{" in text or not text.strip())
    return min(texts, key=len, default=data.decode(_ANSI, "replace"))
