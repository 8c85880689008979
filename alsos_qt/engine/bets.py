"""Bets: the game and the figures, with their stakes."""

from enum import Enum, auto
from math import prod
from typing import NamedTuple

from .figures import Figure


class Cause(Enum):
    EARLY = auto()
    BELA = auto()
    KONTRA = auto()
    GYERUNK = auto()


class Doubling(NamedTuple):
    cause: Cause
    factor: int = 2
    seat: int | None = None


class Bet(NamedTuple):
    """The game or a figure, with its stake.

    `seat` announced it; the game is the declarer's. `early` is before the pick-up.
    """

    figure: Figure
    seat: int
    base: int
    doublings: tuple[Doubling, ...] = ()
    early: bool = False

    @property
    def id(self) -> str:
        return "game" if self.figure is Figure.GAME else f"{self.figure}@{self.seat}"

    @property
    def stake(self) -> int:
        return self.base * prod(doubling.factor for doubling in self.doublings)

    @property
    def kontras(self) -> int:
        """1 after kontra, 2 after rekontra, and so on."""
        return sum(doubling.cause is Cause.KONTRA for doubling in self.doublings)

    def doubled(self, doubling: Doubling) -> "Bet":
        return self._replace(doublings=(*self.doublings, doubling))
