"""Reasons that quote the analysis: a chance from 0 to 1, or an amount of payoff."""

from dataclasses import dataclass

from alsos_qt.engine import Action, Bet


@dataclass(frozen=True)
class WorthSaying:
    """The figure is made more often than not. It is the turn's first, or a `further` one."""

    bet: Bet
    chance: float
    further: bool = False


@dataclass(frozen=True)
class TooRisky:
    """The figure would fail more often than not; `likeliest` of several that stay unsaid."""

    bet: Bet
    chance: float
    likeliest: bool


@dataclass(frozen=True)
class WorthDoubling:
    """The bet ends this side's way more often than not, so that a higher `stake` pays."""

    bet: Bet
    chance: float
    stake: int


@dataclass(frozen=True)
class BadToDouble:
    """The bet ends this side's way less often than not."""

    bet: Bet
    chance: float


@dataclass(frozen=True)
class BetChance:
    """How often the bet ends this side's way, where that alone does not decide."""

    bet: Bet
    chance: float


@dataclass(frozen=True)
class OtherRung:
    """How often another figure of the advised one's ladder would be made, and the two stakes."""

    bet: Bet
    chance: float
    advised_stake: int


@dataclass(frozen=True)
class PointsExpected:
    """What the announcer of a bet on trick points takes on average, and what it needs."""

    bet: Bet
    expected: int
    need: int


@dataclass(frozen=True)
class InvitesDoubling:
    """What the kontras that may answer a word would cost."""

    cost: float


@dataclass(frozen=True)
class ReopensTalk:
    """What the figures that others may announce in answer to a word would cost."""

    cost: float


@dataclass(frozen=True)
class Hampers:
    """What a word would cost in another of the side's bets."""

    bet: Bet
    cost: float


@dataclass(frozen=True)
class FoldOrPlay:
    """The chance of the game, where folding costs half as much as losing does."""

    chance: float
    fold: int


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
    """The values of the advised choice and of its `rival`."""

    rival: Action
    advised: float
    otherwise: float


@dataclass(frozen=True)
class Equal:
    """The analysis cannot tell these from the advised choice; `every` if there is no other."""

    choices: tuple[Action, ...]
    every: bool
    settled: bool = False  # every bet is as good as decided


@dataclass(frozen=True)
class CourseCount:
    """The hand's sum by the strategy course's count for a word, and the least that it asks."""

    have: int
    need: int


@dataclass(frozen=True)
class NoPlainCause:
    """The playouts prefer the choice, but show no one thing that it changes."""


@dataclass(frozen=True)
class LaterRung:
    """A higher figure of the ladder can still be announced after the pick-up."""

    bet: Bet


@dataclass(frozen=True)
class OnlyChoice:
    """There is no other legal action."""


ChanceReason = (
    WorthSaying
    | TooRisky
    | WorthDoubling
    | BadToDouble
    | BetChance
    | OtherRung
    | PointsExpected
    | InvitesDoubling
    | ReopensTalk
    | Hampers
    | FoldOrPlay
    | BetterChance
    | WorseChance
    | WorthMore
    | Equal
    | CourseCount
    | NoPlainCause
    | LaterRung
    | OnlyChoice
)
