"""Reasons for a card where tricks are shunned: in betli and klopitzky."""

from dataclasses import dataclass

from alsos_qt.engine import Card

from .tricks import TwoCards


@dataclass(frozen=True)
class StaysUnder(TwoCards):
    """A card before it is higher, and the rival would beat that."""


@dataclass(frozen=True)
class LeavesDeclarer(TwoCards):
    """The declarer of a betli still has the trick, which the rival would take from them."""


@dataclass(frozen=True)
class TakesLead(TwoCards):
    """It beats the cards before it, though the rival would stay under."""


@dataclass(frozen=True)
class ShedsHigher(TwoCards):
    """Both fare alike in this trick, and it is the higher."""


@dataclass(frozen=True)
class SuitRank:
    """How many cards of its suit that the other side may hold are above and below it."""

    card: Card
    higher: int
    lower: int


@dataclass(frozen=True)
class MustOvertake:
    """The hand has cards that would stay under, but the rules forbid them."""

    lower: tuple[Card, ...]


DuckingReason = StaysUnder | LeavesDeclarer | TakesLead | ShedsHigher | SuitRank | MustOvertake
