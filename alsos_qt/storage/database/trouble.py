"""What can keep the database from being written, and how an error tells which it is."""

import sqlite3
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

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


class Trouble(Enum):
    """Why matches are not being saved."""

    DISK_FULL = auto()
    UNWRITABLE = auto()
    SECOND_COPY = auto()
    NEWER_DATA = auto()
    DAMAGED = auto()  # until `Recovery.recover` is called
    REFUSED = auto()  # a sound database rejected a change


class Damage(NamedTuple):
    """What the player is told of a lost database, in order to choose how to go on."""

    kept_as: Path | None  # None if it was missing
    backup: float | None  # when the good one was made


class DamagedData(sqlite3.DatabaseError):
    """Damage that our own checks found, where SQLite raises nothing."""


class NewerData(Exception):
    """The database is from a later release, and must be left untouched."""


# All that work on the files can raise.
FAILURES = (OSError, sqlite3.Error, NewerData)


def error_code(error: Exception) -> int:
    """SQLite's primary result code, or 0 for an error that is not SQLite's."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def is_obstacle(error: Exception) -> bool:
    """Whether it is a full disk, a refused write or a lock, which say nothing of the file."""
    return isinstance(error, OSError) or error_code(error) in _OBSTACLES


def suggests_damage(error: Exception) -> bool:
    corrupt = error_code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
    return corrupt or isinstance(error, DamagedData)


def lies_with_the_file(error: Exception) -> bool:
    """Whether the cause is the disk or damage, and not a query of ours."""
    return is_obstacle(error) or suggests_damage(error)
