"""The start screen."""

from .message import Message

PLAY = Message("HomePage", "Play")
NEW_MATCH = Message("HomePage", "New match")
TWO = Message("HomePage", "Two")
THREE = Message("HomePage", "Three")
PLAYERS = Message("HomePage", "Players")
OPPONENT = Message("HomePage", "Opponent")
RULES = Message("HomePage", "Rules")
TAGLINE = Message("HomePage", "The card game of Budapest's coffee houses")
WITH_CHANGES = Message("HomePage", "With your own changes.")
LARGER_TEXT = Message("HomePage", "Larger text")
EVEN_LARGER = Message("HomePage", "Even larger")
NORMAL_TEXT = Message("HomePage", "Normal text")
