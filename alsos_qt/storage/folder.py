"""The files of the data folder: the database, its lock and its backup."""

import errno
import os
import shutil
import sqlite3
import sys
import time
from contextlib import closing, suppress
from functools import cache
from itertools import count
from pathlib import Path
from typing import BinaryIO

from .schema import VERSION, upgrade

_COMPANIONS = ("-wal", "-shm", "-journal")
_HEADER = b"SQLite format 3\0"


class DamagedData(sqlite3.DatabaseError):
    pass


class NewerData(Exception):
    pass


def means_damage(error: Exception) -> bool:
    """As against a full disk, a refused write or a lock."""
    if not isinstance(error, sqlite3.Error):
        return False
    if isinstance(error, DamagedData | sqlite3.IntegrityError) or "decode" in str(error):
        return True
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def _uri(path: Path, options: str) -> str:
    # SQLite refuses a host's name in a URI, so a network share's goes into the path.
    address = path.absolute().as_uri().removeprefix("file:")
    return f"file:{address if address.startswith('///') else '//' + address}?{options}"


def _refuse_by_header(path: Path) -> None:
    """Before SQLite sees the file, for it tidies up around whatever it opens."""
    with path.open("rb") as file:
        header = file.read(100)
    if not header.startswith(_HEADER):
        raise DamagedData("not a database")
    if int.from_bytes(header[60:64]) > VERSION:
        raise NewerData


def reader(path: Path) -> sqlite3.Connection:
    """A connection that cannot change the file, to a database of a version that we know."""
    try:
        return _checked(sqlite3.connect(_uri(path, "mode=ro"), uri=True, timeout=1))
    except sqlite3.OperationalError as error:
        if means_damage(error):
            raise
    # Without leave or room to make its index file, SQLite reads only on a promise of no change.
    return _checked(sqlite3.connect(_uri(path, "immutable=1"), uri=True))


def _checked(db: sqlite3.Connection) -> sqlite3.Connection:
    try:
        (version,) = db.execute("PRAGMA user_version").fetchone()
        if version > VERSION:
            raise NewerData
        if version < 1:
            raise DamagedData("not our database")
        if version == VERSION and not _tables_expected() <= _tables(db):
            raise DamagedData("a table is missing or altered")
        db.execute("SELECT key FROM matches ORDER BY id DESC LIMIT 1").fetchall()
    except Exception as error:
        db.close()
        garbled = getattr(error, "sqlite_errorcode", 0) == sqlite3.SQLITE_ERROR
        if garbled or isinstance(error, UnicodeDecodeError):
            raise DamagedData(error) from error
        raise
    return db


def _tables(db: sqlite3.Connection) -> set[tuple[str, str]]:
    return set(db.execute("SELECT name, sql FROM sqlite_master"))


@cache
def _tables_expected() -> set[tuple[str, str]]:
    with closing(sqlite3.connect(":memory:")) as db:
        upgrade(db)
        return _tables(db)


def _is_whole(path: Path) -> bool:
    try:
        with closing(reader(path)) as db:
            return db.execute("PRAGMA quick_check(1)").fetchall() == [("ok",)]
    except sqlite3.Error as error:
        if means_damage(error):
            return False
        raise


def _install(draft: Path, target: Path) -> None:
    with draft.open("r+b") as file:
        os.fsync(file.fileno())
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
        _refuse_by_header(self.database)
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
        db = sqlite3.connect(self.database, timeout=0.2)
        try:
            # A commit outlives a kill without waiting for the disk; a checkpoint does wait.
            db.execute("PRAGMA journal_mode = WAL")
            db.execute("PRAGMA synchronous = NORMAL")
            db.execute("PRAGMA foreign_keys = ON")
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

    def back_up(self) -> bool:
        """Replaces the backup, unless the copy shows that the database is damaged."""
        _remove(self._draft)
        try:
            with (
                closing(reader(self.database)) as db,
                closing(sqlite3.connect(self._draft)) as copy,
            ):
                db.backup(copy)
                copy.execute("PRAGMA journal_mode = DELETE")
            if not _is_whole(self._draft):
                raise DamagedData("the copy fails its check")
            _install(self._draft, self.backup)
        except sqlite3.Error as error:
            if not means_damage(error):
                raise
            with suppress(OSError):
                self._damage_note.touch()
            return False
        finally:
            _remove(self._draft)
        return True

    def good_backup(self) -> float | None:
        """When the backup was made, if there is one and it is whole."""
        if self.backup.exists() and _is_whole(self.backup):
            return self.backup.stat().st_mtime
        return None

    def restore(self) -> None:
        _remove(self._draft)
        shutil.copyfile(self.backup, self._draft)
        self.set_aside(self.database)
        _install(self._draft, self.database)
