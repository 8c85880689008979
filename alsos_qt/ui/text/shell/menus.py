"""The menus, and the commands of the program itself and of the table."""

from ..message import Message

GAME_MENU = Message("ShellMenus", "&Game")
TABLE_MENU = Message("ShellMenus", "&Table")
COACH_MENU = Message("ShellMenus", "&Coach")
LEARN_MENU = Message("ShellMenus", "&Learn")
HISTORY_MENU = Message("ShellMenus", "H&istory")
OPTIONS_MENU = Message("ShellMenus", "&Options")
HELP_MENU = Message("ShellMenus", "&Help")

NEW_MATCH = Message("ShellMenus", "&New match")
START_SCREEN = Message("ShellMenus", "&Start screen")
QUIT = Message("ShellMenus", "&Quit")
MUTE = Message("ShellMenus", "&Mute")
LARGER_TEXT = Message("ShellMenus", "&Larger text")
SMALLER_TEXT = Message("ShellMenus", "Smaller &text")
FULL_SCREEN = Message("ShellMenus", "&Full screen")
KEYBOARD_SHORTCUTS = Message("ShellMenus", "&Keyboard shortcuts")
ABOUT_ALSOS = Message("ShellMenus", "&About Alsós")

PREVIOUS_TRICK = Message("ShellMenus", "&Previous trick")
SCORE_SHEET = Message("ShellMenus", "&Score sheet")
READ_HAND = Message("ShellMenus", "Read out my &hand")
READ_TABLE = Message("ShellMenus", "Read out the &table")
TALON = Message("ShellMenus", "Talon: {cards}")
