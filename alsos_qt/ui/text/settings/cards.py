"""The settings of the cards, and choosing a pack of one's own."""

from ..message import Message

CARDS = Message("CardsPage", "Cards")
STRONGEST_FIRST = Message("CardsPage", "Strongest first")
WEAKEST_FIRST = Message("CardsPage", "Weakest first")
IN_SEQUENCE = Message("CardsPage", "In sequence, as for melds")
HAND_ORDER = Message("CardsPage", "Order in my hand")
TELL_PATTERN = Message("CardsPage", "Tell pattern")
LARGE_PRINT = Message("CardsPage", "Large print")
MY_OWN_PICTURES = Message("CardsPage", "My own pictures")
PACK = Message("CardsPage", "Pack")
CORNER_NAMES = Message("CardsPage", "Name the cards in their corners")
CHOOSE_FOLDER = Message("CardsPage", "Choose a folder of my own pictures…")
FOLDER_TITLE = Message("CardsPage", "Folder of card pictures")
PICTURES_MISSING = Message("CardsPage", "Your pictures cannot be found. Choose their folder again.")

GRID_NAME = Message("PackGrid", "The cards of the pack")
BACK = Message("PackGrid", "back")
UNREADABLE = Message("PackGrid", "unreadable")
MISSING = Message("PackGrid", "missing")

USE_THESE_CARDS = Message("PackPreview", "Use these cards")
READING_THE_PICTURES = Message("PackPreview", "Reading the pictures…")
CANNOT_COPY = Message(
    "PackPreview", "The pictures cannot be copied to the folder of saved games ({cause})."
)
CANNOT_OPEN = Message("PackPreview", "This folder cannot be opened ({cause}).")
NO_PICTURES = Message("PackPreview", "No card pictures were found in this folder.")
TOO_FEW_NAMED = Message(
    "PackPreview",
    "Too few of the pictures in this folder are named as cards ({named} of {all}), so none was "
    "taken.",
)
CHECK_PICTURES = Message("PackPreview", "Is each picture the card that is named under it?")
THE_BACK = Message("PackPreview", "The back")
