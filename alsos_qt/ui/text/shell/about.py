"""The About dialog and the list of keys."""

from ..message import Message

ABOUT_ALSOS = Message("About", "About Alsós")
LICENCES = Message("AboutDialog", "Licences")
ABOUT = Message(
    "AboutDialog",
    "The card game of Budapest's coffee houses. It is free software under the MIT licence, and "
    "it never uses the network. It is built with Qt, which is used under the GNU LGPL, version "
    "3. The licences of all its parts:",
)

SHORTCUTS_TITLE = Message("Shortcuts", "Keyboard shortcuts")
KEY_CHOOSES_CARD = Message("ShortcutsDialog", "Choose a card")
KEY_CHOOSES_ANSWER = Message("ShortcutsDialog", "Choose an answer")
KEY_CONFIRMS = Message("ShortcutsDialog", "Play the card, confirm a dialog, or end a pause")
SPACE_KEY = Message("ShortcutsDialog", "Space")
KEY_PRESSES = Message("ShortcutsDialog", "Tick or press what has the blue frame")
KEY_MOVES_FOCUS = Message("ShortcutsDialog", "Move the blue frame")
KEY_GOES_BACK = Message(
    "ShortcutsDialog", "Put a dragged card back, or close the previous trick or the score sheet"
)
