"""The About dialog and the list of keys."""

from ..message import Message

ABOUT_ALSOS = Message("ShellAbout", "About Alsós")
LICENCES = Message("ShellAbout", "Licences")
ABOUT = Message(
    "ShellAbout",
    "The card game of Budapest's coffee houses. It is free software under the MIT licence, and "
    "it never uses the network. It is built with Qt, which is used under the GNU LGPL, version "
    "3. The licences of all its parts:",
)

SHORTCUTS_TITLE = Message("ShellAbout", "Keyboard shortcuts")
KEY_CHOOSES_CARD = Message("ShellAbout", "Choose a card")
KEY_CHOOSES_ANSWER = Message("ShellAbout", "Choose an answer")
KEY_CONFIRMS = Message("ShellAbout", "Play the card, confirm a dialog, or end a pause")
ENTER_KEY = Message("ShellAbout", "Enter")
TAB_KEY = Message("ShellAbout", "Tab")
ESCAPE_KEY = Message("ShellAbout", "Esc")
SPACE_KEY = Message("ShellAbout", "Space")
KEY_PRESSES = Message("ShellAbout", "Tick or press what has the green frame")
KEY_MOVES_FOCUS = Message("ShellAbout", "Move the green frame")
KEY_PASSES = Message("ShellAbout", "The dark button: pass, pick up, or the like")
KEY_GOES_BACK = Message(
    "ShellAbout", "Put a dragged card back, or close the previous trick or the score sheet"
)
