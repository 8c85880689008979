"""Opening a database file, and telling damage from a full disk and from a fault of our own."""

import sqlite3
from collections.abc import Callable, Sequence
from contextlib import closing
from functools import cache
from pathlib import Path
from typing import Any, Protocol

from .schema import VERSION, upgrade

_HEADER = b"SQLite format 3\0"
_OBSTACLES = (
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_LOCKED,
    sqlite3.SQLITE_NOLFS,
    sqlite3.SQLITE_NOMEM,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_PROTOCOL,
    sqlite3.SQLITE_READONLY,
)

Change = Callable[[sqlite3.Connection], object]


class DamagedData(sqlite3.DatabaseError):
    pass


class NewerData(Exception):
    pass


class Source(Protocol):
    """Whatever answers queries."""

    def rows(self, query: str, values: Sequence[object] = ()) -> list[Any]: ...


class Reader:
    """A Source over one connection. Without one it has no rows."""

    def __init__(self, db: sqlite3.Connection | None) -> None:
        self._db = db

    def rows(self, query: str, values: Sequence[object] = ()) -> list[Any]:
        return self._db.execute(query, values).fetchall() if self._db else []


def error_code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def is_obstacle(error: Exception) -> bool:
    """A full disk, a refused write or a lock: it says nothing of the file or of the query."""
    return isinstance(error, OSError) or error_code(error) in _OBSTACLES


def suggests_damage(error: Exception) -> bool:
    corrupt = error_code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
    return corrupt or isinstance(error, DamagedData)


def lies_with_the_file(error: Exception) -> bool:
    """With the disk or with damage, that is, and not with a query of ours."""
    return is_obstacle(error) or suggests_damage(error)


def connect(path: Path, options: str = "mode=rwc", timeout: float = 1) -> sqlite3.Connection:
    # SQLite refuses a host's name in a URI, so a network share's goes into the path.
    address = path.absolute().as_uri().removeprefix("file:")
    uri = f"file:{address if address.startswith('///') else '//' + address}?{options}"
    return _lenient(sqlite3.connect(uri, uri=True, timeout=timeout, isolation_level=None))


def _lenient(db: sqlite3.Connection) -> sqlite3.Connection:
    """One garbled letter must not fail a whole query."""
    db.text_factory = lambda data: data.decode(errors="replace")
    return db


def refuse_by_header(path: Path) -> None:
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
        return _checked(connect(path, "mode=ro"))
    except sqlite3.OperationalError as error:
        if not is_obstacle(error):
            raise
    # Without leave or room to make its index file, SQLite reads only on a promise of no change.
    return _checked(connect(path, "immutable=1"))


def writer(path: Path) -> sqlite3.Connection:
    """A connection that changes the file, and leaves its version as it is."""
    db = connect(path, "mode=rw", timeout=0.5)
    try:
        # On macOS a plain fsync leaves the data in the drive's cache. Elsewhere these do nothing.
        db.execute("PRAGMA fullfsync = ON")
        db.execute("PRAGMA checkpoint_fullfsync = ON")
        # A commit outlives a kill without waiting for the disk; a checkpoint does wait.
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA synchronous = NORMAL")
        db.execute("PRAGMA foreign_keys = ON")
    except sqlite3.Error:
        db.close()
        raise
    return db


def transact(db: sqlite3.Connection, change: Change) -> None:
    """Locks first, so that no other copy of the program writes between a read and a write."""
    with db:
        db.execute("BEGIN IMMEDIATE")
        change(db)


def version(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def upgraded_copy(db: sqlite3.Connection) -> sqlite3.Connection:
    """An older database in today's shape, in memory: for a file that we may only read."""
    copy = _lenient(sqlite3.connect(":memory:"))
    db.backup(copy)
    upgrade(copy)
    return copy


def is_whole(path: Path, thorough: bool = False) -> bool:
    """By SQLite's own check. The thorough one also compares each index with its table."""
    check = "integrity_check" if thorough else "quick_check"
    try:
        with closing(reader(path)) as db:
            return db.execute(f"PRAGMA {check}(1)").fetchall() == [("ok",)]
    except sqlite3.Error as error:
        if suggests_damage(error):
            return False
        raise


def _checked(db: sqlite3.Connection) -> sqlite3.Connection:
    try:
        found = version(db)
        if found > VERSION:
            raise NewerData
        if found < 1:
            raise DamagedData("not our database")
        if not _tables_expected(found) <= _tables(db):
            raise DamagedData("a table is missing or altered")
        db.execute("SELECT key FROM matches ORDER BY id DESC LIMIT 1").fetchall()
    except Exception as error:
        db.close()
        if error_code(error) == sqlite3.SQLITE_ERROR or isinstance(error, UnicodeDecodeError):
            raise DamagedData(error) from error
        raise
    return db


def _tables(db: sqlite3.Connection) -> set[tuple[str, str]]:
    return set(db.execute("SELECT name, sql FROM sqlite_master"))


@cache
def _tables_expected(at_version: int) -> set[tuple[str, str]]:
    with closing(sqlite3.connect(":memory:")) as db:
        upgrade(db, at_version)
        return _tables(db)
