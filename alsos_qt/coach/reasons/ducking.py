"""Reasons for a card where tricks are shunned: in betli and klopitzky."""

from dataclasses import dataclass

from alsos_qt.engine import Card


@dataclass(frozen=True)
class StaysUnder:
    """A card before it is higher."""


@dataclass(frozen=True)
class HighestSafe:
    """No higher card of the hand stays under."""


@dataclass(frozen=True)
class ThrowsOff:
    """The hand is out of the suit that was led."""

    led: str


@dataclass(frozen=True)
class CannotDuck:
    """Every legal card beats those before it."""


@dataclass(frozen=True)
class MustOvertake:
    """The hand has cards that would stay under, but the rules forbid them."""

    lower: tuple[Card, ...]


@dataclass(frozen=True)
class OthersMustOvertake:
    """A later seat that has a higher card of its suit cannot leave it the trick."""

    suit: str


@dataclass(frozen=True)
class LeavesDeclarer:
    """The declarer of a betli still has the trick."""


@dataclass(frozen=True)
class LeadRank:
    """How many cards of its suit that the other side may hold are above and below it."""

    suit: str
    higher: int
    lower: int


DuckingReason = (
    StaysUnder
    | HighestSafe
    | ThrowsOff
    | CannotDuck
    | MustOvertake
    | OthersMustOvertake
    | LeavesDeclarer
    | LeadRank
)
