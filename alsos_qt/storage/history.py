"""Lists of matches and deals. A list is its ids in order; rows are fetched as they are shown."""

import json
from collections.abc import Sequence
from typing import Any, NamedTuple

from alsos_qt.engine import Contract, Length

from .outcomes import Outcome, Role, deal_outcome, outcome
from .selection import Selection
from .sitting import Sitting
from .store import Store


class MatchRow(NamedTuple):
    id: int
    key: str
    when: float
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
    place: int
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


def match_rows(store: Store, ids: Sequence[int]) -> dict[int, MatchRow]:
    query = (
        "SELECT id, key, updated, preset, options != '{}', names, levels, aided, scores,"
        f" target, bonus, length, played, outcome FROM matches WHERE id IN ({_listed(ids)})"
    )
    found = {}
    for row in store.rows(query):
        try:
            own = (Length(*row[9:12]), row[12], Outcome(row[13]))
            found[row[0]] = MatchRow(*_shared(row), *own)
        except (ValueError, TypeError):
            continue  # one garbled row must not hide the others
    return found


def deal_rows(store: Store, ids: Sequence[int]) -> dict[int, DealRow]:
    query = (
        "SELECT r.id, key, finished, r.preset, options != '{}', names, levels, r.aided, r.scores,"
        " r.match, place, r.number, contract, role, r.payoff, actions LIKE '%,fold'"
        " FROM results AS r JOIN deals ON deals.id = deal JOIN matches ON matches.id = r.match"
        f" WHERE r.id IN ({_listed(ids)})"
    )
    found = {}
    for row in store.rows(query):
        try:
            own = (row[9], row[10], row[11], Contract(row[12]), Role(row[13]))
            found[row[0]] = DealRow(*_shared(row), *own, deal_outcome(row[14]), bool(row[15]))
        except (ValueError, TypeError):
            continue
    return found


_Shared = tuple[int, str, float, str, bool, list[str], list[str], bool, list[int]]


def _shared(row: Sequence[Any]) -> _Shared:
    names, levels, scores = json.loads(row[5]), json.loads(row[6]), json.loads(row[8])
    return row[0], row[1], row[2], row[3], bool(row[4]), names, levels, bool(row[7]), scores


def _listed(ids: Sequence[int]) -> str:
    return ",".join(str(int(each)) for each in ids)


def unfinished(store: Store, most: int = 500) -> list[MatchRow]:
    """The latest first, with those that could not be saved."""
    query = "SELECT id FROM matches WHERE outcome = 'unfinished' ORDER BY updated DESC LIMIT ?"
    stored = match_rows(store, [row[0] for row in store.rows(query, [most])])
    rows = {row.key: row for row in stored.values()}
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
