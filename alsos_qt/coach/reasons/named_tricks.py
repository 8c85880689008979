"""Reasons that come from a bet on winning a given trick with a given card, the `needed` one."""

from dataclasses import dataclass

from alsos_qt.engine import Bet, Card, Figure


@dataclass(frozen=True)
class SuitGuards:
    """The hand's other cards of the needed card's plain suit, against the unseen ones."""

    suit: str
    held: int
    most_out: int


@dataclass(frozen=True)
class KeepsTrumps:
    """The hand's trumps guard the one that must win a trick for `figure`.

    `spared` could have been played instead. `until` is that trick's number; None for the last.
    """

    figure: Figure
    guarded: Card
    until: int | None
    spared: tuple[Card, ...]


@dataclass(frozen=True)
class KeepsForTrick:
    """The card that must win the trick with this number could have been played instead."""

    bet: Bet
    needed: Card
    number: int


@dataclass(frozen=True)
class DrawsForTrick:
    """It is a trump lead, while the other side may have trumps for one's own plain card."""

    bet: Bet
    needed: Card


@dataclass(frozen=True)
class GainsLead:
    """It wins the trick before the one that the bet is about."""

    bet: Bet


@dataclass(frozen=True)
class DecidesBet:
    """It wins the very trick that the bet is about, for one's own bet or against another's."""

    bet: Bet


@dataclass(frozen=True)
class NowOrNever:
    """It is one's own needed card in its trick, which it may still lose."""

    bet: Bet


@dataclass(frozen=True)
class GivesUp:
    """One's own bet is lost by it: it is the needed card too early, or another in its place."""

    bet: Bet
    needed: Card
    number: int


@dataclass(frozen=True)
class ForcesOut:
    """It leads the suit of an opponent's needed card too early; `surely` if that stands alone."""

    bet: Bet
    needed: Card
    surely: bool


@dataclass(frozen=True)
class ShutsOut:
    """It leads another suit to the trick that an opponent's plain card must win."""

    bet: Bet
    needed: Card


@dataclass(frozen=True)
class TrumpsDecide:
    """The needed card is a trump, which wins its trick only if it outlasts the others."""

    bet: Bet


NamedTrickReason = (
    TrumpsDecide
    | SuitGuards
    | KeepsTrumps
    | KeepsForTrick
    | DrawsForTrick
    | GainsLead
    | DecidesBet
    | NowOrNever
    | GivesUp
    | ForcesOut
    | ShutsOut
)
