"""Records on disk."""

from pathlib import Path

from .faults import Fault, RecordError
from .loose_json import MOST_BYTES, decoded
from .record import parse_record
from .sitting import Sitting

SUFFIX = ".alsos"


def read_record(path: Path | str) -> Sitting:
    """Raises RecordError, and nothing else."""
    try:
        with Path(path).open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except (FileNotFoundError, ValueError):
        raise RecordError(Fault.NO_FILE) from None
    except OSError as error:
        raise RecordError(Fault.UNREADABLE, error.strerror) from None
    return parse_record(decoded(data))
