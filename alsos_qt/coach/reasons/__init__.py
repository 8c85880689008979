"""The coach's reasons for a choice, as values: facts of a view, and numbers of its analysis."""

from alsos_qt.engine import Action
from alsos_qt.engine.actions import announce

from .bets import BetReason
from .chances import BetterChance, ChanceReason, OtherRung, PassedBidChance, WorthMore
from .ducking import DuckingReason
from .hand import HandReason
from .melds import MeldReason
from .named_tricks import NamedTrickReason
from .tricks import TrickReason

CoachReason = (
    TrickReason
    | DuckingReason
    | HandReason
    | BetReason
    | NamedTrickReason
    | MeldReason
    | ChanceReason
)


def choice_named(reason: CoachReason) -> Action | None:
    """The choice other than the advised one that the reason speaks of, if there is one."""
    match reason:
        case BetterChance(rival=action) | WorthMore(rival=action) | PassedBidChance(bid=action):
            return action
        case OtherRung(bet):
            return announce(bet.figure)
    return None
