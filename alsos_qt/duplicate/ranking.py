"""Ranking points, by which a wild deal is worth no more than a quiet one."""

from collections.abc import Sequence
from typing import NamedTuple

_MEDALS = 3


class Ranked(NamedTuple):
    """`entrant` is a place in each deal's margins, and `points` are by deal."""

    entrant: int
    rank: int
    points: tuple[int, ...]
    units: int

    @property
    def total(self) -> int:
        return sum(self.points)


def deal_points(margins: Sequence[int]) -> list[int]:
    """Two for each of the others who did worse with the same cards, and one for each equal."""
    return [sum((own > other) + (own >= other) for other in margins) - 1 for own in margins]


def ranking(deals: Sequence[Sequence[int]]) -> list[Ranked]:
    """From each deal's margins, best first. Units part equal points; otherwise a rank is shared."""
    points = list(zip(*map(deal_points, deals), strict=True))
    units = list(map(sum, zip(*deals, strict=True)))
    merits = list(zip(map(sum, points), units, strict=True))
    ranked = (
        Ranked(entrant, 1 + sum(other > merit for other in merits), points[entrant], units[entrant])
        for entrant, merit in enumerate(merits)
    )
    return sorted(ranked, key=lambda each: each.rank)


def sharers(ranked: Sequence[Ranked], rank: int) -> int:
    return sum(each.rank == rank for each in ranked)


def medallists(ranked: Sequence[Ranked]) -> list[Ranked]:
    """Those above the mean in points whose places, if shared, are on average in the first three."""
    points = sum(each.total for each in ranked)
    return [
        each
        for each in ranked
        if each.rank + (sharers(ranked, each.rank) - 1) / 2 <= _MEDALS
        and each.total * len(ranked) > points
    ]
