"""The coach's reasons for a choice, as values: facts of a view, and numbers of its analysis."""

from alsos_qt.engine import Action

from .bets import BetReason
from .chances import BetterChance, ChanceReason, PassedBidChance, WorthMore
from .ducking import DuckingReason
from .hand import HandReason
from .melds import MeldReason
from .tricks import TrickReason

CoachReason = TrickReason | DuckingReason | HandReason | BetReason | MeldReason | ChanceReason


def choice_named(reason: CoachReason) -> Action | None:
    """The choice other than the advised one that the reason speaks of, if there is one."""
    match reason:
        case BetterChance(rival=action) | WorthMore(rival=action) | PassedBidChance(bid=action):
            return action
    return None
