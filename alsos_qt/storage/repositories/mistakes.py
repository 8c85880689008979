"""The player's own mistakes, and when each is next asked as a question."""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import date, timedelta
from typing import Any, NamedTuple

from alsos_qt.engine import Action, Deal

from ..database.connections import Reader, Source
from ..database.database import Database
from ..database.write_queue import WriteQueue
from ..records.format import after_actions
from ..records.rules import rules_as_json, rules_from_json
from .results import deal_texts
from .values import GARBLED, LARGEST, read_whole

# The days until a mistake is asked, by the right answers in a row. After the last it is learnt.
INTERVALS = (1, 3, 7, 21)
RECENT = 50  # so many of the latest mistakes tell what costs most
_COLUMNS = "position, chosen, idea, stage, loss, made, asked, streak, due"


class Mistake(NamedTuple):
    """A turn that lost something, in a position that `restore` reads.

    `idea` is empty if the coach named none. `due` is None for one that is not asked (any more).
    """

    position: str
    chosen: str
    idea: str
    stage: str
    loss: float
    made: date
    asked: int = 0
    streak: int = 0
    due: date | None = None

    def after(self, right: bool, today: date) -> "Mistake":
        streak = self.streak + 1 if right else 0
        due = today + timedelta(INTERVALS[streak]) if streak < len(INTERVALS) else None
        return self._replace(asked=self.asked + 1, streak=streak, due=due)

    def restore(self) -> tuple[Deal, tuple[Action, ...]] | None:
        """The deal as it stood, and the turn that was chosen. None if they cannot be read."""
        with suppress(*GARBLED):
            rules, dealer, pack, actions = json.loads(self.position)
            start = Deal.start(rules_from_json(rules), pack.split(), dealer)
            deal = after_actions(start, actions.split(",") if actions else ())
            return deal, deal.after_all(self.chosen.split(",")).actions[len(deal.actions) :]
        return None


class MistakeRepository:
    """Every open copy adds to it. Of two accounts of a mistake, the one asked more often holds."""

    def __init__(
        self, database: Database, writes: WriteQueue, clock: Callable[[], float], profile: int
    ) -> None:
        self._profile = profile
        self._database, self._writes, self._clock = database, writes, clock
        self._noted: dict[str, Mistake] = {}  # since the program started
        self.unsaved: set[str] = set()
        writes.ledgers.append(self)

    @property
    def today(self) -> date:
        return date.fromtimestamp(self._clock())

    def new(
        self,
        deal: Deal,
        chosen: Iterable[Action],
        idea: str,
        stage: str,
        loss: float,
        ask: bool = True,
    ) -> Mistake:
        """A mistake made today, to `keep`."""
        position = json.dumps([rules_as_json(deal.rules), deal.dealer, *deal_texts(deal)])
        due = self.today + timedelta(INTERVALS[0]) if ask else None
        turn = ",".join(map(str, chosen))
        return Mistake(position, turn, idea, stage, float(loss), self.today, due=due)

    def keep(self, mistakes: Iterable[Mistake]) -> None:
        """One whose position is known already stays as it is."""
        for mistake in mistakes:
            self._note(mistake)
        self._writes.flush()

    def answer(self, mistake: Mistake, right: bool) -> None:
        self.keep([mistake.after(right, self.today)])

    def retire(self, mistake: Mistake) -> None:
        """For one that cannot be made into a fair question."""
        self.keep([mistake._replace(asked=mistake.asked + 1, due=None)])

    def waiting(self) -> list[Mistake]:
        """Those that are still to be asked, the soonest first."""
        found = [each for each in self._all("AND due IS NOT NULL") if each.due]
        return sorted(found, key=lambda each: (each.due, -each.loss))

    def due(self, today: date) -> list[Mistake]:
        """Those to be asked by this day, the costliest first."""
        found = [each for each in self.waiting() if each.due and each.due <= today]
        return sorted(found, key=lambda each: -each.loss)

    def due_count(self, today: date) -> int:
        return len(self.due(today))

    def costliest_idea(self) -> str | None:
        """The value of the `Idea` on which the latest mistakes lost most, the learnt ones aside."""
        latest = sorted(self._all(f"ORDER BY made DESC, id DESC LIMIT {RECENT}"), key=_newest)
        totals: dict[str, float] = defaultdict(float)
        for each in latest[:RECENT]:
            if each.idea and each.streak < len(INTERVALS):
                totals[each.idea] += each.loss
        return max(totals, key=totals.__getitem__, default=None)

    # As a Ledger of the write queue.

    def write(self, db: sqlite3.Connection) -> None:
        for position in filter(self.unsaved.__contains__, self._noted):
            mistake = self._noted[position]
            if self._is_news(mistake, Reader(db)):
                row = [each.isoformat() if isinstance(each, date) else each for each in mistake]
                query = f"REPLACE INTO mistakes ({_COLUMNS}, profile) VALUES (?,?,?,?,?,?,?,?,?,?)"
                db.execute(query, [*row, self._profile])

    def mark_saved(self) -> None:
        self.unsaved.clear()

    def mark_lost(self) -> None:
        self.unsaved.update(self._noted)

    def salvage(self, remains: Source) -> None:
        for mistake in _read(remains, "", self._profile):
            self._note(mistake)

    def _note(self, mistake: Mistake) -> None:
        known = self._noted.get(mistake.position)
        if known is None or known.asked < mistake.asked:
            self._noted[mistake.position] = mistake
            self.unsaved.add(mistake.position)

    def _all(self, clause: str) -> list[Mistake]:
        """The stored ones that the clause picks, and all that wait to be saved."""
        found = {each.position: each for each in _read(self._database, clause, self._profile)}
        for position in self.unsaved:
            if self._is_news(self._noted[position], self._database):
                found[position] = self._noted[position]
        return list(found.values())

    def _is_news(self, mistake: Mistake, source: Source) -> bool:
        stored = _read(source, "AND position = ?", self._profile, mistake.position)
        return not stored or stored[0].asked < mistake.asked


def _newest(mistake: Mistake) -> int:
    return -mistake.made.toordinal()


def _read(source: Source, clause: str, profile: int, *values: object) -> list[Mistake]:
    """A garbled value costs only its own row."""
    found = []
    query = f"SELECT {_COLUMNS} FROM mistakes WHERE profile = ? {clause}"
    for row in source.rows(query, [profile, *values]):
        with suppress(*GARBLED):
            found.append(_mistake(*row))
    return found


def _mistake(*row: Any) -> Mistake:
    position, chosen, idea, stage, loss, made, asked, streak, due = row
    if not all(isinstance(text, str) for text in row[:4]) or not 0 <= loss <= LARGEST:
        raise ValueError(row)
    days = date.fromisoformat(made), None if due is None else date.fromisoformat(due)
    counts = read_whole(asked), read_whole(streak)
    return Mistake(position, chosen, idea, stage, loss, days[0], *counts, days[1])
