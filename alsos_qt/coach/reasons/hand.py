"""What a hand holds for a contract or a bet."""

from dataclasses import dataclass

from alsos_qt.engine import Card


@dataclass(frozen=True)
class TrumpsHeld:
    """The hand's cards of a suit that is trumps, or would be; highest first, perhaps none."""

    suit: str
    cards: tuple[Card, ...]


@dataclass(frozen=True)
class TopTrumps:
    """So many trumps from the top down are in the hand."""

    count: int


@dataclass(frozen=True)
class TrumpLength:
    """The hand's trumps against the unseen ones."""

    held: int
    most_out: int


@dataclass(frozen=True)
class HighCards:
    """Plain aces, and the tens behind them."""

    cards: tuple[Card, ...]
    with_trumps: bool = True


@dataclass(frozen=True)
class LowestCards:
    """Cards that no unseen card of their suit is under."""

    cards: tuple[Card, ...]


@dataclass(frozen=True)
class HighestCards:
    """Cards that no unseen card of their suit is above, in betli."""

    cards: tuple[Card, ...]


@dataclass(frozen=True)
class NoDucking:
    """In betli a low card does not excuse a high one from overtaking."""


@dataclass(frozen=True)
class Lacks:
    """The two highest trumps, or those of them that the hand does not have."""

    cards: tuple[Card, ...]


@dataclass(frozen=True)
class FewAces:
    """The hand's plain aces: one or none."""

    cards: tuple[Card, ...]
    with_trumps: bool = True


HandReason = (
    TrumpsHeld
    | TopTrumps
    | TrumpLength
    | HighCards
    | LowestCards
    | HighestCards
    | NoDucking
    | Lacks
    | FewAces
)
