"""The rules editor. The options' own names are in text/options.py."""

from ..message import Message

RULES = Message("SettingsRules", "Rules")
RULE_SET = Message("SettingsRules", "Rule set")
RESET_ALL = Message("SettingsRules", "Reset all")
RULES_STAY_NOTE = Message("SettingsRules", "A match keeps the rules that it began with.")
STAKES = Message("SettingsRules", "Stakes")
POINTS_NEEDED = Message("SettingsRules", "Points needed")
OPTIONS = Message("SettingsRules", "Options")
ON = Message("SettingsRules", "on")
OFF = Message("SettingsRules", "off")
NO_KONTRA = Message("SettingsRules", "No kontra")
RESET_ONE = Message("SettingsRules", "Reset (originally: {value})")
