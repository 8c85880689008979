"""Lists of matches and deals. A list is its ids in order; rows are fetched as they are shown."""

import json
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from alsos_qt.engine import Contract, Length
from alsos_qt.engine.presets import PRESETS

from .connections import Source
from .outcomes import Outcome, Role, deal_outcome, outcome
from .rows import (
    GARBLED,
    LARGEST,
    read_length,
    read_levels,
    read_names,
    read_number,
    read_sitting,
    read_time,
    read_whole,
)
from .selection import Selection
from .sitting import Sitting
from .store import Store


class MatchRow(NamedTuple):
    id: int
    key: str
    when: float  # 0 if it is not known
    preset: str
    changed: bool  # whether any option differs from the preset
    names: Sequence[str]
    levels: Sequence[str]
    aided: bool
    scores: Sequence[int]
    length: Length
    played: int
    outcome: Outcome


class DealRow(NamedTuple):
    id: int
    key: str
    when: float
    preset: str
    changed: bool
    names: Sequence[str]
    levels: Sequence[str]
    aided: bool
    scores: Sequence[int]
    match: int
    place: int  # below zero for the first try at a deal that was undone
    number: int | None
    contract: Contract
    role: Role
    outcome: Outcome  # by the payoff
    folded: bool


_SHARED_ORDERS = {"rules": "preset, players", "level": "level", "aided": "aided"}
MATCH_ORDERS = {
    **_SHARED_ORDERS,
    "when": "updated",
    "length": "length, target",
    "played": "played",
    "scores": "payoff",
    "outcome": "outcome",
}
DEAL_ORDERS = {
    **_SHARED_ORDERS,
    "when": "id",
    "number": "number",
    "contract": "contract",
    "role": "role",
    "scores": "score",
    "outcome": "payoff",
}


def match_ids(store: Store, chosen: Selection, by: str = "when", rising: bool = False) -> list[int]:
    return _ids(store, "matches", *chosen.of_matches(), MATCH_ORDERS[by], rising)


def deal_ids(store: Store, chosen: Selection, by: str = "when", rising: bool = False) -> list[int]:
    return _ids(store, "results", *chosen.of_deals(), DEAL_ORDERS[by], rising)


def _ids(
    store: Store, table: str, condition: str, values: list[object], order: str, rising: bool
) -> list[int]:
    keys = ", ".join(f"{key} {'ASC' if rising else 'DESC'}" for key in order.split(", "))
    ties = "" if order == "id" else ", id DESC"
    query = f"SELECT id FROM {table} WHERE {condition} ORDER BY {keys}{ties}"
    return [row[0] for row in store.rows(query, values)]


def match_rows(source: Source, ids: Sequence[int]) -> dict[int, MatchRow]:
    """Leaves out a match that is garbled beyond what its deals can tell."""
    query = (
        "SELECT id, key, updated, preset, options != '{}', names, levels, aided, scores,"
        f" target, bonus, length, played, outcome FROM matches WHERE id IN ({_listed(ids)})"
    )
    found = {}
    for row in source.rows(query):
        try:
            own = (read_length(*row[9:12]), read_whole(row[12]), Outcome(row[13]))
            found[row[0]] = MatchRow(*_shared(row), *own)
        except GARBLED:
            if sitting := read_sitting(source, row[1]):
                found[row[0]] = _row_of(sitting, read_time(row[2]))._replace(id=row[0])
    return found


def deal_rows(source: Source, ids: Sequence[int]) -> dict[int, DealRow]:
    """Leaves out the garbled ones."""
    query = (
        "SELECT r.id, key, finished, r.preset, options != '{}', names, levels, r.aided, r.scores,"
        " r.match, place, r.number, contract, role, r.payoff, actions LIKE '%,fold'"
        " FROM results AS r JOIN deals ON deals.id = deal JOIN matches ON matches.id = deals.match"
        f" WHERE r.id IN ({_listed(ids)})"
    )
    found = {}
    for row in source.rows(query):
        with suppress(*GARBLED):
            where = (row[9], read_whole(row[10], -LARGEST), read_number(row[11]))
            own = (*where, Contract(row[12]), Role(row[13]), deal_outcome(row[14]), bool(row[15]))
            found[row[0]] = DealRow(*_shared(row), *own)
    return found


_Shared = tuple[int, str, float, str, bool, Sequence[str], Sequence[str], bool, list[int]]


def _shared(row: Sequence[Any]) -> _Shared:
    row_id, key, when, preset, changed, names, levels, aided, scores = row[:9]
    scores = [read_whole(score, -LARGEST) for score in json.loads(scores)]
    if not isinstance(key, str) or preset not in PRESETS or len(scores) not in (2, 3):
        raise ValueError(row)
    names, levels = read_names(names, len(scores)), read_levels(levels, len(scores))
    return row_id, key, read_time(when), preset, bool(changed), names, levels, bool(aided), scores


def _listed(ids: Sequence[int]) -> str:
    return ",".join(str(int(each)) for each in ids)


def unfinished(store: Store, most: int = 500) -> list[MatchRow]:
    """The latest first, with those that could not be saved."""
    query = "SELECT id FROM matches WHERE outcome = 'unfinished' ORDER BY updated DESC"
    ids = [row[0] for row in store.rows(query)]
    rows: dict[str, MatchRow] = {}
    for start in range(0, len(ids), most):  # more than once only if some are garbled
        rows |= {row.key: row for row in match_rows(store, ids[start : start + most]).values()}
        if sum(row.when > 0 for row in rows.values()) >= most:
            break
    rows.update({key: _row_of(*waiting) for key, waiting in store.unsaved.items()})
    going = [row for row in rows.values() if row.outcome is Outcome.UNFINISHED]
    return sorted(going, key=lambda row: (row.when, row.id), reverse=True)[:most]


def _row_of(sitting: Sitting, when: float) -> MatchRow:
    match, standing = sitting.match, sitting.match.standing
    return MatchRow(
        id=0,
        key=sitting.key,
        when=when,
        preset=match.rules.name,
        changed=bool(match.rules.changes),
        names=sitting.names,
        levels=sitting.levels,
        aided=bool(sitting.aided),
        scores=standing.totals,
        length=match.length,
        played=standing.deals_played,
        outcome=outcome(match),
    )
