"""The rules editor's rule sets."""

from ..language import translate
from ..message import Message

RULES = Message("SettingsRuleSets", "Rules")
RULE_SET = Message("SettingsRuleSets", "Rule set")
RESET_ALL = Message("SettingsRuleSets", "Reset all")
RULES_STAY_NOTE = Message("SettingsRuleSets", "A match keeps the rules that it began with.")


def preset_meaning(name: str) -> str:
    return {
        "house": translate("SettingsRuleSets", "Simpler rules, as played at home."),
        "classic": translate(
            "SettingsRuleSets",
            "The coffee-house game as written down in 1930, with more rules and more doubling.",
        ),
    }[name]
