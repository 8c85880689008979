"""Sums over the finished deals. Thrown-in deals do not count, nor do garbled rows."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import accumulate
from typing import NamedTuple

from ..database.connections import Source
from .gradings import read_lapses
from .selection import NO_DUPLICATE, Selection
from .values import GARBLED, LARGEST, LATEST, read_names


class Totals(NamedTuple):
    """How often, and how often won. A deal's balance is the score less the opponents' mean."""

    times: int = 0
    won: int = 0
    balance: float = 0


class Overall(NamedTuple):
    """Deals, those won, and the scores of the person and of an average opponent."""

    times: int = 0
    won: int = 0
    own: int = 0
    others: float = 0


class Lineup(NamedTuple):
    """The names and the levels by seat, and the person's seat."""

    names: tuple[str, ...]
    levels: tuple[str, ...]
    seat: int


class Curve(NamedTuple):
    """Running sums after each deal. `others` is what an average opponent wrote."""

    times: list[int]
    balance: list[float]
    own: list[int]
    others: list[float]


class Losses(NamedTuple):
    """When each graded deal was played, and what its mistakes cost in each phase."""

    times: list[int]
    by_phase: dict[str, list[float]]


_Lost = dict[tuple[int, int], dict[str, float]]  # by a result's id and time, and then by phase


def total(parts: Iterable[Totals]) -> Totals:
    return Totals(*map(sum, zip(*parts, strict=True)))


def _sound(*columns: str) -> str:
    """A condition that keeps out garbled numbers. Text and blobs sort after every number."""
    return " AND ".join(f"{column} BETWEEN -{LARGEST} AND {LARGEST}" for column in columns)


def _played(chosen: Selection, profile: int) -> tuple[str, list[object]]:
    condition, values = chosen.of_deals(profile)
    sound = f"{_SEATED} AND {_DATED} AND {_sound('score', 'payoff')}"
    return f"{condition} AND contract != 'thrown-in' AND {sound}", values


_SEATED = "players BETWEEN 2 AND 3"
_DATED = f"finished BETWEEN 0 AND {LATEST}"
_BALANCE = "payoff / (players - 1.0)"
_DEAL_SUMS = f"count(*), sum(payoff > 0), sum({_BALANCE})"


