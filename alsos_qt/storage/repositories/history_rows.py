"""The rows of the history's lists, by their ids, from the database or from a snapshot of it."""

import json
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from alsos_qt.engine import Contract, Length, Rules
from alsos_qt.engine.presets import PRESETS

from ..database.connections import Source
from ..sitting import FIRST_PROFILE, Sitting, is_duplicate
from .match_reader import read_sitting
from .outcomes import Outcome, Role, deal_outcome, match_outcome
from .selection import MATCH_OUTCOME, seats_of
from .values import (
    GARBLED,
    LARGEST,
    PEOPLE,
    read_length,
    read_levels,
    read_names,
    read_number,
    read_rules,
    read_time,
    read_whole,
)


class MatchRow(NamedTuple):
    """A match as it went for the person in `seat`. Names, levels and scores are by seat."""

    id: int
    key: str
    when: float  # 0 if it is not known
    preset: str
    rules: Rules | None  # None if an option is garbled, or is of a later release
    seat: int
    names: Sequence[str]
    levels: Sequence[str]
    aided: bool
    scores: Sequence[int]
    length: Length
    played: int
    outcome: Outcome

    @property
    def duplicate(self) -> bool:
        return is_duplicate(self.key)

    @classmethod
    def of(cls, sitting: Sitting, when: float, seat: int | None = None) -> "MatchRow":
        """The row of a match in memory, which has no id."""
        match, standing = sitting.match, sitting.match.standing
        seat = sitting.first_person if seat is None else seat
        ranked = sitting.duplicate and match.over
        return cls(
            id=0,
            key=sitting.key,
            when=when,
            preset=match.rules.name,
            rules=match.rules,
            seat=seat,
            names=sitting.names,
            levels=sitting.levels,
            aided=bool(sitting.aided),
            scores=standing.totals,
            length=match.length,
            played=standing.deals_played,
            outcome=Outcome.DUPLICATE if ranked else match_outcome(match, seat),
        )


class DealRow(NamedTuple):
    """A finished deal as it went for the person in `seat`. It begins as a MatchRow does."""

    id: int
    key: str
    when: float
    preset: str
    rules: Rules | None
    seat: int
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


def matches_seen_from(seat: int | None, profile: int) -> str:
    """A FROM clause with each match once, beside the profile's seat in it, if that is `seat`."""
    own = seats_of(profile)
    first = f"(SELECT min(seat) FROM people AS p WHERE p.match = matches.id AND {own})"
    return (
        f"matches LEFT JOIN people ON people.match = matches.id AND {own}"
        f" AND people.seat = {first if seat is None else int(seat)}"
    )


def match_rows(
    source: Source, ids: Sequence[int], seat: int | None = None, profile: int = FIRST_PROFILE
) -> dict[int, MatchRow]:
    """The matches by id, for the person in `seat` or else for the profile.

    Leaves out one that is garbled beyond what its deals can tell.
    """
    query = (
        f"SELECT id, key, updated, preset, options, seat, {PEOPLE}, names, levels,"
        f" aided, scores, target, bonus, length, played, {MATCH_OUTCOME}"
        f" FROM {matches_seen_from(seat, profile)} WHERE id IN ({_listed(ids)})"
    )
    found = {}
    for row in source.rows(query):
        *length, played, outcome = row[_SHARED_COLUMNS:]
        try:
            own = (read_length(*length), read_whole(played), Outcome(outcome))
            found[row[0]] = MatchRow(*_shared(row), *own)
        except GARBLED:
            sitting = read_sitting(source, row[1], profile=profile)
            if sitting and seat in (None, *sitting.people):
                found[row[0]] = MatchRow.of(sitting, read_time(row[2]), seat)._replace(id=row[0])
    return found


def deal_rows(source: Source, ids: Sequence[int]) -> dict[int, DealRow]:
    """The results by id, without the garbled ones."""
    query = (
        f"SELECT r.id, key, finished, r.preset, options, r.seat, {PEOPLE}, names, levels,"
        " r.aided, r.scores, r.match, place, r.number, contract, role, payoff,"
        " actions LIKE '%,fold'"
        " FROM results AS r JOIN deals ON deals.id = deal JOIN matches ON matches.id = deals.match"
        f" WHERE r.id IN ({_listed(ids)})"
    )
    found = {}
    for row in source.rows(query):
        match, place, number, contract, role, payoff, folded = row[_SHARED_COLUMNS:]
        with suppress(*GARBLED):
            where = (match, read_whole(place, -LARGEST), read_number(number))
            own = (*where, Contract(contract), Role(role), deal_outcome(payoff), bool(folded))
            found[row[0]] = DealRow(*_shared(row), *own)
    return found


_SHARED_COLUMNS = 11
_Shared = tuple[
    int, str, float, str, Rules | None, int, Sequence[str], Sequence[str], bool, list[int]
]


def _shared(row: Sequence[Any]) -> _Shared:
    """The fields with which both kinds of row begin."""
    row_id, key, when, preset, options, seat, people, names, levels, aided, scores, *_ = row
    scores = [read_whole(score, -LARGEST) for score in json.loads(scores)]
    players = len(scores)
    names, levels = read_names(names, players), read_levels(levels, people, players)
    sound = isinstance(key, str) and preset in PRESETS and players in (2, 3)
    if not sound or read_whole(seat) >= players or levels[seat]:
        raise ValueError(row)
    when, rules = read_time(when), None
    with suppress(*GARBLED):
        rules = read_rules(preset, players, options)
    return row_id, key, when, preset, rules, seat, names, levels, bool(aided), scores


def _listed(ids: Sequence[int]) -> str:
    return ",".join(str(int(each)) for each in ids)
