"""The start screen."""

from alsos_qt.engine import Length, Rules

from .message import Message
from .people import length_text
from .rule_changes import differences
from .rule_sets import origin_text

PLAY = Message("Home", "Play")
NEW_MATCH = Message("Home", "New match")
TWO = Message("Home", "Two")
THREE = Message("Home", "Three")
PLAYERS = Message("Home", "Players")
OPPONENT = Message("Home", "Opponent")
RULES = Message("Home", "Rules")
TAGLINE = Message("Home", "The card game of Budapest's coffee houses")
EDIT_RULES = Message("Home", "Change…")
LARGER_TEXT = Message("Home", "Larger text")
EVEN_LARGER = Message("Home", "Even larger")
NORMAL_TEXT = Message("Home", "Normal text")


def terms(length: Length, rules: Rules) -> str:
    """How long the next match is, and how far its rules are from the usual ones."""
    return f"{length_text(length)}." + f" {origin_text(rules)}" * bool(differences(rules))
