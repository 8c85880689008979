"""What everyone at the table heard and saw, in order."""

from dataclasses import dataclass
from typing import NamedTuple

from .actions import Action
from .cards import Card
from .melds import BestMeld, Meld, MeldOutline
from .presets import Phase


class Trick(NamedTuple):
    leader: int
    cards: tuple[Card, ...]
    winner: int

    def card_of(self, seat: int) -> Card:
        return self.cards[(seat - self.leader) % len(self.cards)]


@dataclass(frozen=True, slots=True)
class Said:
    """An action as the others know it: a discard and a meld are the bare verb.

    `claim` is what a meld made public, `level` is 1 for kontra and 2 for rekontra, and
    `answers` tells that a meld already stood (Mehet, Nem mehet).
    """

    seat: int
    phase: Phase
    action: Action
    claim: BestMeld | MeldOutline | None = None
    level: int = 0
    answers: bool = False


@dataclass(frozen=True, slots=True)
class PickedUp:
    pass


@dataclass(frozen=True, slots=True)
class Swapped:
    """An exchange with the talon.

    `turned` are the hidden talon cards that were shown, taken or not.
    """

    seat: int
    gave: Card
    took: tuple[Card, ...]
    turned: tuple[Card, ...] = ()


@dataclass(frozen=True, slots=True)
class MeldsShown:
    seat: int
    melds: tuple[Meld, ...]


@dataclass(frozen=True, slots=True)
class TrickWon:
    trick: Trick


Event = Said | PickedUp | Swapped | MeldsShown | TrickWon
