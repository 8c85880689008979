"""The form of the rules editor. The options' own names are in text/options.py."""

from ..message import Message

STAKES = Message("SettingsRules", "Stakes")
POINTS_NEEDED = Message("SettingsRules", "Points needed")
OPTIONS = Message("SettingsRules", "Options")
ON = Message("SettingsRules", "on")
OFF = Message("SettingsRules", "off")
NO_KONTRA = Message("SettingsRules", "No kontra")
RESET_ONE = Message("SettingsRules", "Reset (originally: {value})")
