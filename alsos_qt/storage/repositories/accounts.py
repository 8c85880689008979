"""The running account with each regular, summed from a profile's results. Nothing is written."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from ..database.connections import Source
from .selection import NO_DUPLICATE
from .values import GARBLED, LARGEST, PEOPLE, read_levels, read_whole

LEAST_DEALS, LEAST_TARGET = 4, 20  # a shorter match is mostly luck


class Account(NamedTuple):
    """`units` are what the person has written less what the regular has, without bonuses."""

    deals: int = 0
    units: int = 0
    won: int = 0  # matches
    lost: int = 0


class Victory(NamedTuple):
    """A real match, won against these regulars."""

    key: str
    levels: frozenset[str]
    aided: bool


class AccountRepository:
    """A deal or a match for three counts with both opponents. Garbled rows do not count."""

    def __init__(self, source: Source, profile: int) -> None:
        self._source, self._profile = source, profile

    def by_level(self) -> dict[str, Account]:
        sums: dict[str, Counter[str]] = defaultdict(Counter)
        deals = (
            f"SELECT levels, {PEOPLE} AS seated, matches.players, seat, results.scores, count(*)"
            " FROM results CROSS JOIN matches ON matches.id = match"
            f" WHERE profile = ? AND contract != 'thrown-in' AND {NO_DUPLICATE}"
            " GROUP BY 1, 2, 3, 4, 5"
        )
        for *table, seat, text, times in self._source.rows(deals, [self._profile]):
            with suppress(*GARBLED, LookupError):
                scores = [read_whole(score, -LARGEST) for score in json.loads(text)]
                for level, other in _opponents(*table, seat=seat).items():
                    sums[level].update(deals=times, units=times * (scores[seat] - scores[other]))
        matches = (
            f"SELECT levels, {PEOPLE}, players, seat, outcome, count(*)"
            " FROM people AS own CROSS JOIN matches ON matches.id = own.match"
            f" WHERE profile = ? AND outcome IN ('won', 'lost') AND {NO_DUPLICATE}"
            " GROUP BY 1, 2, 3, 4, 5"
        )
        for *table, seat, outcome, times in self._source.rows(matches, [self._profile]):
            with suppress(*GARBLED):
                for level in _opponents(*table, seat=seat):
                    sums[level][outcome] += times
        return {level: Account(**counts) for level, counts in sums.items()}

    def victories(self) -> Iterator[Victory]:
        """The real matches that the person won alone against computers, every deal played here."""
        query = (
            f"SELECT levels, {PEOPLE} AS seated, players, seat, key, aided"
            " FROM people AS own CROSS JOIN matches ON matches.id = own.match"
            f" WHERE profile = ? AND outcome = 'won' AND {NO_DUPLICATE}"
            f" AND (length >= {LEAST_DEALS} OR length = 0 AND target >= {LEAST_TARGET})"
            " AND seated = CAST(seat AS TEXT) AND played <= ("
            "  SELECT count(*) FROM deals CROSS JOIN results ON deal = deals.id"
            "  WHERE deals.match = matches.id AND contract != 'thrown-in')"
        )
        for *table, seat, key, aided in self._source.rows(query, [self._profile]):
            with suppress(*GARBLED):
                yield Victory(key, frozenset(_opponents(*table, seat=seat)), bool(aided))


def _opponents(levels: str, people: str, players: int, *, seat: int) -> dict[str, int]:
    """The seat of each level. Of two alike, the one on the person's right is the regular."""
    by_seat = read_levels(levels, people, players)
    seats = ((seat - step) % players for step in range(1, players))
    return {by_seat[other]: other for other in seats if by_seat[other]}
