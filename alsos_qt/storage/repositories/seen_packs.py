"""Which packs the player has seen, so that known cards never count as unaided."""

import sqlite3
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..database.connections import Reader, Source
from ..database.write_queue import WriteQueue
from ..sitting import GUEST, Sitting

_SIGHTS = "SELECT profile, pack, match, CAST(reached AS INTEGER) FROM exposures"
_Key = tuple[int, str]  # a profile and a pack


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
    """Every pack that was dealt or shown to a profile. Deleting a match forgets none.

    What is dealt is seen by the profile in use, and by every other that sits at the table.
    """

    def __init__(self, source: Source, writes: WriteQueue, profile: int) -> None:
        self._source, self._writes, self._profile = source, writes, profile
        self._noted: dict[_Key, Sight] = {}  # since the program started
        self.unsaved: set[_Key] = set()
        writes.ledgers.append(self)

    def note_dealt(self, sitting: Sitting, place: int) -> None:
        """Notes that this deal is at the table. It is written along with its match."""
        deal, match = sitting.match.deals[place], None if place in sitting.aided else sitting.key
        for profile in self._present_at(sitting):
            self._note((profile, " ".join(deal.pack)), Sight(match, len(deal.actions)))

    def reveal(self, packs: Iterable[Sequence[str]], profile: int | None = None) -> None:
        """Notes cards that are shown, or handed out in a record: no deal of them is unaided."""
        for pack in packs:
            self._note((profile or self._profile, " ".join(pack)), Sight())
        self._writes.flush()

    def is_fresh(self, sitting: Sitting) -> bool:
        """Whether the last deal's cards were seen in this match alone, and no further than this."""
        deal = sitting.match.deal
        pack, here = " ".join(deal.pack), Sight(sitting.key, len(deal.actions))
        keys = ((profile, pack) for profile in self._present_at(sitting))
        return all(
            here.joined(_stored(self._source, key)).joined(self._noted.get(key)) == here
            for key in keys
        )

    def is_given_away(self, pack: Sequence[str]) -> bool:
        """Whether no deal of these cards can count as unaided any more."""
        key = self._profile, " ".join(pack)
        sights = filter(None, (_stored(self._source, key), self._noted.get(key)))
        return any(sight.match is None for sight in sights)

    # As a Ledger of the write queue.

    def write(self, db: sqlite3.Connection) -> None:
        for key in self.unsaved:
            sight = self._noted[key].joined(_stored(Reader(db), key))
            db.execute(
                "REPLACE INTO exposures (profile, pack, match, reached) VALUES (?, ?, ?, ?)",
                (*key, *sight),
            )

    def mark_saved(self) -> None:
        self.unsaved.clear()

    def mark_lost(self) -> None:
        self.unsaved.update(self._noted)

    def salvage(self, remains: Source) -> None:
        for profile, pack, match, reached in remains.rows(_SIGHTS):
            if type(profile) is int:
                self._note((profile, str(pack)), Sight(match, reached or 0))

    def _present_at(self, sitting: Sitting) -> set[int]:
        return {self._profile, *sitting.profiles(self._profile).values()} - {GUEST}

    def _note(self, key: _Key, sight: Sight) -> None:
        before = self._noted.get(key)
        if key[1] and sight.joined(before) != before:
            self._noted[key] = sight.joined(before)
            self.unsaved.add(key)


def _stored(source: Source, key: _Key) -> Sight | None:
    rows = source.rows(f"{_SIGHTS} WHERE profile = ? AND pack = ?", key)
    return Sight(*rows[0][2:]) if rows else None
