"""The menus, and the commands of the program itself and of the table."""

from ..message import Message

GAME_MENU = Message("Menus", "&Game")
TABLE_MENU = Message("Menus", "&Table")
COACH_MENU = Message("Menus", "&Coach")
LEARN_MENU = Message("Menus", "&Learn")
HISTORY_MENU = Message("Menus", "H&istory")
OPTIONS_MENU = Message("Menus", "&Options")
HELP_MENU = Message("Menus", "&Help")

NEW_MATCH = Message("Basics", "&New match")
START_SCREEN = Message("Basics", "&Start screen")
QUIT = Message("Basics", "&Quit")
MUTE = Message("Basics", "&Mute")
LARGER_TEXT = Message("Basics", "&Larger text")
SMALLER_TEXT = Message("Basics", "Smaller &text")
FULL_SCREEN = Message("Basics", "&Full screen")
KEYBOARD_SHORTCUTS = Message("Basics", "&Keyboard shortcuts")
ABOUT_ALSOS = Message("Basics", "&About Alsós")

PREVIOUS_TRICK = Message("Basics", "&Previous trick")
SCORE_SHEET = Message("Basics", "&Score sheet")
READ_HAND = Message("Basics", "Read out my &hand")
READ_TABLE = Message("Basics", "Read out the &table")
TALON = Message("Basics", "Talon: {cards}")
