"""Reasons that quote the analysis: a chance from 0 to 1, or a difference in payoff."""

from dataclasses import dataclass

from alsos_qt.engine import Action, Bet, Contract


@dataclass(frozen=True)
class BidChance:
    """How often the advised bid wins."""

    contract: Contract
    chance: float


@dataclass(frozen=True)
class PassedBidChance:
    """How often the best of the bids that are passed up would win."""

    bid: Action
    contract: Contract
    chance: float


@dataclass(frozen=True)
class BetChance:
    """How often the bet is made."""

    bet: Bet
    chance: float


@dataclass(frozen=True)
class LikeliestFigure:
    """How often the likeliest of the figures that are left unsaid would be made."""

    bet: Bet
    chance: float


@dataclass(frozen=True)
class OtherRung:
    """How often another figure of the advised one's ladder would be made, and the two stakes.

    It is `close` unless the analysis finds it clearly worse.
    """

    bet: Bet
    chance: float
    advised_stake: int
    close: bool


@dataclass(frozen=True)
class SideChance:
    """How often this seat's side wins the game."""

    chance: float


@dataclass(frozen=True)
class BetterChance:
    """How often the bet goes this seat's way after the advised choice, and after its `rival`."""

    bet: Bet
    rival: Action
    advised: float
    otherwise: float
    lost: bool = False  # otherwise for certain, by the rules

    def as_warning(self) -> "WorseChance":
        return WorseChance(self.bet, self.advised, self.otherwise, self.lost)


@dataclass(frozen=True)
class WorseChance:
    """A `BetterChance` as a warning tells it, which must not give the better choice away."""

    bet: Bet
    advised: float
    otherwise: float
    lost: bool = False  # otherwise for certain, by the rules


@dataclass(frozen=True)
class WorthMore:
    """The payoff that the advised choice gains over its `rival`."""

    rival: Action
    gain: float


@dataclass(frozen=True)
class ReopensTalk:
    """What the figures that others may announce in answer to a kontra would cost."""

    cost: float


@dataclass(frozen=True)
class AllEqual:
    """The values are close together."""


@dataclass(frozen=True)
class Unsure:
    """The values differ, but within their errors."""


@dataclass(frozen=True)
class OnlyChoice:
    """There is no other legal action."""


ChanceReason = (
    BidChance
    | PassedBidChance
    | BetChance
    | LikeliestFigure
    | OtherRung
    | SideChance
    | BetterChance
    | WorseChance
    | WorthMore
    | ReopensTalk
    | AllEqual
    | Unsure
    | OnlyChoice
)
