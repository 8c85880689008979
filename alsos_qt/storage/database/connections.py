"""Connections to a database file, and the checks that it is ours and whole."""

import sqlite3
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from functools import cache
from pathlib import Path
from typing import Any, Protocol

from .migrations import VERSION, upgrade
from .trouble import DamagedData, NewerData, error_code, is_obstacle, suggests_damage

_HEADER = b"SQLite format 3\0"

Change = Callable[[sqlite3.Connection], object]


class Source(Protocol):
    """Whatever answers queries."""

    def rows(self, query: str, values: Sequence[object] = ()) -> list[Any]: ...


class Reader:
    """A Source over one connection. Without one it has no rows."""

    def __init__(self, db: sqlite3.Connection | None) -> None:
        self._db = db

    def rows(self, query: str, values: Sequence[object] = ()) -> list[Any]:
        return self._db.execute(query, values).fetchall() if self._db else []


def connect(path: Path, options: str = "mode=rwc", timeout: float = 1) -> sqlite3.Connection:
    # SQLite refuses a host's name in a URI, so a network share's goes into the path.
    address = path.absolute().as_uri().removeprefix("file:")
    uri = f"file:{address if address.startswith('///') else '//' + address}?{options}"
    return _lenient(sqlite3.connect(uri, uri=True, timeout=timeout, isolation_level=None))


def _lenient(db: sqlite3.Connection) -> sqlite3.Connection:
    """Has it replace what is not UTF-8, so that one garbled letter fails no query."""
    db.text_factory = lambda data: data.decode(errors="replace")
    return db


def refuse_by_header(path: Path) -> None:
    """Refuses a foreign or newer file before SQLite, which tidies up whatever it opens."""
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
    """Makes a change whole or not at all. It locks first, so no other copy writes in between."""
    with db:
        db.execute("BEGIN IMMEDIATE")
        change(db)


def insert(db: sqlite3.Connection, table: str, fields: Mapping[str, object]) -> int:
    """Adds a row, and gives its id."""
    names, marks = ", ".join(fields), ", ".join("?" * len(fields))
    query = f"INSERT INTO {table} ({names}) VALUES ({marks})"
    return db.execute(query, list(fields.values())).lastrowid or 0


def version(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def upgraded_copy(db: sqlite3.Connection) -> sqlite3.Connection:
    """An older database in today's shape, in memory: for a file that we may only read."""
    copy = _lenient(sqlite3.connect(":memory:"))
    db.backup(copy)
    upgrade(copy)
    return copy


def is_whole(path: Path, thorough: bool = False) -> bool:
    """Whether it passes SQLite's check. The thorough one compares each index with its table."""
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
