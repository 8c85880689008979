"""A sitting as rows of the database, and back."""

import json
import sqlite3
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any
from uuid import uuid4

from alsos_qt.engine import Deal, Length, Match
from alsos_qt.engine.scoring import payoff

from .outcomes import calls, opposition, outcome, role
from .record import played, rules_from_json
from .sitting import HUMAN, Sitting

MATCH_COLUMNS = "id, revision, preset, players, options, target, bonus, length, names, levels"
DEAL_COLUMNS = "number, dealer, pack, actions, aided"


def deal_texts(deal: Deal) -> tuple[str, str]:
    return " ".join(deal.pack), ",".join(map(str, deal.actions))


def write_sitting(
    db: sqlite3.Connection,
    sitting: Sitting,
    now: float,
    revision: int | None,
    unchanged: int,
    inherited: Iterable[Deal],
) -> int:
    """Gives the new revision. The first `unchanged` deals are known to be stored as they are.

    The `inherited` ones were played elsewhere, and get no row in `results`.

    If the stored match is no longer at `revision`, another copy of the program has played on
    in it. That one is then kept as a match of its own.
    """
    found = db.execute("SELECT id, revision FROM matches WHERE key = ?", [sitting.key]).fetchone()
    counted = set(map(deal_texts, inherited))
    if found and revision not in (None, found[1]):
        db.execute("UPDATE matches SET key = ? WHERE id = ?", (uuid4().hex, found[0]))
        counted |= set(db.execute("SELECT pack, actions FROM deals WHERE match = ?", found[:1]))
        found = None
    fields = _match_fields(sitting, now) | {"revision": found[1] + 1 if found else 1}
    if found:
        match_id = found[0]
        changes = ", ".join(f"{name} = :{name}" for name in fields)
        db.execute(f"UPDATE matches SET {changes} WHERE key = :key", fields)
    else:
        match_id, unchanged = _insert(db, "matches", fields), 0
    deals = sitting.match.deals
    db.execute("DELETE FROM deals WHERE match = ? AND place >= ?", (match_id, len(deals)))
    for place in range(unchanged, len(deals)):
        _write_deal(db, match_id, sitting, place, now, counted)
    return int(fields["revision"])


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
    # The result and the review go with it, as they must when a finished deal is undone.
    db.execute("DELETE FROM deals WHERE match = ? AND place = ?", where)
    both = {"match": match_id, "number": deal.number, "aided": aided}
    own = {"place": place, "dealer": deal.dealer, "pack": pack, "actions": actions}
    deal_id = _insert(db, "deals", both | own)
    result = deal.result
    if result is None or (pack, actions) in counted:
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


def read_sitting(key: str, match: Sequence[Any], rows: Sequence[Sequence[Any]]) -> Sitting:
    """From MATCH_COLUMNS and each deal's DEAL_COLUMNS. Garbled text raises ValueError."""
    _, _, preset, players, options, target, bonus, length, names, levels = match
    rules = rules_from_json({"preset": preset, "players": players, **json.loads(options)})
    deals = tuple(
        played(
            replace(Deal.start(rules, pack.split(), dealer), number=number),
            actions.split(",") if actions else (),
        )
        for number, dealer, pack, actions, _ in rows
    )
    return Sitting(
        Match(rules, Length(target, bonus, length), deals),
        tuple(json.loads(names)),
        tuple(json.loads(levels)),
        frozenset(place for place, row in enumerate(rows) if row[-1]),
        key,
    )
