"""The 32 cards, their order and their points. A card is its name: suit, then rank."""

from collections.abc import Iterable, Sequence
from enum import StrEnum

Card = str

SUITS = "ZTPM"
RANKS = "789XUOKA"
PACK: tuple[Card, ...] = tuple(suit + rank for suit in SUITS for rank in RANKS)

# Lowest first.
TRUMP_ORDER = "78OKXA9U"
PLAIN_ORDER = "789UOKXA"
SEQUENCE_ORDER = RANKS

TRUMP_POINTS = {"U": 20, "9": 14, "A": 11, "X": 10, "K": 4, "O": 3, "8": 0, "7": 0}
PLAIN_POINTS = {**TRUMP_POINTS, "U": 2, "9": 0}
LAST_TRICK_POINTS = 10

_PLACE = {card: place for place, card in enumerate(PACK)}


class Contract(StrEnum):
    """What is played in a deal. The five that can be bid come first, weakest first."""

    ZOLD = "Z"
    TOK = "T"
    PIROS = "P"
    MAKK = "M"
    SZANZADU = "szanzadu"
    BETLI = "betli"
    KLOPITZKY = "klopitzky"
    THROWN_IN = "thrown-in"

    @property
    def trump(self) -> str | None:
        return self.value if len(self) == 1 else None

    @property
    def counts_points(self) -> bool:
        """Whether card points, melds and figures are in play."""
        return len(self) == 1 or self is Contract.SZANZADU


def is_card(text: str) -> bool:
    return text in _PLACE


def in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    """The cards in the order of PACK, so that equal hands compare equal."""
    return tuple(sorted(cards, key=_PLACE.__getitem__))


def points(card: Card, trump: str | None) -> int:
    """
    >>> points("MU", "M"), points("MU", "P")
    (20, 2)
    """
    return (TRUMP_POINTS if card[0] == trump else PLAIN_POINTS)[card[1]]


def total_points(cards: Iterable[Card], trump: str | None) -> int:
    return sum(points(card, trump) for card in cards)


def strength(card: Card, trump: str | None, plain_order: str = PLAIN_ORDER) -> int:
    """A card's place within its own suit, 0 for the lowest."""
    return (TRUMP_ORDER if card[0] == trump else plain_order).index(card[1])


def winning_place(cards: Sequence[Card], trump: str | None, plain_order: str = PLAIN_ORDER) -> int:
    """Which of a trick's cards takes it, 0 for the lead.

    >>> winning_place(["PA", "M7", "PX"], "M")
    1
    """
    best = 0
    for place in range(1, len(cards)):
        card, held = cards[place], cards[best]
        if card[0] == held[0]:
            if strength(card, trump, plain_order) > strength(held, trump, plain_order):
                best = place
        elif card[0] == trump:
            best = place
    return best
