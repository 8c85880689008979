"""The kinds of thing that a bet can ask. Code matches on these, never on a figure's name."""

from dataclasses import dataclass

from .cards import Card

TRUMP = "*"
OR_IF_TRUMP = "/"


@dataclass(frozen=True, slots=True)
class NamedCards:
    """Cards that a figure names. `*` is the trump suit, and after `/` stands a trump's substitute.

    >>> NamedCards("*K *O ZA").under("M")
    ('MK', 'MO', 'ZA')
    >>> NamedCards("TA/PA").under("M"), NamedCards("TA/PA").under("T")
    (('TA',), ('PA',))
    """

    names: str

    @property
    def need_trumps(self) -> bool:
        return TRUMP in self.names or OR_IF_TRUMP in self.names

    @property
    def substitutes(self) -> dict[Card, Card]:
        """The cards that give way to another when their suit is trumps, each with that other."""
        choices = (name.partition(OR_IF_TRUMP) for name in self.names.split())
        return {card: substitute for card, _, substitute in choices if substitute}

    def under(self, trump: str | None) -> tuple[Card, ...]:
        """The cards that are meant with these trumps; none if they need trumps that are lacking."""
        if self.need_trumps and not trump:
            return ()
        choices = (name.split(OR_IF_TRUMP) for name in self.names.split())
        meant = (cards[-1] if cards[0][0] == trump else cards[0] for cards in choices)
        return tuple(card.replace(TRUMP, trump or "") for card in meant)


@dataclass(frozen=True, slots=True)
class WinGame:
    """Be on the side that wins the game."""


@dataclass(frozen=True, slots=True)
class Capture:
    """Have all these cards in one's own tricks."""

    cards: NamedCards


@dataclass(frozen=True, slots=True)
class ReachPoints:
    """Take `points` in one's own tricks, or `szanzadu` without trumps."""

    points: int
    szanzadu: int
    with_melds: bool = False

    def needed(self, trump: str | None) -> int:
        return self.points if trump else self.szanzadu


@dataclass(frozen=True, slots=True)
class WinTrick:
    """Win a given trick with one given card. `from_end` is 1 for the last trick."""

    card: NamedCards
    from_end: int = 1


@dataclass(frozen=True, slots=True)
class AllTricks:
    """Win every trick."""


@dataclass(frozen=True, slots=True)
class NoTrick:
    """Win no trick. It is betli's goal, and becomes the game in place of a bet of its own."""


Goal = WinGame | Capture | ReachPoints | WinTrick | AllTricks | NoTrick
