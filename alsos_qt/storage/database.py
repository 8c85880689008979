"""The open database: who may write it, what keeps it from being written, and its backup."""

import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from enum import Enum, auto
from pathlib import Path
from threading import Thread
from typing import Any, NamedTuple

from .connections import (
    Change,
    DamagedData,
    NewerData,
    Reader,
    is_obstacle,
    is_whole,
    lies_with_the_file,
    reader,
    suggests_damage,
    transact,
    upgraded_copy,
    version,
    writer,
)
from .folder import Folder
from .schema import VERSION

_SECONDS_BETWEEN_BACKUPS = 600
_FAILURES = (OSError, sqlite3.Error, NewerData)


class Trouble(Enum):
    """Why matches are not being saved."""

    DISK_FULL = auto()
    UNWRITABLE = auto()
    SECOND_COPY = auto()
    NEWER_DATA = auto()
    DAMAGED = auto()  # until `recover` is called
    REFUSED = auto()  # a sound database rejected a change


class Damage(NamedTuple):
    """`kept_as` is None if the database was missing; `backup` is when the good one was made."""

    kept_as: Path | None
    backup: float | None


class Database:
    """Trouble with the disk or the file is not raised: `on_trouble` hears of each change in it.

    An sqlite3.Error that comes out is a fault of the program, met in a sound database.
    """

    def __init__(self, path: Path, clock: Callable[[], float]) -> None:
        self.folder = Folder(path)
        self.trouble: Trouble | None = None
        self.damage: Damage | None = None
        self.on_trouble: Callable[[], None] = lambda: None
        self.clock = clock
        self._db: sqlite3.Connection | None = None
        self._older: sqlite3.Connection | None = None  # stands in for a file we cannot upgrade
        self._writable = self._closed = self._found_whole = False
        self._backing_up: Thread | None = None
        self._backed_up_at: float | None = None
        self._changed = self._backup_found_damage = False
        self._open()

    def rows(self, query: str, values: Sequence[object] = ()) -> list[Any]:
        """Empty while there is no database to read."""
        try:
            return Reader(self._db).rows(query, values)
        except sqlite3.Error as error:
            if self._writable:
                self._fail(error)
            elif not lies_with_the_file(error):
                raise
            return []

    @contextmanager
    def snapshot(self) -> Iterator[Reader]:
        """The rows as they are now, for any thread. Its queries raise whatever they meet."""
        if self._db is None:
            yield Reader(None)
            return
        with closing(reader(self.folder.database)) as file:
            db = file if version(file) == VERSION else upgraded_copy(file)
            with closing(db):
                db.execute("BEGIN")
                yield Reader(db)

    def flush(self) -> bool:
        """Writes all that waits, and says whether nothing waits any more."""
        if self._writable:
            self._report(None)
        return True

    def recover(self, from_backup: bool) -> None:
        """Goes on after damage. A backup that is not wanted is set aside too."""
        self.damage = None
        try:
            if from_backup:
                self.folder.restore()
                self._salvage()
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
        try:
            self.flush()
        finally:
            self._await_backup()
            if self._changed and self._writable:
                self._back_up()
            self._disconnect()
            if self._older:
                self._older.close()
            self.folder.unlock()
            self._closed = True

    def _lose_file(self) -> None:
        """The file is set aside: what memory holds of it is to be written again."""

    def _salvage(self) -> None:
        """A new file takes the place of those that were set aside."""

    def _change(self, change: Change, any_copy: bool = False) -> bool:
        """One transaction. A second copy of the program makes it only if `any_copy` is set."""
        if self._backup_found_damage:
            self._set_aside()
        if not (self._writable or self._closed or self.damage):
            self._open()
        if not (self._db and self._writable):
            return any_copy and self._change_as_second_copy(change)
        try:
            transact(self._db, change)
        except sqlite3.Error as error:
            self._fail(error, writing=True)
            return False
        self._changed = True
        return True

    def _change_as_second_copy(self, change: Change) -> bool:
        if self.trouble is not Trouble.SECOND_COPY or self._db in (None, self._older):
            return False
        try:
            with closing(writer(self.folder.database)) as db:
                transact(db, change)
        except sqlite3.Error as error:
            if not lies_with_the_file(error):
                raise
            return False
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
                self._salvage()
            self._db, self._writable = folder.writer(), True
        except _FAILURES as error:
            self._fail(error)

    def _fail(self, error: Exception, writing: bool = False) -> None:
        if isinstance(error, NewerData):
            self._disconnect()
            self.folder.unlock()
            self._report(Trouble.NEWER_DATA)
        elif not is_obstacle(error) and self._is_damaged(error):
            self._set_aside()
        elif lies_with_the_file(error):
            full = self.folder.lacks_room(error)
            self._read_only(Trouble.DISK_FULL if full else Trouble.UNWRITABLE)
        else:
            if writing:
                self._report(Trouble.REFUSED)
            raise error

    def _is_damaged(self, error: Exception) -> bool:
        """Any error may come of damage, and none proves it. The check reads the whole file."""
        if isinstance(error, DamagedData):
            return True
        if suggests_damage(error) or not self._found_whole:
            try:
                self._found_whole = is_whole(self.folder.database, thorough=True)
            except _FAILURES:
                return False
        return not self._found_whole

    def _read_only(self, trouble: Trouble) -> None:
        self._disconnect()
        with suppress(*_FAILURES):
            self.folder.probe()
            db = reader(self.folder.database)
            if version(db) == VERSION:
                self._db = db
            else:
                with closing(db):
                    self._db = self._older = self._older or upgraded_copy(db)
        self._report(trouble)

    def _set_aside(self) -> None:
        self._disconnect()
        self._backup_found_damage = self._found_whole = False
        self._lose_file()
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
        if self._db and self._db is not self._older:
            with suppress(sqlite3.Error):
                self._db.close()
        self._db, self._writable = None, False

    def _force_to_disk(self) -> None:
        """Checkpoints, and starts a backup if one is due."""
        if self._writable:
            self.rows("PRAGMA wal_checkpoint(PASSIVE)")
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
