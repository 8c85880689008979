"""Reasons that come from a bet's goal or its stake."""

from dataclasses import dataclass

from alsos_qt.engine import Bet, Card


@dataclass(frozen=True)
class HoldsAll:
    """Every card that one's own bet names is in the hand."""


@dataclass(frozen=True)
class HoldsSome:
    """These cards of one's own bet are in the hand, and the `missing` ones unseen."""

    cards: tuple[Card, ...]
    missing: tuple[Card, ...]


@dataclass(frozen=True)
class MustCapture:
    """These cards of one's own bet are unseen."""

    cards: tuple[Card, ...]


@dataclass(frozen=True)
class InTalon:
    """These cards of the bet lie face up on the talon."""

    cards: tuple[Card, ...]


@dataclass(frozen=True)
class HoldsAgainst:
    """These cards of another seat's bet are in the hand."""

    cards: tuple[Card, ...]


@dataclass(frozen=True)
class PointsNeeded:
    """What the bet needs from tricks, after any settled melds that count for it."""

    from_tricks: int
    from_melds: int = 0


@dataclass(frozen=True)
class PointsWithMelds:
    """What the bet needs in all, while the melds are not settled."""

    points: int


@dataclass(frozen=True)
class Captures:
    """The trick brings home these cards of one's own bet."""

    bet: Bet
    cards: tuple[Card, ...]


@dataclass(frozen=True)
class Breaks:
    """The trick takes these cards from the other side's bet."""

    bet: Bet
    cards: tuple[Card, ...]


@dataclass(frozen=True)
class ReachesPoints:
    """With this trick one's own bet has the points that it needs."""

    bet: Bet
    points: int


@dataclass(frozen=True)
class DeniesPoints:
    """After this trick too few points are left for the other side's bet."""

    bet: Bet
    points: int


@dataclass(frozen=True)
class KeepsForBet:
    """These cards, which the bet names, could have been played instead."""

    bet: Bet
    cards: tuple[Card, ...]


@dataclass(frozen=True)
class PointsPooled:
    """The declarer must beat both defenders' points together."""


@dataclass(frozen=True)
class DoubledByBela:
    """A béla has doubled the figure's stake before it is announced."""

    before: int
    after: int


@dataclass(frozen=True)
class HoldsNone:
    """No card of another seat's bet is in the hand."""


@dataclass(frozen=True)
class Catchable:
    """These cards of the bet are in the hand, and unseen ones of their suits are above them."""

    cards: tuple[Card, ...]
    by: tuple[Card, ...]


@dataclass(frozen=True)
class Uncatchable:
    """No card can beat these, which the bet names: they are `held`, or else unseen."""

    cards: tuple[Card, ...]
    held: bool


BetReason = (
    HoldsAll
    | HoldsSome
    | MustCapture
    | InTalon
    | HoldsAgainst
    | PointsNeeded
    | PointsWithMelds
    | Captures
    | Breaks
    | ReachesPoints
    | DeniesPoints
    | KeepsForBet
    | PointsPooled
    | DoubledByBela
    | HoldsNone
    | Catchable
    | Uncatchable
)
