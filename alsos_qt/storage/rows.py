"""A sitting as rows of the database, and back."""

import json
import sqlite3
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple
from uuid import uuid4

from alsos_qt.engine import Deal, Length, Match
from alsos_qt.engine.scoring import payoff

from .connections import Reader, Source
from .outcomes import calls, opposition, outcome, role
from .record import clean_name, played, rules_from_json
from .sitting import HUMAN, LEVELS, Sitting, against_computers

# What reading a garbled value can raise.
GARBLED = (ValueError, TypeError, AttributeError, RecursionError)
LARGEST = 10**9  # no count or score in a sound row is further from zero
LATEST = 32 * 10**9  # nor is any time later: every system can show the years up to 3000


class Origin(NamedTuple):
    """What a match brought from a record: its `finished` deals, and the `moves` in its last."""

    finished: Sequence[Deal] = ()
    moves: int = 0


def first_try(place: int) -> int:
    """Where a finished deal is kept once it is undone."""
    return -1 - place


def stored_revision(source: Source, key: str) -> int | None:
    query = f"SELECT CAST(revision AS INTEGER) % {LARGEST} FROM matches WHERE key = ?"
    return next((revision for (revision,) in source.rows(query, [key])), None)


def deal_texts(deal: Deal) -> tuple[str, str]:
    return " ".join(deal.pack), ",".join(map(str, deal.actions))


def write_sitting(
    db: sqlite3.Connection,
    sitting: Sitting,
    now: float,
    *,
    revision: int | None,
    unchanged: int,
    inherited: Iterable[Deal],
    untouched: bool,
) -> int:
    """Gives the new revision. The first `unchanged` deals are known to be stored as they are.

    The `inherited` ones were played elsewhere, and get no row in `results`.

    The stored match is kept as one of its own if its ending is being undone, or if it is no
    longer at `revision`, because another copy of the program has played on in it.
    """
    found = db.execute("SELECT id FROM matches WHERE key = ?", [sitting.key]).fetchone()
    stored = stored_revision(Reader(db), sitting.key) or 0
    counted = set(map(deal_texts, inherited))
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
        match_id, unchanged = _insert(db, "matches", fields | {"untouched": untouched}), 0
        if ending is not None:  # so that its second try is known as one
            db.execute(
                "INSERT INTO deals (match, place, number, dealer, pack, actions, aided)"
                " SELECT ?, ?, number, dealer, pack, actions, aided FROM deals"
                " WHERE match = ? AND place = ?",
                (match_id, first_try(ending), *found, ending),
            )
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
        " WHERE matches.id = ? AND outcome IN ('won', 'tied', 'lost') ORDER BY place DESC",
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
        "outcome": outcome(match),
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
        "played": match.standing.deals_played,
        "scores": json.dumps(match.standing.totals),
        "payoff": payoff(match.standing.totals, HUMAN),
    }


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
    both = {"match": match_id, "number": deal.number, "aided": aided}
    own = {"place": place, "dealer": deal.dealer, "pack": pack, "actions": actions}
    deal_id = _insert(db, "deals", both | own)
    result = deal.result
    if result is None or (pack, actions) in counted or db.execute(query, first).fetchone():
        return
    noted = {
        "deal": deal_id,
        "finished": int(now),
        "preset": deal.rules.name,
        "players": deal.rules.players,
        "level": opposition(sitting.levels),
        "contract": result.contract,
        "role": role(result),
        "score": result.scores[HUMAN],
        "scores": json.dumps(result.scores),
        "payoff": result.payoff(HUMAN),
    }
    result_id = _insert(db, "results", both | noted)
    for call in calls(deal):
        _insert(db, "calls", {"result": result_id, **call._asdict()})


def _insert(db: sqlite3.Connection, table: str, fields: dict[str, Any]) -> int:
    names, marks = ", ".join(fields), ", ".join("?" * len(fields))
    query = f"INSERT INTO {table} ({names}) VALUES ({marks})"
    return db.execute(query, list(fields.values())).lastrowid or 0


def read_sitting(source: Source, key: str, place: int = 0) -> Sitting | None:
    """None if it is not there, or is garbled. A first try's `place` gives that deal alone."""
    columns = "id, preset, players, options, target, bonus, length, names, levels"
    for match_id, *match in source.rows(f"SELECT {columns} FROM matches WHERE key = ?", [key]):
        rows = source.rows(
            "SELECT place, number, dealer, pack, actions, aided FROM deals WHERE match = ?"
            f" AND place {'=' if place < 0 else '>='} ? ORDER BY place",
            (match_id, min(place, 0)),
        )
        with suppress(*GARBLED):
            if rows and all(row[0] == due for due, row in enumerate(rows, min(place, 0))):
                sitting = _sitting(key, match, rows)
                return sitting.only(0) if place < 0 else sitting
    return None


def _sitting(key: str, match: Sequence[Any], rows: Sequence[Sequence[Any]]) -> Sitting:
    preset, players, options, target, bonus, length, names, levels = match
    rules = rules_from_json({"preset": preset, "players": players, **json.loads(options)})
    deals = tuple(
        played(
            replace(Deal.start(rules, pack.split(), dealer), number=read_number(number)),
            actions.split(",") if actions else (),
        )
        for _, number, dealer, pack, actions, _ in rows
    )
    if not isinstance(key, str) or not all(deal.result for deal in deals[:-1]):
        raise ValueError(key)
    return Sitting(
        Match(rules, read_length(target, bonus, length), deals),
        against_computers(
            HUMAN, read_names(names, rules.players), read_levels(levels, rules.players)
        ),
        frozenset(place for place, row in enumerate(rows) if row[-1]),
        key,
    )


def read_whole(value: object, least: int = 0) -> int:
    if type(value) is not int or not least <= value <= LARGEST:
        raise ValueError(value)
    return value


def read_length(*values: object) -> Length:
    return Length(*map(read_whole, values))


def read_levels(text: str, players: int) -> tuple[str, ...]:
    levels = tuple(json.loads(text))
    known = [level in (("",) if seat == HUMAN else LEVELS) for seat, level in enumerate(levels)]
    if known != [True] * players:
        raise ValueError(text)
    return levels


# A match can do without these, so a garbled one reads as absent.


def read_names(text: str, players: int) -> tuple[str, ...]:
    with suppress(*GARBLED):
        if isinstance(names := json.loads(text), list) and len(names) == players:
            return tuple(name if name.isprintable() else clean_name(name) for name in names)
    return ("",) * players


def read_number(value: object) -> int | None:
    return value if type(value) is int and 0 <= value <= LARGEST else None


def read_time(value: object) -> float:
    return value if isinstance(value, int | float) and 0 < value <= LATEST else 0
