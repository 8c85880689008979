"""The rules of Alsós: immutable values, with no Qt, no I/O and no sentences."""

from .actions import Action, IllegalAction, Verb
from .bets import Bet
from .cards import PACK, Card, Contract
from .deal import Deal
from .figures import Figure
from .match import Length, Match
from .melds import Meld, MeldKind
from .presets import Phase
from .reasons import Reason
from .rules import BadRules, Rules
from .scoring import Result
from .table import Table
from .view import View

__all__ = [
    "PACK",
    "Action",
    "BadRules",
    "Bet",
    "Card",
    "Contract",
    "Deal",
    "Figure",
    "IllegalAction",
    "Length",
    "Match",
    "Meld",
    "MeldKind",
    "Phase",
    "Reason",
    "Result",
    "Rules",
    "Table",
    "Verb",
    "View",
]
