"""A sitting as rows of the database. Only what has changed is written."""

import json
import sqlite3
from collections.abc import Iterable
from typing import Any
from uuid import uuid4

from alsos_qt.engine import Deal
from alsos_qt.engine.scoring import payoff

from ..database.connections import Reader, insert
from ..sitting import GUEST, Sitting
from .match_reader import stored_revision
from .outcomes import match_outcome, opposition
from .profiles import deleted_profiles
from .results import deal_texts, write_results
from .values import LARGEST


def first_try(place: int) -> int:
    """Where a finished deal is kept once it is undone."""
    return -1 - place


def write_sitting(
    db: sqlite3.Connection,
    sitting: Sitting,
    now: float,
    *,
    profile: int,
    revision: int | None,
    unchanged: int,
    imported: Iterable[Deal],
    untouched: bool,
) -> int:
    """Stores the match, played in `profile`, and gives its new revision.

    The first `unchanged` deals are known to be stored as they are. The `imported` ones were played
    elsewhere, and get no results.

    The stored match is kept as one of its own if its ending is being undone, or if it is no
    longer at `revision`, because another copy of the program has played on in it.
    """
    found = db.execute("SELECT id FROM matches WHERE key = ?", [sitting.key]).fetchone()
    stored = stored_revision(Reader(db), sitting.key) or 0
    counted = set(map(deal_texts, imported))
    fields = _match_fields(sitting, now) | {"revision": (stored + 1) % LARGEST}
    ending = _undone_ending(db, found[0], sitting) if found else None
    if found and ending is None and revision in (None, stored):
        match_id = found[0]
        changes = ", ".join(f"{name} = :{name}" for name in fields)
        db.execute(
            f"UPDATE matches SET {changes}, untouched = untouched AND :untouched WHERE key = :key",
            fields | {"untouched": untouched},
        )
    else:
        if found:
            db.execute("UPDATE matches SET key = ? WHERE id = ?", (uuid4().hex, *found))
            counted |= set(db.execute("SELECT pack, actions FROM deals WHERE match = ?", found))
        match_id, unchanged = insert(db, "matches", fields | {"untouched": untouched}), 0
        if ending is not None:  # so that its second try is known as one
            db.execute(
                "INSERT INTO deals (match, place, number, dealer, pack, actions, aided)"
                " SELECT ?, ?, number, dealer, pack, actions, aided FROM deals"
                " WHERE match = ? AND place = ?",
                (match_id, first_try(ending), *found, ending),
            )
    _write_people(db, match_id, sitting, profile)
    deals = sitting.match.deals
    db.execute("DELETE FROM deals WHERE match = ? AND place >= ?", (match_id, len(deals)))
    for place in range(unchanged, len(deals)):
        _write_deal(db, match_id, sitting, place, now, counted)
    return int(fields["revision"])


def _undone_ending(db: sqlite3.Connection, match_id: int, sitting: Sitting) -> int | None:
    """The place of the deal that decided the stored match, if the sitting has taken it back."""
    last = db.execute(
        "SELECT place, pack, actions, EXISTS (SELECT 1 FROM results WHERE deal = deals.id)"
        " FROM matches JOIN deals ON match = matches.id"
        " WHERE matches.id = ? AND state = 'ended' ORDER BY place DESC",
        [match_id],
    ).fetchone()
    deals = sitting.match.deals
    if last and last[3] and last[0] in range(len(deals)):
        return None if last[1:3] == deal_texts(deals[last[0]]) else int(last[0])
    return None


def _match_fields(sitting: Sitting, now: float) -> dict[str, Any]:
    match = sitting.match
    return {
        "key": sitting.key,
        "updated": now,
        "state": "ended" if match.over else "unfinished",
        "preset": match.rules.name,
        "players": match.rules.players,
        "options": json.dumps(dict(match.rules.changes)),
        "target": match.length.target,
        "bonus": match.length.bonus,
        "length": match.length.deals,
        "names": json.dumps(sitting.names),
        "levels": json.dumps(sitting.levels),
        "level": opposition(sitting.levels),
        "aided": bool(sitting.aided),
        "open_handed": sitting.open_handed,
        "played": match.standing.deals_played,
        "scores": json.dumps(match.standing.totals),
    }


def _write_people(db: sqlite3.Connection, match_id: int, sitting: Sitting, profile: int) -> None:
    match, totals = sitting.match, sitting.match.standing.totals
    gone, seated = deleted_profiles(Reader(db)), sitting.profiles(profile)
    owners = {seat: GUEST if each in gone else each for seat, each in seated.items()}
    if set(owners.values()) == {GUEST}:
        owners[sitting.people[0]] = -profile
    outcomes = {seat: match_outcome(match, seat) if match.over else None for seat in owners}
    rows = [(match_id, s, outcomes[s], payoff(totals, s), owner) for s, owner in owners.items()]
    query = "SELECT match, seat, outcome, payoff, profile FROM people WHERE match = ? ORDER BY seat"
    if rows != db.execute(query, [match_id]).fetchall():
        db.execute("DELETE FROM people WHERE match = ?", [match_id])
        db.executemany("INSERT INTO people VALUES (?, ?, ?, ?, ?)", rows)


def _write_deal(
    db: sqlite3.Connection,
    match_id: int,
    sitting: Sitting,
    place: int,
    now: float,
    counted: set[tuple[str, str]],
) -> None:
    deal, aided = sitting.match.deals[place], place in sitting.aided
    pack, actions = deal_texts(deal)
    where = (match_id, place)
    query = "SELECT id, pack, actions FROM deals WHERE match = ? AND place = ?"
    found = db.execute(query, where).fetchone()
    if found and found[1:] == (pack, actions):
        db.execute("UPDATE deals SET aided = ? WHERE id = ?", (aided, found[0]))
        db.execute("UPDATE results SET aided = ? WHERE deal = ?", (aided, found[0]))
        return
    # A deal's first result stands, with its review: undo must not wipe out a loss.
    first = (match_id, first_try(place))
    if found and db.execute("SELECT 1 FROM results WHERE deal = ?", found[:1]).fetchone():
        db.execute("UPDATE OR IGNORE deals SET place = ? WHERE id = ?", (first[1], found[0]))
    db.execute("DELETE FROM deals WHERE match = ? AND place = ?", where)
    fields = {"match": match_id, "place": place, "number": deal.number, "dealer": deal.dealer}
    deal_id = insert(db, "deals", {**fields, "pack": pack, "actions": actions, "aided": aided})
    if deal.result and (pack, actions) not in counted and not db.execute(query, first).fetchone():
        write_results(db, sitting, place, now, match_id=match_id, deal_id=deal_id)
