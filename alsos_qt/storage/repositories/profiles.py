"""The profiles that the database knows of, and deleting all that is one's own."""

import sqlite3
from typing import NamedTuple

from ..database.connections import Source
from ..database.database import Database
from ..plain_text import clean_name
from ..sitting import GUEST
from .match_removal import leave_matches
from .values import LARGEST

_PERSONAL_TABLES = (
    "SELECT t.name FROM sqlite_master AS t, pragma_table_info(t.name) AS c"
    " WHERE t.type = 'table' AND c.name = 'profile'"
)


class Profile(NamedTuple):
    number: int
    name: str  # empty until one is chosen
    face: str


class ProfileRepository:
    """A second account of the profiles, by which they are found again if the settings are lost."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def stored(self) -> list[Profile]:
        """All that are noted here or have anything here, but for the deleted ones."""
        rows = self._database.rows("SELECT number, name, face FROM profiles")
        noted = {number: (clean_name(str(name)), str(face)) for number, name, face in rows}
        numbers = (noted.keys() | profiles_in(self._database)) - self.deleted()
        return [
            Profile(n, *noted.get(n, ("", ""))) for n in sorted(filter(is_profile_number, numbers))
        ]

    def deleted(self) -> set[int]:
        return deleted_profiles(self._database)

    def note(self, profile: Profile) -> None:
        if self._database.rows(
            "SELECT 1 FROM profiles WHERE number = ? AND (deleted OR name = ? AND face = ?)",
            profile,
        ):
            return
        query = "REPLACE INTO profiles VALUES (?, ?, ?, 0)"
        self._database.change(lambda db: db.execute(query, profile), any_copy=True)

    def delete(self, number: int) -> bool:
        """False if the database cannot be written. In a shared match its seat becomes a guest's."""

        def change(db: sqlite3.Connection) -> None:
            own = db.execute("SELECT match FROM people WHERE abs(profile) = ?", [number])
            leave_matches(db, [match for (match,) in own], number)
            for (table,) in db.execute(_PERSONAL_TABLES).fetchall():
                db.execute(f'DELETE FROM "{table}" WHERE profile = ?', [number])
            db.execute("REPLACE INTO profiles VALUES (?, '', '', 1)", [number])

        return self._database.change(change)


def deleted_profiles(source: Source) -> set[int]:
    rows = source.rows("SELECT number FROM profiles WHERE deleted")
    return {number for (number,) in rows if is_profile_number(number)}


def profiles_in(source: Source) -> set[int]:
    """Those that have matches, progress, mistakes or seen packs."""
    found: set[int] = set()
    for table in ("people", "lessons", "drills", "mistakes"):
        found.update(n for (n,) in source.rows(f"SELECT DISTINCT profile FROM {table}"))
    # By the key, from one profile to the next, for a long history has very many of these.
    number, after = GUEST, "SELECT profile FROM exposures WHERE profile > ? ORDER BY 1 LIMIT 1"
    while (
        (rows := source.rows(after, [number]))
        and is_profile_number(rows[0][0])
        and rows[0][0] > number
    ):
        found.add(number := rows[0][0])
    return set(filter(is_profile_number, found))


def is_profile_number(number: object) -> bool:
    return type(number) is int and GUEST < number <= LARGEST
