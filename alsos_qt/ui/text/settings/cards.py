"""The settings of the cards, and choosing a pack of one's own."""

from ..message import Message

CARDS = Message("SettingsCards", "Cards")
STRONGEST_FIRST = Message("SettingsCards", "Strongest first")
WEAKEST_FIRST = Message("SettingsCards", "Weakest first")
IN_SEQUENCE = Message("SettingsCards", "In sequence, as for melds")
HAND_ORDER = Message("SettingsCards", "Order in my hand")
TELL_PATTERN = Message("SettingsCards", "Tell pattern")
LARGE_PRINT = Message("SettingsCards", "Large print")
MY_OWN_PICTURES = Message("SettingsCards", "My own pictures")
PACK = Message("SettingsCards", "Pack")
IN_HAND = Message("SettingsCards", "The cards in your hand")
OWN_PACK = Message("SettingsCards", "A pack of your own")
CORNER_NAMES = Message("SettingsCards", "Name the cards in their corners")
HUNGARIAN_NAMES = Message("SettingsCards", "Call the cards by their Hungarian names (“makk ász”)")
CHOOSE_FOLDER = Message("SettingsCards", "Choose a folder of pictures…")
FOLDER_TITLE = Message("SettingsCards", "Folder of card pictures")
PICTURES_MISSING = Message(
    "SettingsCards", "Your pictures cannot be found. Choose their folder again."
)

GRID_NAME = Message("SettingsCards", "The cards of the pack")
BACK = Message("SettingsCards", "back")
UNREADABLE = Message("SettingsCards", "unreadable")
MISSING = Message("SettingsCards", "missing")

USE_THESE_CARDS = Message("SettingsCards", "Use these cards")
READING_THE_PICTURES = Message("SettingsCards", "Reading the pictures…")
CANNOT_COPY = Message(
    "SettingsCards", "The pictures cannot be copied to the folder of saved games ({cause})."
)
CANNOT_OPEN = Message("SettingsCards", "This folder cannot be opened ({cause}).")
NO_PICTURES = Message("SettingsCards", "No card pictures were found in this folder.")
TOO_FEW_NAMED = Message(
    "SettingsCards",
    "Too few of the pictures in this folder are named as cards ({named} of {all}), so none was "
    "taken.",
)
CHECK_PICTURES = Message("SettingsCards", "Is each picture the card that is named under it?")
THE_BACK = Message("SettingsCards", "The back")
