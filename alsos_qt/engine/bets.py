"""Bets: the game and the figures, with their stakes."""

from enum import Enum, StrEnum, auto
from math import prod
from typing import NamedTuple

from .cards import SUITS, Card


class Figure(StrEnum):
    """What a bet is on. Betli is announced like a figure, but its bet is the game."""

    GAME = "game"
    TULETROA = "tuletroa"
    CSALAD = "csalad"
    ABSZOLUT = "abszolut"
    SZAZAS = "szazas"
    NEGYVENNEGYES = "negyvennegyes"
    KETSZAZAS = "ketszazas"
    ULTIMO = "ultimo"
    OSSZESADU = "osszesadu"
    VOLAT = "volat"
    BETLI = "betli"
    KASSZA = "kassza"


_TRUMPS_TO_CAPTURE = {Figure.TULETROA: "U97", Figure.CSALAD: "AKO", Figure.OSSZESADU: "U9AXKO"}

CAPTURING_FIGURES = frozenset({*_TRUMPS_TO_CAPTURE, Figure.NEGYVENNEGYES})
POINT_FIGURES = frozenset({Figure.ABSZOLUT, Figure.SZAZAS, Figure.KETSZAZAS})
TRUMP_FIGURES = frozenset({*_TRUMPS_TO_CAPTURE, Figure.ULTIMO, Figure.KASSZA})


def cards_to_capture(figure: Figure, trump: str | None) -> tuple[Card, ...]:
    """The cards that a capturing figure names; none for any other."""
    if figure is Figure.NEGYVENNEGYES:
        return tuple(suit + "A" for suit in SUITS)
    return tuple(f"{trump}{rank}" for rank in _TRUMPS_TO_CAPTURE.get(figure, ""))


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
    """`seat` announced it; the game is the declarer's. `early` is before the pick-up."""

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
