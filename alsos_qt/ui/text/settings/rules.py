"""The rules editor. The options' own names are in text/options.py."""

from ..message import Message

RULES = Message("RulesEditor", "Rules")
RULE_SET = Message("RulesEditor", "Rule set")
RESET_ALL = Message("RulesEditor", "Reset all")
RULES_STAY_NOTE = Message("RulesEditor", "A match keeps the rules that it began with.")
STAKES = Message("RulesEditor", "Stakes")
POINTS_NEEDED = Message("RulesEditor", "Points needed")
OPTIONS = Message("RulesEditor", "Options")
ON = Message("RulesEditor", "on")
OFF = Message("RulesEditor", "off")
NO_KONTRA = Message("RulesEditor", "No kontra")
RESET_ONE = Message("RulesEditor", "Reset (originally: {value})")
