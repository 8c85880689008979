"""The first attempt at each duplicate round, and the regulars' field.

An attempt has its own copy of the moves, so that it outlives the deleting of its match.
"""

import json
import sqlite3
from typing import NamedTuple

from ..database.connections import Reader, Source
from ..database.database import Database
from ..database.write_queue import WriteQueue
from .values import LARGEST, LATEST

_ATTEMPTS = "SELECT code, started, moves, margins, helped, profile FROM duplicates"


class PlayedDeals(NamedTuple):
    """Some deals' actions, parted by commas, and the seat's margin in each that is finished."""

    moves: tuple[str, ...] = ()
    margins: tuple[int, ...] = ()


class FirstAttempt(NamedTuple):
    code: str
    started: int
    lines: PlayedDeals
    helped: bool = False

    def joined(self, other: "FirstAttempt | None") -> "FirstAttempt":
        """It never goes back, and help is never forgotten."""
        if other is None:
            return self
        lines = max(other.lines, self.lines, key=lambda each: (len(each.moves), len(str(each))))
        started = min(self.started, other.started)
        return FirstAttempt(self.code, started, lines, self.helped or other.helped)


class DuplicateRepository:
    """By a round's code, for one profile."""

    def __init__(self, database: Database, writes: WriteQueue, profile: int) -> None:
        self._database, self._writes, self._profile = database, writes, profile
        self._noted: dict[tuple[int, str], FirstAttempt] = {}  # by profile, since the start
        self._fields: dict[tuple[str, int], PlayedDeals] = {}  # likewise
        self.unsaved: set[tuple[int, str]] = set()
        writes.ledgers.append(self)

    def note(self, attempt: FirstAttempt) -> None:
        """It is written along with its match."""
        self._note(self._profile, attempt)

    def attempt(self, code: str) -> FirstAttempt | None:
        stored = _stored(self._database, self._profile, code)
        noted = self._noted.get((self._profile, code))
        return noted.joined(stored) if noted else stored

    def attempts(self) -> list[FirstAttempt]:
        """The latest first."""
        rows = self._database.rows(f"{_ATTEMPTS} WHERE profile = ?", [self._profile])
        found = {each.code: each for each in map(_attempt, rows)}
        for (profile, code), noted in self._noted.items():
            if profile == self._profile:
                found[code] = noted.joined(found.get(code))
        return sorted(found.values(), key=lambda each: (each.started, each.code), reverse=True)

    def keep_field(self, code: str, place: int, field: PlayedDeals) -> None:
        """One that cannot be written is played again another time."""
        self._fields[code, place] = field
        row = (self._profile, code, place, *map(json.dumps, field))
        query = "REPLACE INTO duplicate_fields VALUES (?, ?, ?, ?, ?)"
        self._database.change(lambda db: db.execute(query, row), any_copy=True)

    def field(self, code: str, place: int) -> PlayedDeals | None:
        if kept := self._fields.get((code, place)):
            return kept
        rows = self._database.rows(
            "SELECT moves, margins FROM duplicate_fields"
            " WHERE profile = ? AND code = ? AND place = ?",
            (self._profile, code, place),
        )
        return _lines(*rows[0]) if rows else None

    # As a Ledger of the write queue.

    def write(self, db: sqlite3.Connection) -> None:
        for profile, code in self.unsaved:
            each = self._noted[profile, code].joined(_stored(Reader(db), profile, code))
            row = (profile, code, each.started, *map(json.dumps, each.lines), each.helped)
            db.execute("REPLACE INTO duplicates VALUES (?, ?, ?, ?, ?, ?)", row)

    def mark_saved(self) -> None:
        self.unsaved.clear()

    def mark_lost(self) -> None:
        self.unsaved.update(self._noted)

    def salvage(self, remains: Source) -> None:
        for row in remains.rows(_ATTEMPTS):
            if type(row[-1]) is int:
                self._note(row[-1], _attempt(row))

    def _note(self, profile: int, attempt: FirstAttempt) -> None:
        before = self._noted.get(key := (profile, attempt.code))
        if attempt.joined(before) != before:
            self._noted[key] = attempt.joined(before)
            self.unsaved.add(key)


def _stored(source: Source, profile: int, code: str) -> FirstAttempt | None:
    rows = source.rows(f"{_ATTEMPTS} WHERE profile = ? AND code = ?", (profile, code))
    return _attempt(rows[0]) if rows else None


def _attempt(row: tuple[object, ...]) -> FirstAttempt:
    """One whose moves are garbled begins again, as practice."""
    code, started, moves, margins, helped, _ = row
    lines = _lines(moves, margins)
    when = started if type(started) is int and 0 <= started <= LATEST else 0
    return FirstAttempt(str(code), when, lines or PlayedDeals(), bool(helped) or lines is None)


def _lines(moves: object, margins: object) -> PlayedDeals | None:
    try:
        lines = PlayedDeals(tuple(json.loads(str(moves))), tuple(json.loads(str(margins))))
    except (ValueError, TypeError):
        return None
    whole = all(type(each) is int and abs(each) <= LARGEST for each in lines.margins)
    return lines if whole and all(type(each) is str for each in lines.moves) else None
