"""The settings dialog, and its page for the table."""

from ..message import Message

COMMAND = Message("Basics", "&Settings…")
OFFER_NEW_MATCH = Message(
    "Seating",
    "The new settings apply from the next match. Start one now? This match would be kept, and "
    "you could finish it later.",
)
GO_ON = Message("Seating", "Go on with this one")
NEW_MATCH = Message("Seating", "New match")

TABLE = Message("TablePage", "Table")
AS_THE_SYSTEM = Message("TablePage", "As the system")
LANGUAGE = Message("TablePage", "Language")
NORMAL = Message("TablePage", "Normal")
LARGE = Message("TablePage", "Large")
VERY_LARGE = Message("TablePage", "Very large")
TEXT_SIZE = Message("TablePage", "Text size")
INSTANT = Message("TablePage", "Instant")
FAST = Message("TablePage", "Fast")
SLOW = Message("TablePage", "Slow")
SPEED = Message("TablePage", "Speed")
GREEN = Message("TablePage", "Green")
BLUE = Message("TablePage", "Blue")
WINE_RED = Message("TablePage", "Wine red")
GREY = Message("TablePage", "Grey")
BAIZE = Message("TablePage", "Baize")
AUTO_PLAY = Message("TablePage", "Play my card for me when only one is allowed")
MUTE_THE_SOUNDS = Message("TablePage", "Mute the sounds")
TITLE = Message("Settings", "Settings")
