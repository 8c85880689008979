"""The files of the data folder: naming, locking, creating and replacing them."""

import errno
import os
import shutil
import sqlite3
import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import BinaryIO

from .connections import reader, refuse_by_header, writer
from .migrations import upgrade
from .trouble import DamagedData

_COMPANIONS = ("-wal", "-shm", "-journal")


def _remove(path: Path) -> None:
    for ending in ("", *_COMPANIONS):
        with suppress(OSError):
            Path(f"{path}{ending}").unlink()


class DataFolder:
    """Where the database, its lock and its backup lie. Methods raise `trouble.FAILURES`."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.database = path / "games.sqlite"
        self.backup = path / "games-backup.sqlite"
        self._draft = path / "games-draft.sqlite"
        self._damage_note = path / "games.damaged"
        self._lock: BinaryIO | None = None

    def lock(self) -> bool:
        """Takes the folder, unless another copy has it. The system frees it if a process dies."""
        if self._lock is None:
            self.path.mkdir(parents=True, exist_ok=True)
            file = (self.path / "games.lock").open("ab")
            try:
                if sys.platform == "win32":
                    import msvcrt

                    msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
                else:
                    import fcntl

                    fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except (BlockingIOError, PermissionError):
                file.close()
                return False
            except OSError:
                pass  # a file system without locks: SQLite's own are then the only guard
            self._lock = file
        return True

    def unlock(self) -> None:
        if self._lock:
            self._lock.close()
        self._lock = None

    def lacks_room(self, error: Exception) -> bool:
        if getattr(error, "sqlite_errorcode", 0) == sqlite3.SQLITE_FULL:
            return True
        # SQLite calls it a plain I/O error when there is no room for its index file.
        with suppress(OSError):
            if shutil.disk_usage(self.path).free < 65536:
                return True
        return getattr(error, "errno", 0) == errno.ENOSPC

    def probe(self) -> None:
        """Raises unless the database can be opened. It reads a few pages, and changes nothing."""
        refuse_by_header(self.database)
        reader(self.database).close()
        if self._damage_note.exists():
            raise DamagedData("found by the last backup")

    def note_damage(self) -> None:
        """Makes `probe` fail until the database is set aside, in the next run too."""
        with suppress(OSError):
            self._damage_note.touch()

    def create(self) -> None:
        """Makes a new database. It appears whole or not at all, so an empty file is damage."""
        with self.draft() as draft:
            with closing(sqlite3.connect(draft)) as db:
                upgrade(db)
            self.set_aside(self.database)
            self.install(draft, self.database)

    def writer(self) -> sqlite3.Connection:
        """A connection that changes the database, which it first brings to today's version."""
        db = writer(self.database)
        try:
            upgrade(db)
        except sqlite3.Error:
            db.close()
            raise
        return db

    def set_aside(self, path: Path) -> Path:
        """Renames a database, with its journal, to a name that nothing has."""
        stem = f"{path.stem}-set-aside-{time.strftime('%Y-%m-%d')}"
        names = (f"{stem}-{n}.sqlite" for n in count(1))
        aside = self.path / next(name for name in names if not any(self.path.glob(f"{name}*")))
        for ending in ("", *_COMPANIONS):
            with suppress(FileNotFoundError):
                Path(f"{path}{ending}").rename(f"{aside}{ending}")
        self._damage_note.unlink(missing_ok=True)
        return aside

    def files_set_aside(self) -> list[Path]:
        return sorted(self.path.glob("*-set-aside-*.sqlite"))

    @contextmanager
    def draft(self) -> Iterator[Path]:
        """A free name under which to prepare a database for `install`."""
        _remove(self._draft)
        try:
            yield self._draft
        finally:
            _remove(self._draft)

    @staticmethod
    def install(draft: Path, target: Path) -> None:
        """Gives a draft its name once all of it is on the disk."""
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
            if sys.platform == "darwin":  # whose fsync leaves the data in the drive's cache
                import fcntl

                with suppress(OSError):  # not every file system knows it
                    fcntl.fcntl(file, fcntl.F_FULLFSYNC)
        draft.replace(target)
