"""Choosing, naming, sending and opening rule sets."""

from alsos_qt.storage.rule_set_file import NamedRules

from ..message import Message
from ..people import preset_name
from ..rule_changes import differences

RULES = Message("SettingsRuleSets", "Rules")
RULE_SET = Message("SettingsRuleSets", "Rule set")
USE = Message("SettingsRuleSets", "Play by these rules")
IN_USE = Message("SettingsRuleSets", "New matches use these rules.")
RESET_ALL = Message("SettingsRuleSets", "Reset all")
SAVE_AS = Message("SettingsRuleSets", "Save under a name…")
SEND = Message("SettingsRuleSets", "Send as a file…")
OPEN = Message("SettingsRuleSets", "Open a file…")
DELETE = Message("SettingsRuleSets", "Delete")
CANCEL = Message("SettingsRuleSets", "Cancel")

NAME_TITLE = Message("SettingsRuleSets", "Name these rules")
NAME_NOTE = Message(
    "SettingsRuleSets", "You can then choose them by this name on the start screen."
)
SOURCE_RESTORED = Message("SettingsRuleSets", "“{name}” goes back to what it was.")
NAME = Message("SettingsRuleSets", "Name")
NAME_EXAMPLE = Message("SettingsRuleSets", "For example: Grandpa's rules")
SAVE = Message("SettingsRuleSets", "Save")
NAME_NEEDED = Message("SettingsRuleSets", "Type a name.")
NAME_TAKEN = Message("SettingsRuleSets", "A rule set has this name already.")

DELETE_QUESTION = Message("SettingsRuleSets", "Delete the rule set “{name}” for good?")
KEEP = Message("SettingsRuleSets", "Keep it")

SEND_TITLE = Message("SettingsRuleSets", "Save the rules as a file")
SENT = Message(
    "SettingsRuleSets",
    "Saved: {path}\n\nAttach this file to an e-mail. Whoever gets it can double-click it, or open "
    "it in Alsós.",
)
OPEN_TITLE = Message("SettingsRuleSets", "Open a rule set")
FILES = Message("SettingsRuleSets", "Alsós rule sets")
ASK_AGAIN = Message("SettingsRuleSets", "If somebody sent it to you, ask them to send it again.")
ONLY_KEEP = Message("SettingsRuleSets", "Only keep them")
RECEIVED = Message("SettingsRuleSets", "“{name}” is among your rule sets.")
RECEIVED_AND_CHOSEN = Message("SettingsRuleSets", "New matches use the rules “{name}”.")
UNUSED_CHANGES = Message(
    "SettingsRuleSets",
    "You changed the rules “{changed}”, but new matches use “{chosen}”. "
    "Which do you want to play by?",
)
_AS_PRESET = Message("SettingsRuleSets", "The rule set “{name}”: {preset} rules, unchanged.")
_WITH_CHANGES = Message(
    "SettingsRuleSets", "The rule set “{name}”: {preset} rules with these changes:"
)
_MORE = Message("SettingsRuleSets", "and %n more changes")
_MOST_LISTED = 12


def received_text(named: NamedRules) -> str:
    """What a rule set that was sent to the player holds."""
    listed = differences(named.rules)
    if len(listed) > _MOST_LISTED + 1:
        listed[_MOST_LISTED:] = [_MORE(len(listed) - _MOST_LISTED)]
    head = _WITH_CHANGES if listed else _AS_PRESET
    lines = (f"\n• {each}" for each in listed)
    return head(name=named.name, preset=preset_name(named.rules.name)) + "".join(lines)
