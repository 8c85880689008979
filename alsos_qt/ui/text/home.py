"""The start screen."""

from .message import Message

PLAY = Message("Home", "Play")
NEW_MATCH = Message("Home", "New match")
TWO = Message("Home", "Two")
THREE = Message("Home", "Three")
PLAYERS = Message("Home", "Players")
OPPONENT = Message("Home", "Opponent")
RULES = Message("Home", "Rules")
TAGLINE = Message("Home", "The card game of Budapest's coffee houses")
EDIT_RULES = Message("Home", "Change the rules…")
LARGER_TEXT = Message("Home", "Larger text")
EVEN_LARGER = Message("Home", "Even larger")
NORMAL_TEXT = Message("Home", "Normal text")
