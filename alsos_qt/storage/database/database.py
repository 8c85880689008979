"""The open database: who may write it, and what keeps it from being written."""

import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from .backup import Backup
from .connections import Change, Reader, is_whole, reader, transact, upgraded_copy, version, writer
from .folder import DataFolder
from .migrations import VERSION
from .trouble import (
    FAILURES,
    Damage,
    DamagedData,
    NewerData,
    Trouble,
    is_obstacle,
    lies_with_the_file,
    suggests_damage,
)


class Database:
    """Reads and changes the file, as far as the disk, the file and other open copies allow.

    Trouble with those is not raised: `on_trouble` hears of each change in `trouble`. An
    sqlite3.Error that does come out is a fault of the program, met in a sound database.
    """

    def __init__(self, folder: DataFolder, backup: Backup) -> None:
        self.folder, self._backup = folder, backup
        self.trouble: Trouble | None = None
        self.damage: Damage | None = None
        self.closed = False
        self.on_trouble: Callable[[], None] = lambda: None
        self.on_file_lost: Callable[[], None] = lambda: None  # it is set aside as damaged
        self.on_file_created: Callable[[], None] = lambda: None
        self._db: sqlite3.Connection | None = None
        self._older: sqlite3.Connection | None = None  # stands in for a file we cannot upgrade
        self._writable = self._found_whole = False

    def open(self) -> None:
        """Connects for writing if it can, and otherwise for reading."""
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
                self.on_file_created()
            self._db, self._writable = folder.writer(), True
        except FAILURES as error:
            self._fail(error)

    def rows(self, query: str, values: Sequence[object] = ()) -> list[Any]:
        """The answer to a query, which is empty while there is no database to read."""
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

    def change(self, change: Change, any_copy: bool = False) -> bool:
        """Makes one transaction, if it can. A second open copy can only if `any_copy` is set."""
        if self._backup.found_damage:
            self._set_aside()
        if not (self._writable or self.closed or self.damage):
            self.open()
        if not (self._db and self._writable):
            return any_copy and self._change_as_second_copy(change)
        try:
            transact(self._db, change)
        except sqlite3.Error as error:
            self._fail(error, writing=True)
            return False
        self._backup.outdated = True
        return True

    def force_to_disk(self) -> None:
        """Makes what is written outlive a power cut, and starts a backup if one is due."""
        if self._writable:
            self.rows("PRAGMA wal_checkpoint(PASSIVE)")
        if self._writable:  # the checkpoint may have met trouble
            self._backup.start_if_due()

    def report_all_saved(self) -> None:
        """Ends the trouble, now that nothing waits, unless the file still cannot be written."""
        if self._writable:
            self._report(None)

    def reopen_after(self, repair: Callable[[], None]) -> bool:
        """Ends the wait that `damage` began. False if the disk does not allow the repair."""
        self.damage = None
        try:
            repair()
        except OSError as error:
            self._fail(error)
            return False
        self.open()
        return True

    def close(self) -> None:
        if self._writable:
            self._backup.bring_up_to_date()
        self._disconnect()
        if self._older:
            self._older.close()
        self.folder.unlock()
        self.closed = True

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
        """Asks SQLite's own check, for any error may come of damage and none proves it."""
        if isinstance(error, DamagedData):
            return True
        if suggests_damage(error) or not self._found_whole:
            try:
                self._found_whole = is_whole(self.folder.database, thorough=True)
            except FAILURES:
                return False
        return not self._found_whole

    def _read_only(self, trouble: Trouble) -> None:
        self._disconnect()
        with suppress(*FAILURES):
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
        self._backup.found_damage = self._found_whole = False
        self.on_file_lost()
        try:
            self._offer_backup(self.folder.set_aside(self.folder.database))
        except NewerData:
            self._report(Trouble.NEWER_DATA)
        except FAILURES:
            self._report(Trouble.UNWRITABLE)

    def _offer_backup(self, kept_as: Path | None) -> None:
        self.damage = Damage(kept_as, self._backup.made_at())
        self._report(Trouble.DAMAGED)

    def _report(self, trouble: Trouble | None) -> None:
        if trouble is not self.trouble:
            self.trouble = trouble
            self.on_trouble()

    def _disconnect(self) -> None:
        self._backup.wait()
        if self._db and self._db is not self._older:
            with suppress(sqlite3.Error):
                self._db.close()
        self._db, self._writable = None, False
