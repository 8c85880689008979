"""The coach's reasons for a choice, as values: facts of a view, and numbers of its analysis."""

from .bets import BetReason
from .bids import BidReason
from .chances import ChanceReason
from .ducking import DuckingReason
from .fortunes import FortuneReason
from .hand import HandReason
from .melds import MeldReason
from .named_tricks import NamedTrickReason
from .tricks import TrickReason

CoachReason = (
    TrickReason
    | FortuneReason
    | DuckingReason
    | HandReason
    | BetReason
    | BidReason
    | NamedTrickReason
    | MeldReason
    | ChanceReason
)
