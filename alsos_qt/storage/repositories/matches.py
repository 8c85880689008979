"""Saving, loading and removing matches."""

import sqlite3
from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from alsos_qt.engine import Deal

from ..database.connections import Change
from ..database.database import Database
from ..database.write_queue import WriteQueue
from ..sitting import Sitting
from .match_reader import read_sitting, stored_revision
from .match_removal import abandon_match, leave_matches
from .match_writer import write_sitting
from .outcomes import moves_made
from .seen_packs import SeenPacks
from .selection import matches_of

# The pack of a match's last deal, in a query on `matches`.
_LAST_PACK = "(SELECT pack FROM deals WHERE match = matches.id ORDER BY place DESC)"


class _Imported(NamedTuple):
    """What a match brought from a record: its `finished` deals, and the `moves` in its last."""

    finished: Sequence[Deal] = ()
    moves: int = 0


class MatchRepository:
    """One profile's matches, by key. Those that cannot be written wait in `unsaved`, with the time
    of their last move, and are read from there.
    """

    def __init__(
        self,
        database: Database,
        writes: WriteQueue,
        seen_packs: SeenPacks,
        clock: Callable[[], float],
        profile: int,
    ) -> None:
        self._database, self._writes, self._seen_packs = database, writes, seen_packs
        self._clock, self._profile, self._own = clock, profile, matches_of(profile)
        self.unsaved: dict[str, tuple[Sitting, float]] = {}
        self._last_written: Sitting | None = None
        self._revisions: dict[str, int] = {}
        self._imported: dict[str, _Imported] = {}
        writes.backlogs.append(self)

    def save(self, sitting: Sitting) -> bool:
        """Saves the match, and says whether it is now in the database, where it outlives a kill.

        It takes the place of any other match in which no person has made a move.
        """
        if sitting is not self._last_written or self.unsaved:
            for key, (other, _) in list(self.unsaved.items()):
                if key != sitting.key and self._is_untouched(other):
                    del self.unsaved[key]
            self.unsaved[sitting.key] = (sitting, self._clock())
            unchanged = _unchanged_deals(self._last_written, sitting)
            for place in range(unchanged, len(sitting.match.deals)):
                self._seen_packs.note_dealt(sitting, place)
        if not self._writes.flush():
            return False
        if sitting.match.deals and sitting.match.deal.result:
            self._database.force_to_disk()
        return self._database.trouble is None

    def load(self, key: str, place: int = 0) -> Sitting | None:
        """The match, or None if it is not there or cannot be read.

        The `place` of a first try, which is below zero, gives that deal alone.
        """
        if key in self.unsaved and place >= 0:
            return self.unsaved[key][0]
        revision = stored_revision(self._database, key)
        sitting = read_sitting(self._database, key, place, self._profile)
        if sitting and revision is not None:
            self._revisions.setdefault(key, revision)
        return sitting

    def abandon(self, key: str) -> bool:
        """Takes a match off the unfinished ones. Its finished deals stay in the history."""

        def change(db: sqlite3.Connection) -> None:
            for match in _ids(db, [key]):
                abandon_match(db, match, self._profile)

        return self._remove(change, [key])

    def delete(self, ids: Collection[int], keys: Collection[str] = ()) -> bool:
        """Deletes matches, by id or by key, with their results. Their cards stay known as seen.

        One that was shared stays whole for the others who played it.
        """

        def change(db: sqlite3.Connection) -> None:
            leave_matches(db, [*ids, *_ids(db, keys)], self._profile)

        return self._remove(change, keys)

    def holds(self, key: str) -> bool:
        query = f"SELECT 1 FROM matches WHERE key = ? AND {self._own}"
        return key in self.unsaved or bool(self._database.rows(query, [key]))

    def mark_imported(self, sitting: Sitting) -> None:
        """Notes, before its first save, that all in a match so far was played elsewhere."""
        finished = [deal for deal in sitting.match.deals if deal.result]
        self._imported[sitting.key] = _Imported(finished, _peoples_moves(sitting))

    def unfinished_with(self, pack: Sequence[str]) -> list[Sitting]:
        """The unfinished matches whose last deal has this pack."""
        query = f"SELECT key FROM matches WHERE state = 'unfinished' AND {_LAST_PACK} = ?"
        rows = self._database.rows(f"{query} AND {self._own} ORDER BY updated", [" ".join(pack)])
        keys = dict.fromkeys([*(key for (key,) in rows), *self.unsaved])
        found = filter(None, map(self.load, keys))
        return [each for each in found if each.match.deal.pack == pack and not each.match.over]

    def packs_in_play(self, profile: int | None = None) -> list[Sequence[str]]:
        """The packs of the last deals of all matches that can go on, of this profile or another."""
        own = self._own if profile is None else matches_of(profile)
        query = f"SELECT {_LAST_PACK} FROM matches WHERE state != 'ended' AND {own}"
        rows = self._database.rows(query)
        waiting = [each.match.deal.pack for each, _ in self.unsaved.values() if not each.match.over]
        return [*(str(pack).split() for (pack,) in rows), *waiting]

    # As a Backlog of the write queue.

    def write_unsaved(self) -> None:
        refusal = None
        for key, (sitting, when) in list(self.unsaved.items()):
            try:
                if not self._write(sitting, when):
                    break
                del self.unsaved[key]
            except sqlite3.Error as error:  # one refused match must not hold up the others
                refusal = error
        if refusal:
            raise refusal

    def mark_lost(self) -> None:
        if last := self._last_written:
            self.unsaved.setdefault(last.key, (last, self._clock()))
        self._last_written, self._revisions = None, {}

    def _write(self, sitting: Sitting, when: float) -> bool:
        key, revision = sitting.key, 0

        def change(db: sqlite3.Connection) -> None:
            nonlocal revision
            if not (self._last_written and self._last_written.key == key):
                query = "DELETE FROM matches WHERE state = 'unfinished' AND untouched = 1"
                db.execute(f"{query} AND key != ? AND {self._own}", [key])
            revision = write_sitting(
                db,
                sitting,
                when,
                profile=self._profile,
                revision=self._revisions.get(key),
                unchanged=_unchanged_deals(self._last_written, sitting),
                imported=self._imported.get(key, _Imported()).finished,
                untouched=self._is_untouched(sitting),
            )

        # Along with the seen packs, or a kill could leave the deal seen beyond its save.
        if not self._writes.commit(change):
            return False
        self._last_written, self._revisions[key] = sitting, revision
        return True

    def _remove(self, change: Change, keys: Collection[str]) -> bool:
        """Makes a removal. It also succeeds for matches that were nowhere but in memory."""
        stored = any(stored_revision(self._database, key) is not None for key in keys)
        if not (self._database.change(change) or (keys and not stored)):
            return False
        for key in keys:
            self.unsaved.pop(key, None)
        self._last_written = None
        self._writes.flush()
        return True

    def _is_untouched(self, sitting: Sitting) -> bool:
        """Whether it is in its first deal, and no person has made a move in it here."""
        deals, brought = sitting.match.deals, self._imported.get(sitting.key, _Imported())
        return len(deals) == 1 and not deals[0].result and _peoples_moves(sitting) <= brought.moves


def _ids(db: sqlite3.Connection, keys: Collection[str]) -> list[int]:
    query = "SELECT id FROM matches WHERE key = ?"
    return [match for key in keys for (match,) in db.execute(query, [key])]


def _peoples_moves(sitting: Sitting) -> int:
    return sum(moves_made(sitting.match.deal, seat) for seat in sitting.people)


def _unchanged_deals(old: Sitting | None, new: Sitting) -> int:
    """How many of the first deals are the very same in both."""
    if old is None or old.key != new.key:
        return 0
    count = 0
    for before, after in zip(old.match.deals, new.match.deals, strict=False):
        if before is not after or (count in old.aided) != (count in new.aided):
            break
        count += 1
    return count
