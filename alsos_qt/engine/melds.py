"""Melds: finding them in a hand and comparing them."""

from collections.abc import Collection, Iterable
from enum import StrEnum
from typing import NamedTuple

from .cards import PLAIN_ORDER, RANKS, SUITS, TRUMP_ORDER, Card, is_card
from .rules import Rules

_LOW_RANKS = "78"


class MeldKind(StrEnum):
    """The kinds of meld, weakest first, whatever points the options give them."""

    BELA = "bela"
    TERC = "terc"
    KVART = "kvart"
    VANNAK = "vannak"
    KVINT = "kvint"
    SZEKSZT = "szekszt"
    SZEPT = "szept"
    OKT = "okt"

    def points(self, rules: Rules) -> int:
        return rules.options[f"points_{MeldKind.KVINT if self.size > 4 else self}"]

    @property
    def size(self) -> int:
        return _SIZES[self]

    @property
    def is_sequence(self) -> bool:
        return self not in (MeldKind.BELA, MeldKind.VANNAK)


_SIZES = dict(zip(MeldKind, (2, 3, 4, 4, 5, 6, 7, 8), strict=True))
_PLACES = {kind: place for place, kind in enumerate(MeldKind)}
SEQUENCE_OF_SIZE = {kind.size: kind for kind in MeldKind if kind.is_sequence}


class BestMeld(NamedTuple):
    """All that a house declaration makes public."""

    kind: MeldKind
    rank: str
    in_trumps: bool

    def height(self, trump: str | None) -> int:
        """The top rank's place among melds of this kind, 0 for the lowest."""
        order = RANKS
        if self.kind is MeldKind.VANNAK:
            order = TRUMP_ORDER if trump else PLAIN_ORDER
        return order.index(self.rank)

    def strength(self, trump: str | None, rules: Rules) -> tuple[int, ...]:
        trumps_first = self.in_trumps and rules.trump_meld_wins
        return _PLACES[self.kind], trumps_first, self.height(trump), self.in_trumps


class MeldOutline(NamedTuple):
    """All that a classic declaration makes public. `longest` is 0 without a sequence."""

    longest: int
    vannak: bool


class Meld(NamedTuple):
    """A sequence, a vannak or the béla.

    `top` is a sequence's top card, a vannak's rank, and empty for the béla.
    """

    kind: MeldKind
    top: str = ""

    def __str__(self) -> str:
        return f"{self.kind}:{self.top}" if self.top else str(self.kind)

    @classmethod
    def parse(cls, text: str) -> "Meld":
        name, _, top = text.partition(":")
        kind = MeldKind(name)
        if kind.is_sequence:
            sound = is_card(top) and RANKS.index(top[1]) + 1 >= kind.size
        else:
            sound = top in (tuple(RANKS) if kind is MeldKind.VANNAK else ("",))
        if not sound:
            raise ValueError(f"no such meld: {text!r}")
        return cls(kind, top)

    def points(self, rules: Rules) -> int:
        return self.kind.points(rules)

    def cards(self, trump: str | None) -> tuple[Card, ...]:
        if self.kind is MeldKind.BELA:  # a betli takes the trumps away after it was shown
            return (f"{trump}O", f"{trump}K") if trump else ()
        if self.kind is MeldKind.VANNAK:
            return tuple(suit + self.top for suit in SUITS)
        end = RANKS.index(self.top[1]) + 1
        return tuple(self.top[0] + rank for rank in RANKS[end - self.kind.size : end])

    def claim(self, trump: str | None) -> BestMeld:
        if self.kind is MeldKind.BELA:
            return BestMeld(self.kind, "K", True)
        return BestMeld(self.kind, self.top[-1], self.kind.is_sequence and self.top[0] == trump)

    def strength(self, trump: str | None, rules: Rules) -> tuple[int, ...]:
        return self.claim(trump).strength(trump, rules)


BELA = Meld(MeldKind.BELA)


def best_first(melds: Iterable[Meld], trump: str | None, rules: Rules) -> tuple[Meld, ...]:
    ranked = sorted(melds, key=lambda meld: (meld.strength(trump, rules), meld.top), reverse=True)
    return tuple(ranked)


def meld_points(melds: Iterable[Meld], rules: Rules) -> int:
    return sum(meld.points(rules) for meld in melds)


def holds_bela(hand: Collection[Card], trump: str | None) -> bool:
    return trump is not None and trump + "K" in hand and trump + "O" in hand


def find_melds(hand: Collection[Card], trump: str | None, rules: Rules) -> tuple[Meld, ...]:
    """Every meld in a hand, best first.

    >>> [str(meld) for meld in find_melds(["MU", "MO", "MK", "Z7"], "M", Rules.preset())]
    ['terc:MK', 'bela']
    """
    held = set(hand)
    found = [BELA] if holds_bela(held, trump) else []
    for suit in SUITS:
        run = 0
        for place, rank in enumerate(RANKS + "-"):
            if suit + rank in held:
                run += 1
                continue
            if run >= 3:
                found.append(Meld(SEQUENCE_OF_SIZE[run], suit + RANKS[place - 1]))
            run = 0
    for rank in RANKS:
        counts = rules.low_vannak or rank not in _LOW_RANKS
        if counts and all(suit + rank in held for suit in SUITS):
            found.append(Meld(MeldKind.VANNAK, rank))
    return best_first(found, trump, rules)


def outline(melds: Collection[Meld]) -> MeldOutline:
    longest = max((meld.kind.size for meld in melds if meld.kind.is_sequence), default=0)
    return MeldOutline(longest, any(meld.kind is MeldKind.VANNAK for meld in melds))
