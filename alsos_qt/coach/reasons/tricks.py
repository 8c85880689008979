"""Reasons for a card where tricks are wanted."""

from dataclasses import dataclass

from alsos_qt.engine import Card


@dataclass(frozen=True)
class TakesTrick:
    """It is the last card of the trick, and wins it."""

    points: int


@dataclass(frozen=True)
class SureWinner:
    """No card that may follow beats it."""


@dataclass(frozen=True)
class LowestWinner:
    """No lower card of the hand is sure to win."""


@dataclass(frozen=True)
class BanksPoints:
    """Its own points come home before a higher card can catch it."""

    points: int
    higher: tuple[Card, ...]


@dataclass(frozen=True)
class OnlyTrumpsBeat:
    """No higher card of its suit can follow."""

    suit: str


@dataclass(frozen=True)
class OnlyTheseBeat:
    """Few cards can still beat it."""

    threats: tuple[Card, ...]


@dataclass(frozen=True)
class MayLose:
    """It is a costly lead, which these cards of its suit can beat."""

    higher: tuple[Card, ...]


@dataclass(frozen=True)
class AheadSoFar:
    """It beats the cards before it."""


@dataclass(frozen=True)
class CannotWin:
    """No legal card beats the cards before it."""


@dataclass(frozen=True)
class FewestPoints:
    """No legal card is worth less."""

    points: int


@dataclass(frozen=True)
class Ducks:
    """It lets a trick go that the `kept` card could contend for."""

    trick_points: int
    kept: Card


@dataclass(frozen=True)
class FeedsPartner:
    """Its points go to a trick that is surely the partner's; `pooled` if they count for both."""

    points: int
    pooled: bool


@dataclass(frozen=True)
class PartnerAhead:
    """The partner has the best card so far."""

    partner: int


@dataclass(frozen=True)
class DrawsTrumps:
    """It is a trump lead from strength."""

    held: int
    most_against: int


@dataclass(frozen=True)
class ForcesTrump:
    """An opponent is out of its suit; `surely` if that seat is known to hold a trump."""

    seat: int
    suit: str
    surely: bool


@dataclass(frozen=True)
class LastOfSuit:
    """Without it the hand can trump its suit."""

    suit: str


@dataclass(frozen=True)
class CheapLead:
    """It risks little."""

    points: int


@dataclass(frozen=True)
class TenWaits:
    """A ten is held back until its ace has fallen."""

    ten: Card


@dataclass(frozen=True)
class WouldBeTrumped:
    """A high card is held back from a seat that is out of its suit."""

    kept: Card
    seat: int


@dataclass(frozen=True)
class KeepsForLast:
    """The best trump left stays for the last trick."""

    trump: Card


TrickReason = (
    TakesTrick
    | SureWinner
    | LowestWinner
    | BanksPoints
    | OnlyTrumpsBeat
    | OnlyTheseBeat
    | MayLose
    | AheadSoFar
    | CannotWin
    | FewestPoints
    | Ducks
    | FeedsPartner
    | PartnerAhead
    | DrawsTrumps
    | ForcesTrump
    | LastOfSuit
    | CheapLead
    | TenWaits
    | WouldBeTrumped
    | KeepsForLast
)
