"""The start screen."""

from alsos_qt.engine import Length

from .message import Message
from .people import length_text

PLAY = Message("Home", "Play")
NEW_MATCH = Message("Home", "New match")
TWO = Message("Home", "Two")
THREE = Message("Home", "Three")
PLAYERS = Message("Home", "Players")
OPPONENT = Message("Home", "Opponent")
RULES = Message("Home", "Rules")
TAGLINE = Message("Home", "The card game of Budapest's coffee houses")
_WITH_CHANGES = Message("Home", "With your own changes.")
LARGER_TEXT = Message("Home", "Larger text")
EVEN_LARGER = Message("Home", "Even larger")
NORMAL_TEXT = Message("Home", "Normal text")


def terms(length: Length, changed: bool) -> str:
    """How long the next match is, and whether its rules are changed."""
    return f"{length_text(length)}." + f" {_WITH_CHANGES()}" * changed
