"""Which packs the player has seen, so that known cards never count as unaided."""

import sqlite3
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..database.connections import Reader, Source
from ..database.write_queue import WriteQueue
from ..sitting import Sitting

_SIGHTS = "SELECT pack, match, CAST(reached AS INTEGER) FROM exposures"


class Sight(NamedTuple):
    """The key of the one `match` in which a pack was seen, and the most actions made with it.

    There is no such match once the pack was seen in a second one, with help, or laid open.
    """

    match: str | None = None
    reached: int = 0

    def joined(self, other: "Sight | None") -> "Sight":
        if other is None:
            return self
        match = self.match if self.match == other.match else None
        return Sight(match, max(self.reached, other.reached))


class SeenPacks:
    """Every pack that was dealt or shown. Abandoning or deleting a match forgets none."""

    def __init__(self, source: Source, writes: WriteQueue) -> None:
        self._source, self._writes = source, writes
        self._noted: dict[str, Sight] = {}  # since the program started
        self.unsaved: set[str] = set()
        writes.ledgers.append(self)

    def note_dealt(self, sitting: Sitting, place: int) -> None:
        """Notes that this deal is at the table. It is written along with its match."""
        deal, match = sitting.match.deals[place], None if place in sitting.aided else sitting.key
        self._note(" ".join(deal.pack), Sight(match, len(deal.actions)))

    def reveal(self, packs: Iterable[Sequence[str]]) -> None:
        """Notes cards that are shown, or handed out in a record: no deal of them is unaided."""
        for pack in packs:
            self._note(" ".join(pack), Sight())
        self._writes.flush()

    def is_fresh(self, sitting: Sitting) -> bool:
        """Whether the last deal's cards were seen in this match alone, and no further than this."""
        deal = sitting.match.deal
        pack, here = " ".join(deal.pack), Sight(sitting.key, len(deal.actions))
        stored = _stored(self._source, pack)
        return here.joined(stored).joined(self._noted.get(pack)) == here

    def is_given_away(self, pack: Sequence[str]) -> bool:
        """Whether no deal of these cards can count as unaided any more."""
        name = " ".join(pack)
        sights = filter(None, (_stored(self._source, name), self._noted.get(name)))
        return any(sight.match is None for sight in sights)

    # As a Ledger of the write queue.

    def write(self, db: sqlite3.Connection) -> None:
        for pack in self.unsaved:
            sight = self._noted[pack].joined(_stored(Reader(db), pack))
            db.execute("REPLACE INTO exposures VALUES (?, ?, ?)", (pack, *sight))

    def mark_saved(self) -> None:
        self.unsaved.clear()

    def mark_lost(self) -> None:
        self.unsaved.update(self._noted)

    def salvage(self, remains: Source) -> None:
        for pack, match, reached in remains.rows(_SIGHTS):
            self._note(str(pack), Sight(match, reached or 0))

    def _note(self, pack: str, sight: Sight) -> None:
        before = self._noted.get(pack)
        if pack and sight.joined(before) != before:
            self._noted[pack] = sight.joined(before)
            self.unsaved.add(pack)


def _stored(source: Source, pack: str) -> Sight | None:
    rows = source.rows(f"{_SIGHTS} WHERE pack = ?", [pack])
    return Sight(*rows[0][1:]) if rows else None
