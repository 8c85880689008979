"""How far the learner has got in the course and the drills: one small JSON file."""

import json
import os
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

FILE_NAME = "learning.json"
VERSION = 1
MOST_OWED = 6


class Tally(NamedTuple):
    """One drill topic. `owed` grows with each miss and is paid off by right answers."""

    asked: int = 0
    right: int = 0
    owed: int = 0

    def after(self, correct: bool) -> "Tally":
        owed = max(0, self.owed - 1) if correct else min(MOST_OWED, self.owed + 2)
        return Tally(self.asked + 1, self.right + correct, owed)


class Progress:
    """Never raises: learning goes on in memory, and the flags tell what to say to the player.

    `set_aside` is where a damaged file was moved. `newer` means that a later release wrote the
    file, which is then left alone. `unsaved` means that the last change is not on disk.
    """

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self.finished: set[str] = set()
        self.steps: dict[str, int] = {}
        self.drills: dict[str, Tally] = {}
        self.set_aside: Path | None = None
        self.newer = False
        self.unsaved = False
        self._hands_off = False
        self._load()

    def reach(self, lesson: str, step: int) -> None:
        if self.steps.get(lesson, 0) != step:
            self.steps[lesson] = step
            self._save()

    def finish(self, lesson: str) -> None:
        self.finished.add(lesson)
        self.steps.pop(lesson, None)
        self._save()

    def tally(self, topic: str) -> Tally:
        return self.drills.get(topic, Tally())

    def answer(self, topic: str, correct: bool) -> None:
        self.drills[topic] = self.tally(topic).after(correct)
        self._save()

    def _load(self) -> None:
        try:
            data = json.loads(self.path.read_bytes())
            if _whole(data["version"]) > VERSION:
                self.newer = self._hands_off = True
            else:
                self.finished, self.steps, self.drills = _read(data)
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError:
            # It may be sound and only locked, so it must not be written over.
            self._hands_off = True
        except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
            self._move_aside()

    def _move_aside(self) -> None:
        try:
            self.set_aside = self.path.rename(next(self._free_names()))
        except OSError:
            self._hands_off = True

    def _free_names(self) -> Iterator[Path]:
        names = (self.path.with_suffix(f".damaged-{number}.json") for number in count(1))
        return (name for name in names if not name.exists())

    def _save(self) -> None:
        self.unsaved = True
        if self._hands_off:
            return
        data = {
            "version": VERSION,
            "finished": sorted(self.finished),
            "steps": self.steps,
            "drills": {topic: tally._asdict() for topic, tally in self.drills.items()},
        }
        draft = self.path.with_suffix(".tmp")
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with draft.open("w", encoding="utf-8") as file:
                json.dump(data, file, indent=1)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(self.path)
        except OSError:
            return
        self.unsaved = False


def _read(data: Any) -> tuple[set[str], dict[str, int], dict[str, Tally]]:
    finished = data["finished"]
    if not isinstance(finished, list) or not all(isinstance(name, str) for name in finished):
        raise TypeError(finished)
    steps = {lesson: _whole(step) for lesson, step in data["steps"].items()}
    drills = {
        topic: Tally(_whole(each["asked"]), _whole(each["right"]), _whole(each["owed"], MOST_OWED))
        for topic, each in data["drills"].items()
    }
    return set(finished), steps, drills


def _whole(value: object, most: int = 10**9) -> int:
    if type(value) is not int or not 0 <= value <= most:
        raise ValueError(value)
    return value
