"""Taking matches from one profile, which leaves them whole for anybody else who played."""

import sqlite3
from collections.abc import Iterable

from ..sitting import GUEST
from .selection import seats_of


def leave_matches(db: sqlite3.Connection, ids: Iterable[int], profile: int) -> None:
    """Deletes the profile's matches. In one that others keep, its seat becomes a guest's."""
    own = seats_of(profile)
    for match in ids:
        if not db.execute(f"SELECT 1 FROM people WHERE match = ? AND {own}", [match]).fetchone():
            continue
        others = f"SELECT 1 FROM people WHERE match = ? AND profile > {GUEST} AND NOT {own}"
        if not db.execute(others, [match]).fetchone():
            db.execute("DELETE FROM matches WHERE id = ?", [match])
            continue
        db.execute(f"UPDATE people SET profile = {GUEST} WHERE match = ? AND {own}", [match])
        db.execute(
            f"UPDATE results SET profile = {GUEST}"
            " WHERE deal IN (SELECT id FROM deals WHERE match = ?) AND profile = ?",
            (match, profile),
        )


def abandon_match(db: sqlite3.Connection, match: int, profile: int) -> None:
    """Takes it off the profile's unfinished ones, until one of the others plays on in it."""
    own = seats_of(profile)
    if db.execute(
        "SELECT 1 FROM matches WHERE id = ? AND played = 0 AND NOT EXISTS"
        " (SELECT 1 FROM deals JOIN results ON deal = deals.id"
        " WHERE deals.match = matches.id AND place < 0)",
        [match],
    ).fetchone():
        leave_matches(db, [match], profile)
        return
    waiting = f"SELECT 1 FROM people WHERE match = ? AND profile > {GUEST} AND outcome IS NULL"
    if db.execute(f"{waiting} AND NOT {own}", [match]).fetchone():
        query = f"UPDATE people SET outcome = 'abandoned' WHERE match = ? AND {own}"
    else:
        query = "UPDATE matches SET state = 'abandoned' WHERE id = ? AND state = 'unfinished'"
    db.execute(query, [match])
