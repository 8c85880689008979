"""The files of the data folder: the database, its lock and its backup."""

import errno
import os
import shutil
import sqlite3
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, BinaryIO

from .connections import (
    DamagedData,
    Source,
    connect,
    is_whole,
    reader,
    refuse_by_header,
    suggests_damage,
    writer,
)
from .schema import upgrade

_COMPANIONS = ("-wal", "-shm", "-journal")


class _Remains:
    """A Source over a damaged database: a query gives its rows up to the first that is lost."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self.rows("PRAGMA writable_schema = ON")  # or a file that is cut short is refused whole

    def rows(self, query: str, values: Sequence[object] = ()) -> list[Any]:
        found: list[Any] = []
        with suppress(sqlite3.Error, UnicodeDecodeError):
            found.extend(self._db.execute(query, values))
        return found


def _install(draft: Path, target: Path) -> None:
    with draft.open("r+b") as file:
        os.fsync(file.fileno())
        if sys.platform == "darwin":  # whose fsync leaves the data in the drive's cache
            import fcntl

            with suppress(OSError):  # not every file system knows it
                fcntl.fcntl(file, fcntl.F_FULLFSYNC)
    draft.replace(target)


def _remove(path: Path) -> None:
    for ending in ("", *_COMPANIONS):
        with suppress(OSError):
            Path(f"{path}{ending}").unlink()


class Folder:
    """The methods raise OSError and sqlite3.Error."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.database = path / "games.sqlite"
        self.backup = path / "games-backup.sqlite"
        self._draft = path / "games-draft.sqlite"
        self._damage_note = path / "games.damaged"
        self._lock: BinaryIO | None = None

    def lock(self) -> bool:
        """False if another copy has the folder. The system frees the lock when a process ends."""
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
        """Changes nothing, and reads a few pages whatever the size."""
        refuse_by_header(self.database)
        reader(self.database).close()
        if self._damage_note.exists():
            raise DamagedData("found by the last backup")

    def create(self) -> None:
        """The database appears whole or not at all, so an empty file is always damage."""
        _remove(self._draft)
        with closing(sqlite3.connect(self._draft)) as db:
            upgrade(db)
        self.set_aside(self.database)
        _install(self._draft, self.database)

    def writer(self) -> sqlite3.Connection:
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

    def remains(self) -> Iterator[Source]:
        """What can be read of each file that was set aside. Copies are opened, never the files."""
        for path in sorted(self.path.glob("*-set-aside-*.sqlite")):
            with TemporaryDirectory(prefix="alsos-", ignore_cleanup_errors=True) as scratch:
                copy = Path(scratch) / path.name
                for ending in ("", "-wal"):
                    with suppress(OSError):
                        shutil.copyfile(f"{path}{ending}", f"{copy}{ending}")
                with closing(connect(copy)) as db:
                    yield _Remains(db)

    def back_up(self) -> bool:
        """Replaces the backup, unless the copy and then the database fail their check."""
        _remove(self._draft)
        try:
            with (
                closing(reader(self.database)) as db,
                closing(sqlite3.connect(self._draft)) as copy,
            ):
                db.backup(copy)
                copy.execute("PRAGMA journal_mode = DELETE")
            if not is_whole(self._draft):
                raise DamagedData("the copy fails its check")
            _install(self._draft, self.backup)
        except sqlite3.Error as error:
            if not suggests_damage(error) or is_whole(self.database):
                raise
            with suppress(OSError):
                self._damage_note.touch()
            return False
        finally:
            _remove(self._draft)
        return True

    def good_backup(self) -> float | None:
        """When the backup was made, if there is one and it is whole."""
        if self.backup.exists() and is_whole(self.backup):
            return self.backup.stat().st_mtime
        return None

    def restore(self) -> None:
        _remove(self._draft)
        shutil.copyfile(self.backup, self._draft)
        self.set_aside(self.database)
        _install(self._draft, self.database)
