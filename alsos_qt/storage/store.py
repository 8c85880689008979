"""The saved matches, with the learner's progress and the cards seen. What cannot be saved waits."""

import sqlite3
import time
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from alsos_qt.engine import Deal

from .connections import Change
from .database import Database
from .exposure import Exposure
from .outcomes import moves_made
from .progress import Progress
from .rows import Origin, deal_texts, read_sitting, stored_revision, write_sitting
from .sitting import Sitting

# The pack of a match's last deal, in a query on `matches`.
_LAST_PACK = "(SELECT pack FROM deals WHERE match = matches.id ORDER BY place DESC)"


class Store(Database):
    """Only the first copy of the program writes matches. Every copy writes the two ledgers,
    `progress` and `exposure`, whose entries add up in any order.
    """

    def __init__(self, path: Path, clock: Callable[[], float] = time.time) -> None:
        self.unsaved: dict[str, tuple[Sitting, float]] = {}
        self.progress, self.exposure = Progress(self, self._save_progress), Exposure(self)
        self._ledgers = self.progress, self.exposure
        self._last: Sitting | None = None
        self._revisions: dict[str, int] = {}
        self._origins: dict[str, Origin] = {}
        super().__init__(path, clock)
        self.flush()

    def save(self, sitting: Sitting) -> bool:
        """True once it is in the database, where it outlives a kill.

        It takes the place of any other match in which the player has not made a move.
        """
        if sitting is not self._last or self.unsaved:
            for key, (other, _) in list(self.unsaved.items()):
                if key != sitting.key and self._untouched(other):
                    del self.unsaved[key]
            self.unsaved[sitting.key] = (sitting, self.clock())
            for place in range(_alike(self._last, sitting), len(sitting.match.deals)):
                self.exposure.meet(sitting, place)
        if not self.flush():
            return False
        if sitting.match.deals and sitting.match.deal.result:
            self._force_to_disk()
        return self.trouble is None

    def flush(self) -> bool:
        refusal = None
        for key, (sitting, when) in list(self.unsaved.items()):
            try:
                if not self._write(sitting, when):
                    break
                del self.unsaved[key]
            except sqlite3.Error as error:  # one refused match must not hold up the others
                refusal = error
        written = not any(each.unsaved for each in self._ledgers) or self._write_ledgers()
        if refusal:
            raise refusal
        return written and not self.unsaved and super().flush()

    def load(self, key: str, place: int = 0) -> Sitting | None:
        """None if it is not there, or is garbled. A first try's `place` gives that deal alone."""
        if key in self.unsaved and place >= 0:
            return self.unsaved[key][0]
        revision, sitting = stored_revision(self, key), read_sitting(self, key, place)
        if sitting and revision is not None:
            self._revisions.setdefault(key, revision)
        return sitting

    def abandon(self, key: str) -> bool:
        """Takes a match off the unfinished ones. Its finished deals stay in the history."""

        def change(db: sqlite3.Connection) -> None:
            db.execute(
                "DELETE FROM matches WHERE key = ? AND played = 0 AND NOT EXISTS"
                " (SELECT 1 FROM deals JOIN results ON deal = deals.id"
                " WHERE deals.match = matches.id AND place < 0)",
                [key],
            )
            db.execute(
                "UPDATE matches SET outcome = 'abandoned' WHERE key = ? AND outcome = 'unfinished'",
                [key],
            )

        return self._remove(change, [key])

    def delete(self, ids: Collection[int], keys: Collection[str] = ()) -> bool:
        """Deletes matches, by id or by key, with their results. Their cards stay known as seen."""

        def change(db: sqlite3.Connection) -> None:
            db.executemany("DELETE FROM matches WHERE id = ?", zip(ids))
            db.executemany("DELETE FROM matches WHERE key = ?", zip(keys))

        return self._remove(change, keys)

    def holds(self, key: str) -> bool:
        return key in self.unsaved or stored_revision(self, key) is not None

    def inherit(self, sitting: Sitting) -> None:
        """Before the first save of a match from a record: what it holds was played elsewhere."""
        finished = [deal for deal in sitting.match.deals if deal.result]
        self._origins[sitting.key] = Origin(finished, moves_made(sitting.match.deal))

    def waiting_on(self, pack: Sequence[str]) -> list[Sitting]:
        """The unfinished matches whose last deal has this pack."""
        query = f"SELECT key FROM matches WHERE outcome = 'unfinished' AND {_LAST_PACK} = ?"
        keys = [key for (key,) in self.rows(f"{query} ORDER BY updated", [" ".join(pack)])]
        found = filter(None, map(self.load, dict.fromkeys([*keys, *self.unsaved])))
        return [each for each in found if each.match.deal.pack == pack and not each.match.over]

    def packs_in_play(self) -> list[Sequence[str]]:
        """Those of the last deals of all matches that can go on."""
        query = f"SELECT {_LAST_PACK} FROM matches WHERE outcome NOT IN ('won', 'tied', 'lost')"
        waiting = [each.match.deal.pack for each, _ in self.unsaved.values() if not each.match.over]
        return [*(str(pack).split() for (pack,) in self.rows(query)), *waiting]

    def reveal(self, packs: Collection[Sequence[str]]) -> None:
        """These cards are shown, or handed out in a record: no deal of them goes on unaided."""
        for pack in packs:
            self.exposure.reveal(pack)
        self.flush()

    def keep_losses(self, deal: Deal, losses: Mapping[str, float]) -> None:
        """What a review found, by phase. Does nothing for a deal that is not in the history."""
        found = self.rows(
            "SELECT results.id FROM results CROSS JOIN deals ON deals.id = deal"
            " WHERE results.number IS ? AND pack = ? AND actions = ? ORDER BY 1 DESC LIMIT 1",
            (deal.number, *deal_texts(deal)),
        )

        def change(db: sqlite3.Connection) -> None:
            db.execute("DELETE FROM losses WHERE result = ?", found[0])
            entries = [(*found[0], str(phase), float(loss)) for phase, loss in losses.items()]
            db.executemany("INSERT OR IGNORE INTO losses VALUES (?, ?, ?)", entries)

        if found and self._change(change):
            self.flush()

    def _remove(self, change: Change, keys: Collection[str]) -> bool:
        """True if it was done, or if the matches were nowhere but in memory."""
        stored = any(stored_revision(self, key) is not None for key in keys)
        if not (self._change(change) or (keys and not stored)):
            return False
        for key in keys:
            self.unsaved.pop(key, None)
        self._last = None
        self.flush()
        return True

    def _untouched(self, sitting: Sitting) -> bool:
        deals, origin = sitting.match.deals, self._origins.get(sitting.key, Origin())
        return len(deals) == 1 and not deals[0].result and moves_made(deals[0]) <= origin.moves

    def _write(self, sitting: Sitting, when: float) -> bool:
        key, revision = sitting.key, 0

        def change(db: sqlite3.Connection) -> None:
            nonlocal revision
            if not (self._last and self._last.key == key):
                query = "DELETE FROM matches WHERE outcome = 'unfinished' AND untouched = 1"
                db.execute(f"{query} AND key != ?", [key])
            revision = write_sitting(
                db,
                sitting,
                when,
                revision=self._revisions.get(key),
                unchanged=_alike(self._last, sitting),
                inherited=self._origins.get(key, Origin()).finished,
                untouched=self._untouched(sitting),
            )

        if not self._write_ledgers(change):
            return False
        self._last, self._revisions[key] = sitting, revision
        return True

    def _write_ledgers(self, along_with: Change | None = None) -> bool:
        """With a match in one transaction, or a kill could leave its deal seen beyond its save."""

        def change(db: sqlite3.Connection) -> None:
            if along_with:
                along_with(db)
            for ledger in self._ledgers:
                if ledger.unsaved:
                    ledger.write(db)

        if not self._change(change, any_copy=along_with is None):
            return False
        for ledger in self._ledgers:
            ledger.mark_saved()
        return True

    def _save_progress(self) -> None:
        if self.flush():
            self._force_to_disk()

    def _lose_file(self) -> None:
        if self._last:
            self.unsaved.setdefault(self._last.key, (self._last, self.clock()))
        self._last, self._revisions = None, {}
        for ledger in self._ledgers:
            ledger.mark_lost()

    def _salvage(self) -> None:
        with suppress(OSError):
            for remains in self.folder.remains():
                for ledger in self._ledgers:
                    ledger.salvage(remains)


def _alike(old: Sitting | None, new: Sitting) -> int:
    """How many of the first deals are the very same in both."""
    if old is None or old.key != new.key:
        return 0
    count = 0
    for before, after in zip(old.match.deals, new.match.deals, strict=False):
        if before is not after or (count in old.aided) != (count in new.aided):
            break
        count += 1
    return count
