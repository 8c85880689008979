"""The settings dialog, and its tab for the table."""

from ..message import Message

COMMAND = Message("SettingsTable", "&Settings…")
OFFER_NEW_MATCH = Message(
    "SettingsTable",
    "The new settings apply from the next match. Start one now? This match would be kept, and "
    "you could finish it later.",
)
GO_ON = Message("SettingsTable", "Go on with this one")
NEW_MATCH = Message("SettingsTable", "New match")

TABLE = Message("SettingsTable", "Table")
LOOK = Message("SettingsTable", "Language and look")
PACE_AND_SOUND = Message("SettingsTable", "Pace and sound")
AT_PLAY = Message("SettingsTable", "While you play")
AS_THE_SYSTEM = Message("SettingsTable", "System default")
LANGUAGE = Message("SettingsTable", "Language")
NORMAL = Message("SettingsTable", "Normal")
LARGE = Message("SettingsTable", "Large")
VERY_LARGE = Message("SettingsTable", "Very large")
TEXT_SIZE = Message("SettingsTable", "Text size")
INSTANT = Message("SettingsTable", "Instant")
FAST = Message("SettingsTable", "Fast")
SLOW = Message("SettingsTable", "Slow")
SPEED = Message("SettingsTable", "Speed")
GREEN = Message("SettingsTable", "Green")
BLUE = Message("SettingsTable", "Blue")
WINE_RED = Message("SettingsTable", "Wine red")
GREY = Message("SettingsTable", "Grey")
BAIZE = Message("SettingsTable", "Baize")
AUTO_PLAY = Message("SettingsTable", "Play my card for me when only one is allowed")
ALWAYS_MELD = Message("SettingsTable", "Always declare my melds")
CONFIRM_CARD = Message("SettingsTable", "Confirm each card with a second click")
REAL_TABLE = Message("SettingsTable", "A real table: I count the points and remember the cards")
REDUCED_MOTION = Message("SettingsTable", "Reduce motion")
MUTE_THE_SOUNDS = Message("SettingsTable", "Mute the sounds")
REMARKS = Message("SettingsTable", "The regulars make remarks")
TITLE = Message("SettingsTable", "Settings")
