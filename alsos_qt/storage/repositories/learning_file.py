"""`learning.json`, in which the first release kept the learner's progress."""

import json
from contextlib import suppress
from hashlib import sha256
from itertools import count
from pathlib import Path
from typing import Any

from ..sitting import FIRST_PROFILE
from .learning import MOST_OWED, DrillScore, Learned, LearningProgress, is_count

FILE_NAME = "learning.json"
_VERSION = 1


def import_file(folder: Path, progress: LearningProgress) -> Path | None:
    """Counts the file in, if there is one. Returns where it was moved if it is damaged.

    A sound one stays, so that a database which is restored or begun afresh gets it again.
    It is from before there were profiles, and so is the first one's.
    """
    if progress.profile != FIRST_PROFILE:
        return None
    path = folder / FILE_NAME
    try:
        learned = _parse(path.read_bytes())
    except OSError:
        return None  # if it is only locked, the next start reads it
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        names = (path.with_suffix(f".damaged-{number}.json") for number in count(1))
        with suppress(OSError):
            return path.rename(next(name for name in names if not name.exists()))
        return None
    progress.bring_in(learned)
    return None


def _parse(content: bytes) -> Learned:
    data = json.loads(content)
    if _count(data["version"]) > _VERSION:
        return Learned()
    finished = data["finished"]
    if not isinstance(finished, list) or not all(isinstance(name, str) for name in finished):
        raise TypeError(finished)
    steps = {lesson: _count(step) for lesson, step in data["steps"].items()}
    drills = {
        topic: DrillScore(
            _count(each["asked"]), _count(each["right"]), _count(each["owed"], MOST_OWED)
        )
        for topic, each in data["drills"].items()
    }
    return Learned(set(finished), steps, drills, {sha256(content).hexdigest()})


def _count(value: Any, *most: int) -> int:
    if not is_count(value, *most):
        raise ValueError(value)
    return int(value)
