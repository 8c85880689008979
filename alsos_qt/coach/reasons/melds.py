"""Reasons about melds, and about the exchange that makes and breaks them."""

from dataclasses import dataclass

from alsos_qt.engine import Card, Figure, Meld


@dataclass(frozen=True)
class MeldsHeld:
    """The melds of the hand."""

    melds: tuple[Meld, ...]


@dataclass(frozen=True)
class MeldBalance:
    """The points of the declared melds."""

    declarer: int
    best_defender: int


@dataclass(frozen=True)
class MeldsAdd:
    """What declaring brings if the melds count."""

    points: int


@dataclass(frozen=True)
class MeldsShow:
    """Declaring tells the others what the hand holds."""


@dataclass(frozen=True)
class BelaDoubles:
    """Declaring the béla doubles the game."""


@dataclass(frozen=True)
class MaySwap:
    """With these trumps the hand could exchange."""

    key: Card
    indicator: Card


@dataclass(frozen=True)
class SwapGains:
    """What the swap takes from the talon."""

    cards: tuple[Card, ...]
    points: int


@dataclass(frozen=True)
class SwapMakes:
    """The melds that the swap completes."""

    melds: tuple[Meld, ...]


@dataclass(frozen=True)
class SwapBreaks:
    """The melds that the swap would break up."""

    melds: tuple[Meld, ...]


@dataclass(frozen=True)
class KeepsKey:
    """The card that a swap would give away is one that these figures need."""

    key: Card
    figures: tuple[Figure, ...]


@dataclass(frozen=True)
class DiscardWorth:
    """The points that the discard puts away."""

    points: int


MeldReason = (
    MeldsHeld
    | MeldBalance
    | MeldsAdd
    | MeldsShow
    | BelaDoubles
    | MaySwap
    | SwapGains
    | SwapMakes
    | SwapBreaks
    | KeepsKey
    | DiscardWorth
)
