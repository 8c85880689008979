"""The names of the rule sets that come with the program, and what any rule set is."""

from alsos_qt.engine import Rules

from .message import Message
from .people import preset_name

_EXAMPLES = {
    "literal": Message("RuleSets", "House, word for word"),
    "coffee_house": Message("RuleSets", "Coffee house, all figures"),
}
_MEANINGS = {
    "house": Message("RuleSets", "Simpler rules, as played at home."),
    "classic": Message(
        "RuleSets",
        "The coffee-house game as written down in 1930, with more rules and more doubling.",
    ),
    "literal": Message(
        "RuleSets", "The house rules with their old sheet read literally, slips of the pen and all."
    ),
    "coffee_house": Message("RuleSets", "The classic rules with every extra figure switched on."),
}
_CHANGED = Message("RuleSets", "{name} (changed)")
_AS_PRESET = Message("RuleSets", "{preset} rules, unchanged.")
_DIFFERENCES = Message("RuleSets", "{preset} rules, with the changes that are marked below.")


def shipped_name(key: str) -> str:
    return _EXAMPLES[key]() if key in _EXAMPLES else preset_name(key)


def shipped_meaning(key: str) -> str:
    return _MEANINGS[key]()


def changed_name(name: str) -> str:
    return _CHANGED(name=name)


def origin_text(rules: Rules) -> str:
    """Which preset the rules start from, and whether they depart from it."""
    return (_DIFFERENCES if rules.changes else _AS_PRESET)(preset=preset_name(rules.name))