class StatisticsRepository:
    """Counts one profile's results, from whichever seat it had."""

    def __init__(self, source: Source, profile: int) -> None:
        self._source, self._profile = source, profile

    def has(self, chosen: Selection) -> bool:
        condition, values = _played(chosen, self._profile)
        return bool(self._source.rows(f"SELECT 1 FROM results WHERE {condition} LIMIT 1", values))

    def overall(self, chosen: Selection) -> Overall:
        """All the chosen deals. One is won if its balance is above zero."""
        condition, values = _played(chosen, self._profile)
        rows = self._source.rows(
            f"SELECT {_DEAL_SUMS}, sum(score) FROM results WHERE {condition}", values
        )
        if not rows or not rows[0][0]:
            return Overall()
        times, won, balance, own = rows[0]
        return Overall(times, won, own, own - balance)

    def by_opponents(self, chosen: Selection) -> dict[tuple[int, str], Totals]:
        """By the number of players and `outcomes.opposition`."""
        condition, values = _played(chosen, self._profile)
        query = f"SELECT players, level, {_DEAL_SUMS} FROM results WHERE {condition} GROUP BY 1, 2"
        return {(row[0], str(row[1])): Totals(*row[2:]) for row in self._source.rows(query, values)}

    def matches_by_opponents(self, chosen: Selection) -> dict[tuple[int, str], Totals]:
        """Matches that were played to the end, but no duplicate rounds. One aided deal aids all."""
        condition, values = chosen.of_matches()
        query = (
            f"SELECT players, level, count(*), sum(outcome = 'won'), sum({_BALANCE})"
            " FROM people CROSS JOIN matches ON matches.id = people.match"
            f" WHERE profile = {self._profile:d} AND {condition}"
            f" AND outcome IN ('won', 'tied', 'lost') AND {NO_DUPLICATE}"
            f" AND {_SEATED} AND {_sound('payoff')} GROUP BY 1, 2"
        )
        return {(row[0], row[1]): Totals(*row[2:]) for row in self._source.rows(query, values)}

    def by_company(self, chosen: Selection) -> dict[Lineup, Totals]:
        condition, values = _played(chosen, self._profile)
        by_match = (
            "SELECT match, players, seat, count(*) AS times, sum(payoff > 0) AS won,"
            f" sum({_BALANCE}) AS balance FROM results WHERE {condition}"
            " AND players IN (2, 3) AND seat IN (0, 1, players - 1) GROUP BY match, seat"
        )
        query = (
            "SELECT names, levels, r.players, seat, sum(times), sum(won), sum(balance)"
            f" FROM ({by_match}) AS r JOIN matches ON matches.id = match GROUP BY 1, 2, 3, 4"
        )
        found: dict[Lineup, Totals] = {}
        for names, levels, players, seat, *sums in self._source.rows(query, values):
            # Garbled names all read alike, and so do garbled levels.
            key = Lineup(read_names(names, players), read_names(levels, players), seat)
            found[key] = total([found.get(key, Totals()), Totals(*sums)])
        return found

    def by_role(self, chosen: Selection) -> dict[tuple[str, str], Totals]:
        """By role and contract."""
        condition, values = _played(chosen, self._profile)
        query = f"SELECT role, contract, {_DEAL_SUMS} FROM results WHERE {condition} GROUP BY 1, 2"
        return {(row[0], row[1]): Totals(*row[2:]) for row in self._source.rows(query, values)}

    def by_figure(self, chosen: Selection, word: str) -> dict[str, Totals]:
        """The bets on which the person said `word` (see `outcomes`). The balance is of stakes."""
        condition, values = chosen.of_deals(self._profile)
        query = (
            "SELECT figure, count(*), sum(won), sum(stake * (2 * won - 1))"
            " FROM calls CROSS JOIN results ON results.id = result"
            f" WHERE word = ? AND {condition} AND won IN (0, 1) AND {_sound('stake')} GROUP BY 1"
        )
        return {row[0]: Totals(*row[1:]) for row in self._source.rows(query, [word, *values])}

    def curve(self, chosen: Selection) -> Curve:
        condition, values = _played(chosen, self._profile)
        columns = f"finished, {_BALANCE}, score, score - {_BALANCE}"
        rows = self._source.rows(
            f"SELECT {columns} FROM results WHERE {condition} ORDER BY id", values
        )
        balance, own, others = (list(accumulate([row[n] for row in rows])) for n in (1, 2, 3))
        return Curve([row[0] for row in rows], balance, own, others)

    def losses(self, chosen: Selection) -> Losses:
        """The graded deals, oldest first, with 0 for a phase in which a deal had no entry.

        A deal's review stands before the quicker grading that it had for the rating.
        """
        found = sorted((self._rated(chosen) | self._reviewed(chosen)).items())
        deals = [lost for _, lost in found]
        phases = sorted({phase for lost in deals for phase in lost})
        by_phase = {phase: [lost.get(phase, 0.0) for lost in deals] for phase in phases}
        return Losses([finished for (_, finished), _ in found], by_phase)

    def _reviewed(self, chosen: Selection) -> _Lost:
        condition, values = chosen.of_deals(self._profile)
        query = (
            "SELECT result, finished, phase, loss"
            " FROM losses CROSS JOIN results ON results.id = result"
            f" WHERE {condition} AND {_DATED} AND {_sound('loss')} AND typeof(phase) = 'text'"
        )
        found: _Lost = {}
        for result, finished, phase, loss in self._source.rows(query, values):
            found.setdefault((result, finished), {})[phase] = loss
        return found

    def _rated(self, chosen: Selection) -> _Lost:
        condition, values = chosen.of_deals(self._profile)
        query = (
            "SELECT result, finished, lapses FROM gradings CROSS JOIN results"
            f" ON results.id = result WHERE {condition} AND {_DATED}"
        )
        found: _Lost = {}
        for result, finished, lapses in self._source.rows(query, values):
            with suppress(*GARBLED):
                lost: dict[str, float] = {}
                for phase, loss, _ in read_lapses(lapses):
                    lost[phase] = lost.get(phase, 0.0) + loss
                found[result, finished] = lost
        return found
