"""How far the learner has got in the course and the drills."""

import sqlite3
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ..database.connections import Reader, Source
from ..database.database import Database
from ..database.write_queue import WriteQueue

MOST_OWED = 6
_MOST = 10**9


class DrillScore(NamedTuple):
    """The answers on one drill topic. `owed` grows with each miss, and right answers pay it off."""

    asked: int = 0
    right: int = 0
    owed: int = 0

    def after(self, correct: bool) -> "DrillScore":
        owed = max(0, self.owed - 1) if correct else min(MOST_OWED, self.owed + 2)
        return DrillScore(self.asked + 1, self.right + correct, owed)


def is_count(value: object, most: int = _MOST) -> bool:
    return type(value) is int and 0 <= value <= most


@dataclass
class Learned:
    """The learner's progress at one moment: lessons finished, steps reached, drills answered."""

    finished: set[str] = field(default_factory=set)
    steps: dict[str, int] = field(default_factory=dict)
    drills: dict[str, DrillScore] = field(default_factory=dict)
    imported: set[str] = field(default_factory=set)  # digests of the files already counted in

    def take_in(self, other: "Learned") -> None:
        """Keeps the further of two accounts of the same learner."""
        for lesson, step in other.steps.items():
            if lesson in other.finished or lesson not in self.finished:
                self.steps[lesson] = max(step, self.steps.get(lesson, 0))
        for lesson in other.finished - self.finished - other.steps.keys():
            self.steps.pop(lesson, None)
        self.finished |= other.finished
        self.imported |= other.imported
        for topic, score in other.drills.items():
            self.drills[topic] = max(score, self.drills.get(topic, score))


class LearningProgress:
    """The learner's lessons and drills.

    Each change is made to what the database holds at that moment, whoever wrote it. Those that are
    `unsaved` wait in memory, and already show in what is read.
    """

    def __init__(self, database: Database, writes: WriteQueue, profile: int) -> None:
        self._database, self._writes, self.profile = database, writes, profile
        self._changes: list[Callable[[Learned], object]] = []
        self._written = self._saved = Learned()
        writes.ledgers.append(self)

    @property
    def unsaved(self) -> bool:
        return bool(self._changes)

    @property
    def finished(self) -> set[str]:
        return self._present(self._database).finished

    @property
    def steps(self) -> dict[str, int]:
        return self._present(self._database).steps

    def drill_score(self, topic: str) -> DrillScore:
        return self._present(self._database).drills.get(topic, DrillScore())

    def reach(self, lesson: str, step: int) -> None:
        if self.steps.get(lesson, 0) != step:
            self._make(lambda learned: learned.steps.update({lesson: step}))

    def finish(self, lesson: str) -> None:
        def change(learned: Learned) -> None:
            learned.finished.add(lesson)
            learned.steps.pop(lesson, None)

        self._make(change)

    def answer(self, topic: str, correct: bool) -> None:
        def change(learned: Learned) -> None:
            learned.drills[topic] = learned.drills.get(topic, DrillScore()).after(correct)

        self._make(change)

    def bring_in(self, file: Learned) -> None:
        """Counts in a progress file, unless that was done before."""
        if not file.imported <= self._present(self._database).imported:
            self._make(lambda learned: learned.take_in(file))

    # As a Ledger of the write queue.

    def write(self, db: sqlite3.Connection) -> None:
        learned = self._written = self._present(Reader(db))
        lessons = [
            (self.profile, name, name in learned.finished, learned.steps.get(name, 0))
            for name in learned.finished | learned.steps.keys()
        ]
        db.executemany("REPLACE INTO lessons VALUES (?, ?, ?, ?)", lessons)
        drills = [(self.profile, str(topic), *score) for topic, score in learned.drills.items()]
        db.executemany("REPLACE INTO drills VALUES (?, ?, ?, ?, ?)", drills)
        imports = [(self.profile, digest) for digest in learned.imported]
        db.executemany("REPLACE INTO imports VALUES (?, ?)", imports)

    def mark_saved(self) -> None:
        self._changes, self._saved = [], self._written

    def mark_lost(self) -> None:
        self._take_in_first(self._saved)

    def salvage(self, remains: Source) -> None:
        found = _read(remains, self.profile)
        found.imported.clear()  # what the files brought may be among the rows that are lost
        self._take_in_first(found)

    def _take_in_first(self, earlier: Learned) -> None:
        if earlier != Learned():
            self._changes.insert(0, lambda learned: learned.take_in(earlier))

    def _make(self, change: Callable[[Learned], object]) -> None:
        self._changes.append(change)
        if self._writes.flush():
            self._database.force_to_disk()

    def _present(self, source: Source) -> Learned:
        learned = _read(source, self.profile)
        for change in self._changes:
            change(learned)
        return learned


def _read(source: Source, profile: int) -> Learned:
    """What is stored. A garbled value costs only its own row."""

    def rows(columns: str, table: str) -> list[Any]:
        return source.rows(f"SELECT {columns} FROM {table} WHERE profile = ?", [profile])

    learned = Learned(imported={str(row[0]) for row in rows("digest", "imports")})
    for name, finished, step in rows("name, finished, step", "lessons"):
        if finished:
            learned.finished.add(str(name))
        if step and is_count(step):
            learned.steps[str(name)] = step
    for topic, asked, right, owed in rows("topic, asked, correct, owed", "drills"):
        if is_count(asked) and is_count(right, asked) and is_count(owed, MOST_OWED):
            learned.drills[str(topic)] = DrillScore(asked, right, owed)
    return learned
