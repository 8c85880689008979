"""Reasons about melds, and about the exchange that makes and breaks them."""

from dataclasses import dataclass

from alsos_qt.engine import Card, Figure, Meld


@dataclass(frozen=True)
class MeldsHeld:
    """The melds of the hand."""

    melds: tuple[Meld, ...]


@dataclass(frozen=True)
class MeldBalance:
    """The points of the declared melds: the declarer's, and those that they stand against."""

    declarer: int
    defenders: int
    pooled: bool


@dataclass(frozen=True)
class MeldsAdd:
    """What declaring brings if the melds count."""

    points: int


@dataclass(frozen=True)
class MeldsOnlyBlock:
    """The melds are worth no points, but take part in the contest."""


@dataclass(frozen=True)
class BelaCounts:
    """The béla stands outside the contest of melds."""

    points: int


@dataclass(frozen=True)
class MeldsShow:
    """Declaring tells the others what the hand holds."""


@dataclass(frozen=True)
class BelaDoubles:
    """A declared béla that counts doubles the game or, by an option, every bet."""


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
    key: Card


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
class TakesTopToo:
    """Swapping for both brings this card too, for a discard; or it is `left`, as not worth one."""

    top: Card
    left: bool


@dataclass(frozen=True)
class SwapShows:
    """All that a swap would bring, and the others would see it."""

    cards: tuple[Card, ...]
    points: int


@dataclass(frozen=True)
class BreaksMelds:
    """Discarding the rival would break up these melds."""

    rival: Card
    melds: tuple[Meld, ...]


@dataclass(frozen=True)
class DiscardsLess:
    """A discard counts for nobody, and the rival is worth more."""

    card: Card
    rival: Card
    points: int
    rival_points: int


MeldReason = (
    MeldsHeld
    | MeldBalance
    | MeldsAdd
    | MeldsOnlyBlock
    | BelaCounts
    | MeldsShow
    | BelaDoubles
    | MaySwap
    | SwapGains
    | SwapMakes
    | SwapBreaks
    | KeepsKey
    | TakesTopToo
    | SwapShows
    | BreaksMelds
    | DiscardsLess
)
