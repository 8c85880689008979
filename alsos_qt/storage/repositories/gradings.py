"""What the rating rests on: the lapses in a profile's latest deals without help.

A row of `gradings` holds a result's lapses as JSON, each as [stage, loss, stakes]. It holds NULL
if the deal cannot be graded, so that it is not tried again.
"""

import json
import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from typing import Any, NamedTuple

from alsos_qt.engine import Deal

from ..database.database import Database
from .match_reader import read_deal
from .values import GARBLED, LARGEST, read_rules, read_time

StoredLapse = tuple[str, float, int]


class Ungraded(NamedTuple):
    """A deal that waits to be graded. Reading it takes a moment, and any thread may."""

    result: int
    seat: Any
    rules: tuple[Any, ...]
    stored: tuple[Any, ...]  # its dealer, pack and actions

    def deal(self) -> Deal | None:
        with suppress(*GARBLED):
            deal = read_deal(read_rules(*self.rules), None, *self.stored)
            if deal.result and self.seat in range(deal.rules.players):
                return deal
        return None


class Graded(NamedTuple):
    finished: float
    players: int
    lapses: list[StoredLapse]
    thrown_in: bool = False


class GradingRepository:
    """Each question is about the `latest` so many of the profile's deals without help."""

    def __init__(self, database: Database, profile: int) -> None:
        self._database = database
        self._latest = (
            f"(SELECT * FROM results WHERE profile = {profile:d} AND aided = 0"
            " ORDER BY id DESC LIMIT ?) AS latest"
        )

    def ungraded(self, latest: int) -> list[Ungraded]:
        """The newest first."""
        rows = self._database.rows(
            "SELECT latest.id, seat, matches.preset, matches.players, options, dealer, pack,"
            f" actions FROM {self._latest} CROSS JOIN deals ON deals.id = deal"
            " CROSS JOIN matches ON matches.id = deals.match"
            " WHERE NOT EXISTS (SELECT 1 FROM gradings WHERE result = latest.id) ORDER BY 1 DESC",
            [latest],
        )
        return [Ungraded(row[0], row[1], tuple(row[2:5]), tuple(row[5:])) for row in rows]

    def graded(self, latest: int) -> list[Graded]:
        """The oldest first, without the garbled ones."""
        rows = self._database.rows(
            f"SELECT finished, players, lapses, contract = 'thrown-in' FROM {self._latest}"
            " CROSS JOIN gradings ON result = latest.id WHERE players IN (2, 3) ORDER BY latest.id",
            [latest],
        )
        found = []
        for finished, players, lapses, thrown_in in rows:
            with suppress(*GARBLED):
                sound = read_lapses(lapses)
                found.append(Graded(read_time(finished), players, sound, bool(thrown_in)))
        return found

    def keep(self, waiting: Ungraded, lapses: Iterable[StoredLapse] | None) -> bool:
        """False if nothing can be written. A deal that has been deleted meanwhile is left out."""
        text = None if lapses is None else json.dumps(list(lapses))

        def change(db: sqlite3.Connection) -> None:
            db.execute(
                "INSERT OR REPLACE INTO gradings SELECT results.id, ? FROM results"
                " CROSS JOIN deals ON deals.id = deal WHERE results.id = ? AND seat IS ?"
                " AND dealer IS ? AND pack IS ? AND actions IS ?",
                (text, waiting.result, waiting.seat, *waiting.stored),
            )

        return self._database.change(change)


def read_lapses(text: str) -> list[StoredLapse]:
    """Raises one of GARBLED."""
    return [_read_lapse(*each) for each in json.loads(text)]


def _read_lapse(stage: str, loss: float, stakes: int) -> StoredLapse:
    if not (isinstance(stage, str) and 0 <= loss <= LARGEST and 1 <= stakes <= LARGEST):
        raise ValueError(stage, loss, stakes)
    return stage, loss, stakes
