"""The saved matches. Nothing here raises: what cannot be saved waits in memory."""

import sqlite3
import time
from collections.abc import Callable, Container, Mapping, Sequence
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path
from threading import Thread
from typing import Any, NamedTuple

from alsos_qt.engine import Deal

from .folder import DamagedData, Folder, NewerData, means_damage, reader
from .rows import DEAL_COLUMNS, MATCH_COLUMNS, deal_texts, read_sitting, write_sitting
from .sitting import Sitting

_SECONDS_BETWEEN_BACKUPS = 600
_FAILURES = (OSError, sqlite3.Error, NewerData)


class Trouble(Enum):
    """Why nothing is being saved."""

    DISK_FULL = auto()
    UNWRITABLE = auto()
    SECOND_COPY = auto()
    NEWER_DATA = auto()
    DAMAGED = auto()  # until `recover` is called


class Damage(NamedTuple):
    """`kept_as` is None if the database was missing; `backup` is when the good one was made."""

    kept_as: Path | None
    backup: float | None


class Store:
    """`on_trouble` is called whenever `trouble` changes. Each save tries again."""

    def __init__(self, path: Path, clock: Callable[[], float] = time.time) -> None:
        self.folder = Folder(path)
        self.trouble: Trouble | None = None
        self.damage: Damage | None = None
        self.on_trouble: Callable[[], None] = lambda: None
        self.unsaved: dict[str, tuple[Sitting, float]] = {}
        self.clock = clock
        self._db: sqlite3.Connection | None = None
        self._writable = self._closed = False
        self._last: Sitting | None = None
        self._revisions: dict[str, int] = {}
        self._inherited: dict[str, list[Deal]] = {}
        self._backing_up: Thread | None = None
        self._backed_up_at: float | None = None
        self._changed = self._backup_found_damage = False
        self._open()

    def save(self, sitting: Sitting) -> bool:
        """True once it is in the database, where it outlives a kill."""
        if sitting is not self._last or self.unsaved:
            self.unsaved[sitting.key] = (sitting, self.clock())
        if not self.flush():
            return False
        if sitting.match.deals and sitting.match.deal.result:
            self.rows("PRAGMA wal_checkpoint(PASSIVE)")
            self._back_up_if_due()
        return self.trouble is None

    def flush(self) -> bool:
        """Writes all that waits."""
        for key, (sitting, when) in list(self.unsaved.items()):
            if not self._write(sitting, when):
                return False
            del self.unsaved[key]
        return True

    def load(self, key: str) -> Sitting | None:
        """None if it is not there, or is garbled."""
        if key in self.unsaved:
            return self.unsaved[key][0]
        for match in self.rows(f"SELECT {MATCH_COLUMNS} FROM matches WHERE key = ?", [key]):
            query = f"SELECT {DEAL_COLUMNS} FROM deals WHERE match = ? ORDER BY place"
            deals = self.rows(query, match[:1])
            with suppress(ValueError, TypeError, AttributeError):
                sitting = read_sitting(key, match, deals)
                self._revisions.setdefault(key, match[1])
                return sitting if deals else None
        return None

    def abandon(self, key: str) -> bool:
        """Takes a match off the unfinished ones. Its finished deals stay in the history."""

        def change(db: sqlite3.Connection) -> None:
            db.execute("DELETE FROM matches WHERE key = ? AND played = 0", [key])
            db.execute("UPDATE matches SET outcome = 'abandoned' WHERE key = ?", [key])

        waited = self.unsaved.pop(key, None) is not None
        self._last = None
        return self._change(change) or waited

    def inherit(self, sitting: Sitting) -> None:
        """Before the first save of a match from a record: its finished deals are not counted."""
        self._inherited[sitting.key] = [deal for deal in sitting.match.deals if deal.result]

    def has_dealt(self, deal: Deal) -> bool:
        """Whether any stored deal has this one's pack."""
        return bool(self.rows("SELECT 1 FROM deals WHERE pack = ? LIMIT 1", deal_texts(deal)[:1]))

    def waiting_on(self, packs: Container[Sequence[str]]) -> list[Sitting]:
        """The unfinished matches whose last deal has one of these packs."""
        query = (
            "SELECT key, (SELECT pack FROM deals WHERE match = matches.id ORDER BY place DESC)"
            " FROM matches WHERE outcome = 'unfinished' ORDER BY updated"
        )
        keys = [key for key, pack in self.rows(query) if tuple(str(pack).split()) in packs]
        found = filter(None, map(self.load, dict.fromkeys([*keys, *self.unsaved])))
        return [each for each in found if each.match.deal.pack in packs and not each.match.over]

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

        if found:
            self._change(change)

    def rows(self, query: str, values: Sequence[object] = ()) -> list[Any]:
        """Empty while there is no database to read."""
        try:
            return self._db.execute(query, values).fetchall() if self._db else []
        except sqlite3.Error as error:
            if self._writable and means_damage(error):
                self._fail(error)
            return []

    def recover(self, from_backup: bool) -> None:
        """Goes on after damage. A backup that is not wanted is set aside too."""
        self.damage = None
        try:
            if from_backup:
                self.folder.restore()
            else:
                self.folder.set_aside(self.folder.backup)
        except OSError as error:
            self._fail(error)
            return
        self._open()
        self.flush()

    def close(self) -> None:
        if self._closed:
            return
        self.on_trouble = lambda: None
        self.flush()
        self._await_backup()
        if self._changed and self._writable:
            self._back_up()
        self._disconnect()
        self.folder.unlock()
        self._closed = True

    def _write(self, sitting: Sitting, when: float) -> bool:
        revision = 0

        def change(db: sqlite3.Connection) -> None:
            nonlocal revision
            known, unchanged = self._revisions.get(sitting.key), _alike(self._last, sitting)
            inherited = self._inherited.get(sitting.key, ())
            revision = write_sitting(db, sitting, when, known, unchanged, inherited)

        if not self._change(change):
            return False
        self._last, self._revisions[sitting.key] = sitting, revision
        return True

    def _change(self, change: Callable[[sqlite3.Connection], None]) -> bool:
        if self._backup_found_damage:
            self._fail(DamagedData())
        if not (self._writable or self._closed or self.damage):
            self._open()
        if not (self._db and self._writable):
            return False
        try:
            with self._db:
                change(self._db)
        except sqlite3.Error as error:
            self._fail(error)
            return False
        self._changed = True
        self._report(None)
        return True

    def _open(self) -> None:
        self._disconnect()
        folder = self.folder
        try:
            if not folder.lock():
                self._read_only(Trouble.SECOND_COPY)
                return
            if folder.database.exists():
                folder.probe()
            elif folder.backup.exists():
                self._offer_backup(None)
                return
            else:
                folder.create()
            self._db, self._writable = folder.writer(), True
        except _FAILURES as error:
            self._fail(error)
        else:
            if not self.unsaved:
                self._report(None)

    def _fail(self, error: Exception) -> None:
        if isinstance(error, NewerData):
            self._disconnect()
            self.folder.unlock()
            self._report(Trouble.NEWER_DATA)
        elif means_damage(error):
            self._set_aside()
        else:
            full = self.folder.lacks_room(error)
            self._read_only(Trouble.DISK_FULL if full else Trouble.UNWRITABLE)

    def _read_only(self, trouble: Trouble) -> None:
        self._disconnect()
        with suppress(*_FAILURES):
            self.folder.probe()
            self._db = reader(self.folder.database)
        self._report(trouble)

    def _set_aside(self) -> None:
        self._disconnect()
        self._backup_found_damage = False
        if self._last:
            self.unsaved.setdefault(self._last.key, (self._last, self.clock()))
        self._last, self._revisions = None, {}
        try:
            self._offer_backup(self.folder.set_aside(self.folder.database))
        except NewerData:
            self._report(Trouble.NEWER_DATA)
        except _FAILURES:
            self._report(Trouble.UNWRITABLE)

    def _offer_backup(self, kept_as: Path | None) -> None:
        self.damage = Damage(kept_as, self.folder.good_backup())
        self._report(Trouble.DAMAGED)

    def _report(self, trouble: Trouble | None) -> None:
        if trouble is not self.trouble:
            self.trouble = trouble
            self.on_trouble()

    def _disconnect(self) -> None:
        self._await_backup()
        if self._db:
            with suppress(sqlite3.Error):
                self._db.close()
        self._db, self._writable = None, False

    def _back_up_if_due(self) -> None:
        now, last = self.clock(), self._backed_up_at
        if self._writable and (last is None or abs(now - last) >= _SECONDS_BETWEEN_BACKUPS):
            self._await_backup()
            self._backed_up_at, self._changed = now, False
            self._backing_up = Thread(target=self._back_up, name="backup")
            self._backing_up.start()

    def _back_up(self) -> None:
        with suppress(*_FAILURES):
            self._backup_found_damage = not self.folder.back_up()

    def _await_backup(self) -> None:
        if self._backing_up:
            self._backing_up.join()
        self._backing_up = None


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
